// What is answered without asking: standing orders, and a way back to a question that the pace has skipped.

import {button, chip, iconButton, select, textBox} from '../lib/controls.js';
import {h} from '../lib/dom.js';
import {icon} from '../lib/icons.js';
import {capital} from '../lib/words.js';
import {answer, question} from './play.js';

/** @typedef {import('./types.js').View} View */

const LIMITS = [{value: '', label: 'always'}, {value: 'above', label: 'above…'}, {value: 'below', label: 'below…'}];

/** The latest answers that nobody was asked for. A tap asks after all. @param {View} view */
export const assumed = ({assumed: all}) => all && h('.assumed.chips', {role: 'group', 'aria-label': 'Not asked'}, all.map(({number, text}) =>
  button([icon('pen'), h('span', text)], () => answer({name: 'reopen', number}), '.quiet', {key: text, title: 'Nobody was asked this. Tap to answer it yourself.'})));

/** The question at which the next answer is to stand as an order. */
let standingAt = '';

/** Whether an option, if it is tapped now, becomes a standing order. @param {View} view @param {import('./types.js').Option} option */
export const becomesOrder = (view, option) => standingAt === question() && Boolean(view.habits?.some(habit => habit.verb === option.verb));

/** Offers to make the next answer a standing order, at a question whose every answer could be one. @param {View} view */
export function fromNowOn({habits = [], prompt: {options = [], owner}}) {
  const on = standingAt === question(), turn = () => {
    standingAt = on ? '' : question();
  };
  return owner >= 0 && options.every(option => habits.some(habit => habit.verb === option.verb))
    && h('div', chip(on ? 'Tap the answer that stands from now on' : 'Always answer this way…', on, turn));
}

let draft = {for: -1, verb: '', when: '', hp: ''};

/**
 * One combatant's standing orders, with a form for another.
 * @param {View} view @param {import('./types.js').Card} card @param {(command: import('./types.js').Given) => unknown} give
 */
export function standingOrders({habits}, {id, orders = []}, give) {
  if (!habits) return null;
  const mine = draft.for === id ? draft : {for: id, verb: habits[0].verb, when: '', hp: ''};
  /** @param {'verb'|'when'|'hp'} name @returns {(value: string) => void} */
  const setting = name => value => {
    draft = {...mine, [name]: value};
  };
  const leave = () => give({name: 'order', who: [id], choice: mine.verb, ...mine.when && {field: mine.when, number: Number(mine.hp)}});
  return h('section.orders.stack', h('h3', 'Standing orders'),
    orders.map(({verb, text}) => h('.order-row', {key: verb}, capital(text), iconButton('close', `Take back: ${text}`, () => give({name: 'forget', who: [id], choice: verb})))),
    h('form.inline', {onsubmit: leave},
      select(mine.verb, habits.map(({verb, label}) => ({value: verb, label: capital(label)})), setting('verb'), {'aria-label': 'The move'}),
      select(mine.when, LIMITS, setting('when'), {'aria-label': 'When'}),
      mine.when && textBox(mine.hp, setting('hp'), {'aria-label': 'HP', placeholder: 'HP', inputmode: 'numeric', required: true, pattern: ' *-?[0-9]+ *', size: 3}),
      h('button.button', 'Leave the order')));
}
