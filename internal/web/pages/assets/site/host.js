// The lab's host on the static site. One worker plays the jobs, and another answers for the menus meanwhile.

import {BUILT, FILE, isBusy} from '../gm/lab-draft.js';
import {button, chip, field, select, textBox} from '../lib/controls.js';
import {h, redraw} from '../lib/dom.js';
import {reporting, tell} from '../lib/toast.js';
import {Engine} from './engine.js';

/** @typedef {import('../gm/lab-draft.js').Subject} Subject */
/** @typedef {{name: string, title: string, credit: string, options: import('../gm/parts.js').Option[], characters: string[], creatures: string[]}} Game */
/** @typedef {{examples: {name: string, title: string}[], games: Game[]}} Catalogue */
/** @typedef {import('../gm/lab-draft.js').Job & {files: import('../gm/lab-draft.js').LabFile[], findings?: import('./engine.js').Findings, link: string}} Job */

const MOST_JOBS = 20;

export const player = new Engine(), clerk = new Engine();

/** @type {Job[]} */
const jobs = [];
let started = 0, cancelled = '';
/** @type {Promise<unknown>} */
let playing = Promise.resolve();

function cancel() {
  if (!jobs[0] || !isBusy(jobs[0])) return;
  cancelled = jobs[0].id;
  player.cancel();
}

/** A new question takes the place of one that is still being played. @param {Record<string, unknown>} request @param {string} link @returns {Promise<Job>} */
async function start(request, link) {
  cancel();
  await playing;
  /** @type {Job} */
  const job = {id: String(++started), kind: String(request.kind), title: '', status: 'running', progress: 0, report: false, files: [], link};
  return new Promise((resolve, reject) => {
    const heard = (/** @type {import('./engine.js').Reply} */ {plan, progress = job.progress, findings = job.findings}) => {
      Object.assign(job, plan, {progress, findings, report: Boolean(findings), verdict: findings?.verdict});
      if (plan) {
        jobs.unshift(job);
        jobs.splice(MOST_JOBS);
        resolve(job);
      }
      redraw();
    };
    const failed = (/** @type {Error} */ error) => {
      reject(error); // it is the form's problem, if the request was refused before there was a job
      return {status: 'failed', error: error.message, report: false};
    };
    playing = player.ask('run', request, heard).then(() => ({status: 'done'}), failed).then(ending => {
      Object.assign(job, cancelled === job.id ? {status: 'cancelled'} : ending);
      redraw();
    });
  });
}

/** A list of names, with the known ones a tap away. @param {string} label @param {Subject} subject @param {'heroes'|'foes'} side @param {string[]} known @param {string} placeholder */
function namesBox(label, subject, side, known, placeholder) {
  const set = (/** @type {string} */ text) => Object.assign(subject, {[side]: text});
  const add = (/** @type {string} */ name) => {
    const [, before, count = '1', last] = /^(.*,\s*|)(?:(\d+) +)?(.*)$/.exec(subject[side].trim()) ?? [];
    set(last?.toLowerCase() === name.toLowerCase() ? `${before}${Number(count) + 1} ${name}` : [subject[side].trim(), name].filter(Boolean).join(', '));
  };
  return [
    field(label, textBox(subject[side], set, {required: true, placeholder})),
    h('.chips.offered.values', {role: 'group', 'aria-label': `${label}: known names`}, known.map(name => chip(`+ ${name}`, false, () => add(name), {key: name, 'aria-pressed': null}))),
  ];
}

/** @param {Catalogue} catalogue @param {() => Promise<string>} link the address of the form as it stands @returns {import('../gm/lab-draft.js').Host} */
export function siteHost({examples, games}, link) {
  const gameOf = (/** @type {Subject} */ subject) => games.find(game => game.name === subject.rules) ?? games[0];
  const own = (/** @type {{id: string}} */ {id}) => /** @type {Job} */ (jobs.find(job => job.id === id));
  return {
    intro: 'Bots play a tabletop fight thousands of times, here in your browser. Nothing is sent anywhere, and this page’s address holds the whole set-up.',
    takesHouse: true,
    encounters: () => [...examples.map(example => ({value: example.name, label: example.title, group: 'Examples'})), {value: BUILT, label: 'Build one…', group: 'Your own'}],
    subjectFields: (subject, withParty) => subject.from === BUILT && [
      field('Game', select(gameOf(subject).name, games.map(game => ({value: game.name, label: game.title})), rules => Object.assign(subject, {rules}))),
      withParty && namesBox('Party', subject, 'heroes', gameOf(subject).characters, 'Ada hp 10 sword d8, 2 guards'),
      namesBox('Foes', subject, 'foes', gameOf(subject).creatures, '6 goblins, ogre hp 20 club d10'),
    ],
    sourcesOf: subject => [
      subject.from === BUILT ? {heroes: [subject.heroes], foes: [subject.foes], rules: subject.rules || games[0].name} : subject.from === FILE ? {encounter: subject.text} : {example: subject.from},
    ],
    ruleSets: () => games,
    menus: async request => /** @type {import('../gm/lab-draft.js').Menus} */ ((await clerk.ask('menus', request)).menus),
    start: async request => start(request, await link()),
    jobs: () => jobs,
    cancel,
    read: async (job, part) => own(job).findings?.[part === 'report' ? 'page' : 'json'] ?? '',
    files: async job => own(job).files,
    // The sandbox runs no script. A frame of its own for each page keeps reports out of the tab's history.
    frame: job => h('iframe.document', {key: job.id + job.status, title: 'The report', sandbox: 'allow-same-origin allow-popups allow-popups-to-escape-sandbox', srcdoc: own(job).findings?.page}),
    tool: job => button('Copy link', reporting(async () => {
      if (!navigator.clipboard) throw new Error('This browser won’t let the page copy. The link is in the address bar.');
      await navigator.clipboard.writeText(own(job).link);
      tell('Copied. The link plays this again, with the same dice.');
    })),
  };
}
