// The lab at the table, where the server plays the fights and the campaign brings its party, house rules and prepared encounters.

import {moment} from '../fight/play.js';
import {address, call, load, request} from '../lib/api.js';
import {checkBox} from '../lib/controls.js';
import {h, redraw} from '../lib/dom.js';
import {documentFrame} from '../lib/frame.js';
import {grouped} from '../lib/words.js';
import {characters, examples, ruleSets, usualRules} from './catalogue.js';
import {foeLines, foesBox} from './foes-box.js';
import {BUILT, FILE, isBusy, newDraft} from './lab-draft.js';
import {labOn} from './lab-view.js';
import {groupOf, prepared} from './prepared.js';

/** @typedef {import('./lab-draft.js').Job} Job */

export const POLL_MS = 300;

/** These start the `from` of a prepared encounter, and of a whole group. Both are played by tonight's party. */
const PREPARED = ':prepared:', GROUP = ':group:';

/** @param {string} from */
const isPrepared = from => from.startsWith(PREPARED) || from.startsWith(GROUP);

let polls = 0, visits = 0, timer = 0;

addEventListener('hashchange', () => visits++); // another page may have changed the house rules

/** The jobs, which are asked for again and again while any is busy and this page is drawn. @returns {Job[]} */
function jobs() {
  const {value = [], pending} = load('/lab', polls);
  if (value.some(isBusy) && !pending && !timer) {
    timer = setTimeout(() => {
      timer = 0;
      polls++;
      redraw();
    }, POLL_MS);
  }
  return value;
}

/** @type {import('./lab-draft.js').Host} */
const table = {
  intro: 'Bots play a fight thousands of times, by the same rules as at the table. Play goes on meanwhile.',
  encounters: () => [
    ...examples().map(example => ({value: example.name, label: example.title, group: 'Examples'})),
    ...prepared().map(each => ({value: PREPARED + each.id, label: each.title, group: groupOf(each) ? `Prepared: ${groupOf(each)}` : 'Prepared'})),
    ...[...grouped(prepared(), groupOf)].filter(([name, rooms]) => name && rooms.length > 1)
      .map(([name, rooms]) => ({value: GROUP + name, label: `${name}: all ${rooms.length}`, group: `Prepared: ${name}`})),
    {value: BUILT, label: 'Your party against foes that you name…', group: 'Your own'},
  ],
  subjectFields: (subject, withParty) => subject.from === BUILT
    ? foesBox('Foes', usualRules(), subject.foes, foes => Object.assign(subject, {foes}), {required: true})
    : withParty && !isPrepared(subject.from) && characters().some(character => character.present) && checkBox('With your party, as it stands', subject.ours, ours => Object.assign(subject, {ours})),
  sourcesOf({from, foes, text, ours}) {
    if (from.startsWith(PREPARED)) return [{prepared: Number(from.slice(PREPARED.length))}];
    if (from.startsWith(GROUP)) return prepared().filter(each => GROUP + groupOf(each) === from).map(each => ({prepared: each.id}));
    if (from === BUILT) return [{foes: foeLines(foes), party: 'campaign', rules: usualRules()}];
    return [{...from === FILE ? {encounter: text} : {example: from}, party: ours ? 'campaign' : 'guests'}];
  },
  ruleSets,
  version: () => [visits, moment(), characters()],
  menus: experiment => call('POST', '/lab/menus', experiment),
  async start(experiment) {
    const job = await call('POST', '/lab', experiment);
    polls++;
    return job;
  },
  jobs,
  cancel: job => call('DELETE', `/lab/${job.id}`),
  read: async (job, part) => (await request('GET', `/lab/${job.id}/${part}`)).text(),
  files: job => call('GET', `/lab/${job.id}/files`),
  frame: job => documentFrame('The report', address(`/lab/${job.id}/report`)),
  tool: job => h('a.button', {href: address(`/lab/${job.id}/report`), target: '_blank', rel: 'noopener'}, 'Open'),
};

export const labPage = labOn(table, newDraft()).view;
