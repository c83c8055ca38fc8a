// Tries a draft of house rules in the lab, beside the saved ones.

import {address, call} from '../lib/api.js';
import {button, field, problem, select, submit, withCode} from '../lib/controls.js';
import {openDialog} from '../lib/dialog.js';
import {h, redraw} from '../lib/dom.js';
import {task} from '../lib/task.js';
import {reporting} from '../lib/toast.js';
import {characters, examples} from './catalogue.js';
import {foeLines, foesBox} from './foes-box.js';
import {isBusy} from './lab-draft.js';
import {POLL_MS} from './lab-page.js';

/** @typedef {{value: number, low: number, high: number}} Estimate */
/** @typedef {{before: Estimate, after: Estimate, change: Estimate}} Shift */
/** @typedef {{fights: number, party_wins: Shift, any_pc_dead: Shift, rounds: Shift, warnings?: string[]}} Comparison */
/** @typedef {import('./lab-draft.js').Job & {comparison?: Comparison}} Job */

const OURS = ':ours';

/** The encounter that was last picked, by rule set. @type {Record<string, {from: string, foes: string}>} */
const subjects = {};

/** @param {string} label @param {Shift} shift @param {boolean} isChance */
function figureRow(label, {before, after, change}, isChance) {
  const digits = (/** @type {number} */ n) => Math.abs(isChance ? 100 * n : n).toFixed(isChance ? 1 : 2);
  const step = isChance ? 0.001 : 0.01; // a margin is rounded up, so that it never looks exact
  const margin = (/** @type {Estimate} */ {low, high}) => h('small', `±${digits(Math.ceil((high - low) / 2 / step) * step)}`);
  const isClear = change.low > 0 || change.high < 0;
  return h('tr', h('th', {scope: 'row'}, label),
    [before, after].map(figure => h('td', digits(figure.value), isChance && '%', ' ', margin(figure))),
    h('td', {class: {clear: isClear}}, change.value < 0 ? '−' : '+', digits(change.value), ' ', margin(change), !isClear && h('small.unclear', 'no clear change')));
}

/** @param {Job} job @param {Comparison} found */
const figures = (job, found) => h('section.stack', {'aria-label': 'Before and after'},
  h('h2', job.title),
  h('table.shifts',
    h('thead', h('tr', h('td'), ['Saved', 'Draft', 'Change'].map(head => h('th', {scope: 'col'}, head)))),
    h('tbody', figureRow('The party wins', found.party_wins, true), figureRow('A character dies', found.any_pc_dead, true), figureRow('Rounds', found.rounds, false))),
  h('small', `Bots played ${found.fights.toLocaleString('en')} fights under each, on the same dice${job.status === 'cancelled' ? ', before it was stopped' : ''}. Margins are 95%, and changes to a chance are in points. `,
    h('a', {href: address(`/lab/${job.id}/report`), target: '_blank', rel: 'noopener'}, 'The whole report')),
  [...found.warnings ?? [], ...job.notes ?? []].map(warning => h('p.warning', withCode(warning))));

/** @param {string} rules @param {string} house the draft's text */
export function openTrial(rules, house) {
  const choices = [
    ...examples().filter(example => example.rules === rules).map(example => ({value: example.name, label: example.title})),
    ...characters().some(character => character.present) ? [{value: OURS, label: 'Your party against foes that you name…'}] : [],
  ];
  if (!choices.some(choice => choice.value === subjects[rules]?.from)) subjects[rules] = {from: choices[0]?.value, foes: ''};
  const subject = subjects[rules];
  /** @type {Job|undefined} */
  let job;
  const run = task(async () => {
    job = undefined;
    const encounter = subject.from === OURS ? {foes: foeLines(subject.foes), party: 'campaign'} : {example: subject.from, party: 'guests'};
    job = await call('POST', '/lab', {kind: 'compare', rules, house, ...encounter});
    while (job && isBusy(job)) {
      redraw();
      await new Promise(resolve => setTimeout(resolve, POLL_MS));
      job = await call('GET', `/lab/${job.id}`);
    }
  });
  const stop = reporting(() => job && isBusy(job) && call('DELETE', `/lab/${job.id}`));
  openDialog(() => ({
    title: 'Try the draft in the lab',
    body: h('form.stack', {onsubmit: () => run.run()},
      h('p.soft', 'One fight is played many times under the saved rules and under your draft. Nothing is saved.'),
      field('Encounter', select(subject.from, choices, from => Object.assign(subject, {from}))),
      subject.from === OURS && foesBox('Foes', rules, subject.foes, foes => Object.assign(subject, {foes}), {required: true}),
      h('.actions', run.busy && button('Stop', stop), submit('Compare', {disabled: run.busy})),
      run.busy && h('progress', {max: 1, value: job?.progress ?? 0, 'aria-label': 'Progress'}),
      problem(run.problem || job?.error),
      job?.comparison && figures(job, job.comparison)),
  }), stop);
}
