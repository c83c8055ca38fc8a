// The lab: a question on one side, and on the other its progress and then its report. The table and the static site both show it.

import {button, field, fold, problem, select, submit, tabs, textBox} from '../lib/controls.js';
import {h, redraw} from '../lib/dom.js';
import {task} from '../lib/task.js';
import {reporting} from '../lib/toast.js';
import {percent} from '../lib/words.js';
import {FILE, isBusy} from './lab-draft.js';
import {changeFields} from './lab-knobs.js';
import {QUESTIONS} from './lab-questions.js';
import {fileBox, moreSubjects, settled, subjectPicker} from './lab-subject.js';
import {partPickers} from './parts.js';

/** @typedef {import('./lab-draft.js').Draft} Draft */
/** @typedef {import('./lab-draft.js').Host} Host */
/** @typedef {import('./lab-draft.js').Job} Job */
/** @typedef {import('./lab-draft.js').Menus} Menus */

const TYPING_MS = 250, SAVING_MS = 20_000;

/** @type {Menus} */
const NO_MENUS = {encounters: [], knobs: [], starter: ''};

/** The part of a request that says which encounters are meant. @param {Host} host @param {Draft} draft */
function encountersOf(host, draft) {
  const {kind} = draft, takes = QUESTIONS[kind].encounters;
  if (!takes) return {kind};
  const subjects = [draft.subject, ...kind === 'day' ? draft.later : takes === 'one' ? [] : draft.also];
  const each = subjects.map(subject => host.sourcesOf(settled(host, subject)));
  if (each.some(sources => sources.length === 0)) throw new Error('That group has no encounters now. Pick another.');
  const sources = each.flat(), house = host.takesHouse && {house: draft.house};
  if (takes === 'named') return {kind, also: sources, ...house};
  const [first, ...rest] = sources.map(source => ({...source, ...draft.rules && {rules: draft.rules}}));
  const more = kind === 'day' ? 'then' : 'also';
  if (takes === 'one' && kind !== 'day' && rest.length > 0) throw new Error('This question takes one encounter. A whole group is for a sweep, a tuning or a day.');
  return {kind, ...first, [more]: rest, ...house, options: draft.parts, set: draft.changes.map(change => `${change.path.trim()}=${change.values}`)};
}

/** @param {Draft} draft @param {'fights'|'seed'} name */
function numberOf(draft, name) {
  const digits = draft[name].replace(/[ ,]/g, '');
  if (!/^\d*$/.test(digits) || !Number.isSafeInteger(Number(digits))) throw new Error(`The ${name} must be a whole number of up to 15 digits.`);
  return digits ? {[name]: Number(digits)} : {};
}

/** @param {string} name @param {string} text */
function save(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement('a'), {href, download: name}).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}

/** A fold that says so when it hides something that changes the rules. @param {string} summary @param {boolean} inForce @param {...import('../lib/dom.js').Child} children */
const marked = (summary, inForce, ...children) => h('details.fold', {key: summary}, h('summary', {class: {changed: inForce}}, summary), h('.stack', children));

/** @param {Job} job */
const jobName = job => `${QUESTIONS[job.kind]?.label ?? 'A draft of the rules'}: ${job.title || 'an encounter'}`;

/** Keeps the menus of a draft's encounters. While new ones are awaited, the last stand. @param {Host} host @param {Draft} draft */
function menuKeeper(host, draft) {
  const kept = {menus: NO_MENUS, problem: '', pending: false};
  let key = '', timer = 0;
  return () => {
    let ask;
    try {
      const request = encountersOf(host, draft), next = JSON.stringify([request, host.version?.()]);
      if (next === key) return kept;
      [key, ask] = [next, () => host.menus(request)];
    } catch (error) {
      key = '';
      return {...kept, pending: false, problem: /** @type {Error} */ (error).message};
    }
    const mine = key, isTyping = document.activeElement?.matches('input[type=text], textarea');
    kept.pending = true;
    clearTimeout(timer);
    timer = setTimeout(async () => {
      const found = await ask().then(menus => ({menus, problem: ''}), error => ({problem: error.message}));
      if (mine === key) Object.assign(kept, found, {pending: false});
      redraw();
    }, isTyping ? TYPING_MS : 0);
    return kept;
  };
}

