// The lab: a question on one side, and on the other its progress and then its report.

import {address, call, download, load} from '../lib/api.js';
import {button, field, fold, problem, select, submit, tabs, textArea, textBox} from '../lib/controls.js';
import {h, redraw} from '../lib/dom.js';
import {documentFrame} from '../lib/frame.js';
import {task} from '../lib/task.js';
import {reporting} from '../lib/toast.js';
import {percent} from '../lib/words.js';
import {ruleSets} from './catalogue.js';
import {QUESTIONS} from './lab-questions.js';
import {encounterOf, subjectPicker} from './lab-subject.js';
import {partPickers} from './parts.js';

export const POLL_MS = 300;

const draft = {kind: 'sim', subject: {}, fights: '', seed: '', rules: '', parts: {}, set: ''};
let shown = '';
let polls = 0;
let timer;

export const isBusy = job => job.status === 'waiting' || job.status === 'running';

/** The jobs, which are asked for again and again while any is busy and this page is drawn. */
function jobs() {
  const {value = [], pending} = load('/lab', polls);
  if (value.some(isBusy) && !pending) {
    timer ??= setTimeout(() => {
      timer = undefined;
      polls++;
      redraw();
    }, POLL_MS);
  }
  return value;
}

const run = task(async () => {
  const number = name => draft[name].trim() && {[name]: Number(draft[name].replace(/[ ,]/g, ''))};
  const job = await call('POST', '/lab', {
    kind: draft.kind, ...encounterOf(draft.subject), ...draft.rules && {rules: draft.rules}, options: draft.parts, ...number('fights'), ...number('seed'),
    set: draft.set.split('\n').map(line => line.trim()).filter(Boolean), ...QUESTIONS[draft.kind].request?.(draft.subject),
  });
  shown = job.id;
  polls++;
  document.querySelector('.findings').scrollIntoView({block: 'nearest'});
});

function form() {
  const question = QUESTIONS[draft.kind];
  const numberField = (label, name, placeholder) => field(label, textBox(draft[name], text => draft[name] = text, {name, placeholder, inputmode: 'numeric', pattern: '[0-9 ,]*'}));
  return h('form.panel.stack', {onsubmit: run.run},
    tabs('Question', draft.kind, Object.entries(QUESTIONS).map(([value, {label}]) => ({value, label})), kind => [draft.kind, run.problem] = [kind, '']),
    h('p.soft', question.asks),
    subjectPicker('Encounter', draft.subject, true),
    partPickers(ruleSets()[0].options, draft.parts, 'The encounter’s own'),
    question.fields && h('.stack', {key: draft.kind}, question.fields(draft.subject)),
    fold('Fights, seed and changes',
      h('.fields.pair', numberField('Fights', 'fights', 'to suit'), numberField('Seed', 'seed', '1')),
      field('Rules', select(draft.rules, [{value: '', label: 'The encounter’s own'}, ...ruleSets().map(set => ({value: set.name, label: set.title}))], rules => draft.rules = rules)),
      field('Change first', textArea(draft.set, text => draft.set = text, {rows: 2, placeholder: 'party.tactics.bot=smart'}), 'One PATH=VALUE to a line.')),
    problem(run.problem),
    submit('Run'));
}

const jobName = job => `${QUESTIONS[job.kind]?.label ?? 'A draft of the rules'}: ${job.title || 'an encounter'}`;

function findings(job) {
  const path = `/lab/${job.id}`, report = address(`${path}/report`);
  return [
    h('.page-head', h('h2', jobName(job)), h('.tools',
      isBusy(job) && button('Cancel', reporting(() => call('DELETE', path))),
      job.report && [
        button('Encounter file', reporting(() => download(`${path}/encounter`, 'encounter.yaml')), '.quiet'),
        button('Save', reporting(() => download(`${path}/report`, `${job.kind}.html`))),
        h('a.button', {href: report, target: '_blank', rel: 'noopener'}, 'Open'),
      ])),
    isBusy(job) && h('label.field', job.status === 'waiting' ? 'Waiting for an earlier job' : `Playing: ${percent(job.progress)}`, h('progress', {max: 1, value: job.progress})),
    job.status === 'cancelled' && h('p.warning', job.report ? 'Cancelled. The report is of the fights played so far.' : 'Cancelled.'),
    problem(job.error),
    h('p.unseen', {role: 'status'}, job.verdict),
    job.notes && fold('What was changed to fit', h('ul.plain', job.notes.map(note => h('li', note)))),
    job.report && documentFrame('The report', report),
  ];
}

export function labPage() {
  const all = jobs(), job = all.find(each => each.id === shown) ?? all[0];
  return h('main.page.stack',
    h('div', h('h1', 'The lab'), h('p.soft', 'Bots play a fight thousands of times, by the same rules as at the table. Play goes on meanwhile.')),
    h('.split',
      h('.stack', form(), all.length > 1 && h('section.stack', h('h3', 'Asked so far'), h('.options', all.map(each =>
        h('button.option', {key: each.id, type: 'button', class: {selected: each === job}, onclick: () => shown = each.id}, h('b', jobName(each)), each.mix && h('span', each.mix), h('span', each.verdict ?? each.status)))))),
      h('section.findings.stack', {'aria-label': 'Findings', 'data-status': job?.status}, job ? findings(job) : h('p.empty', 'Pick a question and run it. The report appears here.'))));
}
