// A list of effects built from menus. An effect may hold lists of its own.

import {select} from '../lib/controls.js';
import {h} from '../lib/dom.js';
import {applies, controls, labelOf} from './blanks.js';
import {append, listIn, listSection, records, removeButton, upButton} from './entries.js';
import {among, besides} from './menus.js';
import {notes, within} from './review.js';

/** @typedef {import('./blanks.js').Blank} Blank */
/** @typedef {import('./review.js').Draft} Draft */
/** @typedef {import('./review.js').Spot} Spot */

/** The fields that take lines of their own, under the rest. */
const BELOW = ['abilities', 'tag', 'then', 'else', 'branches', 'creatures'];
/** @type {Record<string, string>} */
const HEADINGS = {each_turn: 'As each turn ends'};

/** A menu that acts when one of its choices is picked, and then shows its label again. @param {string} label @param {{value: string, label: string}[]} choices @param {(value: string) => unknown} act */
const addMenu = (label, choices, act) => select('', [{value: '', label: `+ ${label}…`}, ...choices], value => value && act(value), {class: {adder: true}, 'aria-label': label});

/** @param {Blank} blank @param {Draft} effect @param {Spot} at the list's */
function summoned(blank, effect, at) {
  const {creatures, fields} = at.menus;
  const choices = [...creatures.map((sheet, i) => ({value: String(i), label: String(sheet.name)})), {value: 'new', label: 'Another, by its numbers'}];
  return records({...blank, fields: fields.creature}, effect, at,
    addMenu('Add creature', choices, i => append(effect, blank.name, structuredClone(creatures[Number(i)] ?? {}), false)));
}

/** @param {Blank} blank @param {Draft} effect @param {Spot} at the effect's */
function below(blank, effect, at) {
  const own = within(at, blank.name);
  if (blank.kind === 'effect') return effects(blank, effect, own, at.menus.outcomes[String(effect.do)]?.[blank.name]);
  if (blank.kind === 'creature') return summoned(blank, effect, own);
  if (blank.name !== 'tag') return controls([blank], effect, {brief: true, at});
  effect.tag ??= {};
  return h('.fields.tight.named', controls(blank.fields ?? [], /** @type {Draft} */ (effect.tag), {brief: true, at: own}));
}

/** @param {Draft[]} entries @param {number} i @param {Spot} at the effect's */
function effectEntry(entries, i, at) {
  const effect = entries[i], blanks = at.menus.fields.effect.map(blank => blank.name === 'do' ? {...blank, choices: at.kinds} : blank);
  const called = `effect ${i + 1}`;
  return h('.effect', {role: 'group', 'aria-label': labelOf(called)},
    h('.fields.tight.named', controls(besides(blanks, BELOW), effect, {brief: true, at, siblings: blanks})),
    h('.row-tools', upButton(entries, i, called), removeButton(entries, i, called)),
    among(blanks, BELOW).filter(blank => applies(blank, effect, blanks) || effect[blank.name]).map(blank => below(blank, effect, at)),
    notes(at));
}

/** @param {Blank} blank @param {Draft} draft @param {Spot} list @param {string} [heading] @returns {import('../lib/dom.js').Child} */
export function effects({name, choices}, draft, list, heading = HEADINGS[name] ?? labelOf(name)) {
  const at = {...list, kinds: choices ?? list.kinds}, entries = listIn(draft, name), [{labels = {}}] = among(at.menus.fields.effect, ['do']);
  const kinds = (at.kinds ?? []).map(value => ({value, label: labels[value] ?? value}));
  return listSection(heading, entries.map((_, i) => effectEntry(entries, i, within(at, i))),
    addMenu(name === 'then' || name === 'else' ? `Add effect ${heading.toLowerCase()}` : 'Add effect', kinds, kind => append(draft, name, {do: kind})), notes(at));
}