/** @param {Host} host @param {Draft} draft */
export function labOn(host, draft) {
  const keptMenus = menuKeeper(host, draft);
  /** The job on show, and the draft as each was asked. */
  let shown = '';
  const asked = new Map();
  /** Set until the findings of a new job have been brought into view. On a phone they lie below the form. */
  let reveal = false;
  const drawn = (/** @type {HTMLElement} */ section) => {
    if (!reveal || section.dataset.job !== shown) return;
    reveal = false;
    const {top} = section.getBoundingClientRect();
    if (top < 0 || top > innerHeight / 2) section.scrollIntoView();
  };

  const run = task(async (/** @type {boolean} */ toBeSeen) => {
    const question = QUESTIONS[draft.kind], request = encountersOf(host, draft);
    const menus = question.encounters && question.request ? await host.menus(request) : NO_MENUS;
    const whole = {...request, ...question.encounters && {...numberOf(draft, 'fights'), ...numberOf(draft, 'seed')}, ...question.request?.(draft, menus, host)};
    const text = JSON.stringify(draft);
    shown = (await host.start(whole)).id;
    asked.set(shown, text);
    reveal = toBeSeen;
  });

  /** @param {ReturnType<typeof keptMenus>} kept */
  function encounterFields({menus, problem: trouble}) {
    const takes = QUESTIONS[draft.kind].encounters, {subject} = draft;
    const leaveTheDayToAGroup = () => host.sourcesOf(subject).length > 1 && draft.later.splice(0);
    const pickers = [subjectPicker(host, 'Encounter', subject, true, leaveTheDayToAGroup), takes !== 'one' && moreSubjects(host, draft)];
    const outline = trouble ? h('p.warning', {role: 'status'}, trouble) : h('ul.outline', menus.encounters.map(each =>
      h('li', takes === 'named' && [h('code', each.name), ': '], `${each.party && `${each.party} against `}${each.foes}`)));
    if (takes === 'named') return fold('Encounters that it can name', h('small', 'It can name any example too, as that is written.'), pickers, outline, houseFields());
    const edit = reporting(async () => {
      const [bare] = (await host.menus({kind: 'sim', ...host.sourcesOf(subject)[0]})).encounters; // the form's own changes stay in the form
      Object.assign(subject, {from: FILE, text: bare.text});
    });
    return [pickers, outline, host.takesHouse && !trouble && menus.encounters.length === 1 && subject.from !== FILE && h('div', button('Edit it as text', edit, '.quiet.slight'))];
  }

  const houseFields = () => host.takesHouse && fileBox('House rules', draft.house, house => Object.assign(draft, {house}),
    {rows: 4, placeholder: 'options: {armor_window: hit}\ntriggers: [a parry costs DEX]'});

  function form() {
    const question = QUESTIONS[draft.kind], kept = keptMenus(), changes = question.encounters && question.encounters !== 'named';
    /** @param {string} label @param {'fights'|'seed'} name @param {string} placeholder */
    const numberField = (label, name, placeholder) => field(label,
      textBox(draft[name], text => Object.assign(draft, {[name]: text}), {name, placeholder, inputmode: 'numeric', pattern: '[0-9 ,]*'}));
    const games = host.ruleSets();
    return h('form.panel.stack.lab', {onsubmit: () => run.run(true), 'aria-busy': kept.pending},
      tabs('Question', draft.kind, Object.entries(QUESTIONS).map(([value, {label}]) => ({value, label})), kind => {
        [draft.kind, run.problem] = [kind, ''];
      }),
      h('p.soft', question.asks),
      changes && [encounterFields(kept), changeFields(draft.changes, kept.menus.knobs)],
      h('.stack', {key: draft.kind}, question.fields?.(draft, kept.menus, host)),
      question.encounters === 'named' && encounterFields(kept),
      changes && host.takesHouse && marked('House rules', draft.house.trim() !== '', houseFields()),
      question.encounters && marked('Fights, seed and rules', Boolean(changes && (draft.rules || Object.keys(draft.parts).length > 0)),
        h('.fields.pair', numberField('Fights', 'fights', 'to suit'), numberField('Seed', 'seed', '1')),
        changes && field('Rules', select(draft.rules, [{value: '', label: 'The encounter’s own'}, ...games.map(game => ({value: game.name, label: game.title}))],
          rules => Object.assign(draft, {rules}))),
        changes && partPickers(games[0].options, draft.parts, 'The encounter’s own')),
      problem(run.problem),
      submit('Run'));
  }

  /** @param {Job} job */
  function findings(job) {
    /** @param {string} label @param {'report'|'result'} part @param {string} ending */
    const saver = (label, part, ending) => button(label, reporting(async () => save(`${job.kind}.${ending}`, await host.read(job, part))), '.quiet');
    const saveFiles = reporting(async () => {
      for (const file of await host.files(job)) save(file.name, file.text);
    });
    const isOld = asked.has(job.id) && asked.get(job.id) !== JSON.stringify(draft);
    return [
      h('.page-head', h('h2', jobName(job)), h('.tools', isBusy(job)
        ? button('Cancel', reporting(() => host.cancel(job)))
        : job.report && [job.kind !== 'dice' && button('Files', saveFiles, '.quiet'), saver('JSON', 'result', 'json'), saver('Save', 'report', 'html'), host.tool(job)])),
      isBusy(job) && h('label.field',
        job.status === 'waiting' ? 'Waiting for an earlier job' : `${job.report ? 'These are first figures. ' : ''}Playing: ${percent(job.progress)}`, h('progress', {max: 1, value: job.progress})),
      job.status === 'cancelled' && h('p.warning', job.report ? 'Cancelled. The report is of the fights played so far.' : 'Cancelled.'),
      isOld && h('p.soft.old', 'The form has changed since this was asked. Run it again to see the difference.'),
      problem(job.error),
      h('p.unseen', {role: 'status'}, job.verdict),
      job.notes && fold('What was changed to fit', h('ul.plain', job.notes.map(note => h('li', note)))),
      job.report && host.frame(job),
    ];
  }

  function view() {
    const all = host.jobs(), job = all.find(each => each.id === shown) ?? all[0];
    const earlier = (/** @type {Job} */ each) => h('button.option', {key: each.id, type: 'button', class: {selected: each === job}, onclick: () => {
      shown = each.id;
    }}, h('b', jobName(each)), each.mix && h('span', each.mix), h('span', each.verdict || each.status));
    return h('main.page.stack',
      h('div', h('h1', 'The lab'), h('p.soft', host.intro)),
      h('.split.lab-split', form(),
        h('section.findings.stack', {'aria-label': 'Findings', 'data-status': job?.status, 'data-job': job?.id, drawn}, job ? findings(job) : h('p.empty', 'Pick a question and run it. The report appears here.')),
        all.length > 1 && h('section.stack', h('h3', 'Asked so far'), h('.options', all.map(earlier)))));
  }

  return {view, run: run.queue};
}
