// What a combatant has to spend, and its triggers, on a card and on a sheet.

import {h} from '../lib/dom.js';
import {capital} from '../lib/words.js';

/** @typedef {import('./types.js').Card} Card */
/** @typedef {import('./types.js').Gauge} Gauge */

/** The most that is shown as dots, rather than as numbers. */
const MOST_DOTS = 5;

/** @param {Gauge} gauge */
function left({now, of}) {
  if (of > MOST_DOTS || now > of || of === 0) return h('span.left', `${now}/${of}`);
  return h('span.left', h('span.unseen', `${now}/${of}`), Array.from({length: of}, (_, i) => h('span.dot', {class: {spent: i >= now}})));
}

/** @param {string} name @param {Gauge} gauge @param {string} [title] */
const reserve = (name, gauge, title) => h('span.reserve', {key: name, title}, `${name} `, left(gauge));

/** Temporary HP, magic dice and resources. @param {Card} card @param {import('../lib/dom.js').Child[]} [more] */
export function reserves({temp_hp: temp, pools = []}, more = []) {
  const all = [temp ? h('span.reserve.temp', `+${temp} temp HP`) : [], pools.map(pool => reserve(pool.name, pool)), more].flat();
  return all.length > 0 && h('span.reserves', all);
}

/** The same, with those of a card's own triggers that can run out. @param {Card} card */
export const cardReserves = card => reserves(card, (card.triggers ?? []).flatMap(({name, uses, text, house}) => uses && !house ? reserve(name, uses, text) : []));

/** @param {Card} card */
export const triggerList = ({triggers}) => triggers && h('section', {key: 'triggers'}, h('h3', 'Triggers'), h('ul.explained', triggers.map(({name, text, uses, house}) =>
  h('li.trigger', h('div', h('b', capital(name)), ' ', house && h('small', 'House rule '), uses && left(uses), h('p', text))))));

/** Class, level, XP and gold. @param {Card} card */
export function calling({class: trade, level, xp, gold}) {
  const facts = [trade, level && `level ${level}`, xp && `${xp.toLocaleString('en')} XP`, gold && `${gold.toLocaleString('en')} gold`].filter(Boolean);
  return facts.length > 0 && h('p.calling', capital(facts.join(' · ')));
}
