// A list of effects built from menus. An effect may hold lists of its own.

import {h} from '../lib/dom.js';
import {applies, controls, labelOf} from './blanks.js';
import {addButton, append, listIn, listSection, records, removeButton, upButton} from './entries.js';
import {among, besides} from './menus.js';
import {picker} from './picker.js';
import {notes, notesOnceFilled, within} from './review.js';
import {sheetLine} from './summaries.js';

/** @typedef {import('./blanks.js').Blank} Blank */
/** @typedef {import('./review.js').Draft} Draft */
/** @typedef {import('./review.js').Spot} Spot */

/** The fields that take lines of their own, under the rest. */
const BELOW = ['abilities', 'tag', 'then', 'else', 'branches', 'creatures'];
/** What a new effect does until another kind is picked. */
const FIRST_KIND = 'damage';
/** @type {Record<string, string>} */
const HEADINGS = {each_turn: 'As each turn ends'};

/** @param {Blank} blank @param {Draft} effect @param {Spot} at the list's */
function summoned(blank, effect, at) {
  const {creatures, fields} = at.menus;
  const offers = creatures.map(sheet => ({name: String(sheet.name), detail: sheetLine(sheet), take: () => append(effect, blank.name, structuredClone(sheet), false)}));
  return records({...blank, fields: fields.creature}, effect, at, picker(effect, 'Known creatures…', offers, 'The summons gets a copy, which you can change.'));
}

/** @param {Blank} blank @param {Draft} effect @param {Spot} at the effect's */
function below(blank, effect, at) {
  const own = within(at, blank.name);
  if (blank.kind === 'effect') return effects(blank, effect, own, at.menus.outcomes[String(effect.do)]?.[blank.name]);
  if (blank.kind === 'creature') return summoned(blank, effect, own);
  if (blank.name !== 'tag') return controls([blank], effect, {brief: true, at});
  effect.tag ??= {};
  const tag = /** @type {Draft} */ (effect.tag), fields = blank.fields ?? [];
  return [h('.fields.tight.named', controls(fields, tag, {brief: true, at: own})), notesOnceFilled(own, fields, tag)];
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
  const at = {...list, kinds: choices ?? list.kinds}, entries = listIn(draft, name);
  return listSection(heading, entries.map((_, i) => effectEntry(entries, i, within(at, i))),
    addButton('Add effect', () => append(draft, name, {do: FIRST_KIND}), {'aria-label': name === 'effects' ? undefined : `Add effect ${heading.toLowerCase()}`}), notes(at));
}
