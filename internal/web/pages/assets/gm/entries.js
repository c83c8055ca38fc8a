// Lists of records in a form, such as weapons, powers and wounds, and the frame that triggers and effects share with them.

import {button, fold, iconButton, textBox} from '../lib/controls.js';
import {h} from '../lib/dom.js';
import {icon} from '../lib/icons.js';
import {capital} from '../lib/words.js';
import {controls, labelOf} from './blanks.js';
import {among, besides} from './menus.js';
import {notes, notesOnceFilled, sentence, within} from './review.js';

/** @typedef {import('../lib/dom.js').Child} Child */
/** @typedef {import('./blanks.js').Blank} Blank */
/** @typedef {import('./review.js').Draft} Draft */
/** @typedef {import('./review.js').Spot} Spot */

/** The fields that come first in an entry of each list. @type {Record<string, string[]>} */
const FIRST = {
  weapons: ['name', 'damage', 'plus', 'type', 'range', 'ammo', 'parry'],
  items: ['name', 'count', 'slots'],
  powers: ['name', 'damage', 'type', 'heal', 'targets', 'save', 'uses', 'per', 'recharge', 'magic'],
  creatures: ['name', 'count', 'hp', 'armor'],
  tags: ['name', 'ends', 'for', 'save'],
};
const USUAL_FIRST = ['name', 'weight', 'needs'];
/** The lists whose entries are always open, since they have no sentence to stand for them. */
const ROWS = ['weapons', 'items', 'tags', 'branches', 'creatures'];
/** What an entry is called, where that isn't its list's name without the s. @type {Record<string, string>} */
const NOUNS = {minor: 'minor wound', major: 'major wound', branches: 'possibility'};
/** @type {Record<string, string>} */
const HEADINGS = {minor: 'Minor wounds', major: 'Major wounds', branches: 'Possibilities'};
/** A summoned creature keeps these, and has no use for them. */
const UNSHOWN = ['hidden', 'current', 'source'];

/** The entries that show all their fields. @type {WeakSet<object>} */
const opened = new WeakSet();

/** @param {object} entry */
const toggle = entry => opened.delete(entry) || opened.add(entry);

/** @param {Draft} draft @param {string} name @returns {Draft[]} */
export const listIn = (draft, name) => /** @type {Draft[]} */ (draft[name] ?? []);

/** @param {Draft} draft @param {string} name @param {Draft} entry */
export function append(draft, name, entry, open = true) {
  draft[name] = [...listIn(draft, name), entry];
  if (open) opened.add(entry);
}

/** @param {string} label @param {() => unknown} add @param {object} [props] */
export const addButton = (label, add, props) => button([icon('plus'), label], add, '.add', props);

/** A list under its heading. @param {string} heading @param {Child} entries @param {Child} adders @param {Child} [foot] */
export const listSection = (heading, entries, adders, foot) => h('section.entries.whole', {key: heading, role: 'group', 'aria-label': heading},
  h('h3', heading), entries, h('.chips', adders), foot);

/** @param {Draft[]} entries @param {number} i @param {string} called */
export const removeButton = (entries, i, called) => iconButton('close', `Remove ${called}`, () => entries.splice(i, 1));

/** Order matters among triggers, effects and dooms. @param {Draft[]} entries @param {number} i @param {string} called */
export const upButton = (entries, i, called) => i > 0 && iconButton('up', `Move ${called} up`, () => entries.splice(i - 1, 2, entries[i], entries[i - 1]));

/**
 * An entry that is its name and its sentence until it is opened.
 * @param {Draft[]} entries @param {number} i @param {string} noun @param {Spot} at the entry's @param {Blank[]} blanks @param {() => Child} fields
 */
export function foldedEntry(entries, i, noun, at, blanks, fields) {
  const entry = entries[i], open = opened.has(entry), called = String(entry.name || `this ${noun}`), body = open && fields();
  return h('.entry', {class: {open}, role: 'group', 'aria-label': `${capital(noun)} ${i + 1}`},
    h('.entry-head', h('span.name', entry.name ? called : `A new ${noun}`),
      open && upButton(entries, i, called),
      button(open ? 'Done' : 'Edit', () => toggle(entry), '.quiet', {'aria-label': `${open ? 'Done with' : 'Edit'} ${called}`, 'aria-expanded': open}),
      removeButton(entries, i, called)),
    sentence(at) ?? (open && h('p.sentence.waiting', entry.name ? 'It is read back here once nothing is amiss.' : 'Give it a name, and it is read back here as you go.')),
    body, open ? notesOnceFilled(at, blanks, entry) : notes(at));
}

/** @param {Blank} blank */
const isNested = blank => Boolean(blank.list) && ['record', 'trigger', 'effect'].includes(blank.kind);

/** Boxes first, then ticks, then whatever takes a line to itself. @param {Blank[]} blanks */
export const bySize = blanks => [...blanks].sort((a, b) => ['flag', 'record', 'counts'].indexOf(a.kind) - ['flag', 'record', 'counts'].indexOf(b.kind));

/** @param {string} list @param {Blank[]} blanks */
function parted(list, blanks) {
  const names = FIRST[list] ?? USUAL_FIRST, rest = besides(blanks, [...names, ...UNSHOWN]);
  return {first: among(blanks, names), nested: rest.filter(isNested), others: bySize(rest.filter(blank => !isNested(blank)))};
}

/** The fields of a record that is open. @param {string} list @param {Blank[]} blanks @param {Draft} entry @param {Spot} at @returns {Child} */
export function recordFields(list, blanks, entry, at) {
  const {first, nested, others} = parted(list, blanks), more = h('.fields.wide-fields', controls(others, entry, {at}));
  return [h('.fields.tight.named', controls(first, entry, {brief: true, at})), controls(nested, entry, {at}), others.length > 2 ? fold('More', more) : others.length > 0 && more];
}

/** An entry whose first fields are always in view, with the lists in it that aren't empty. @param {Blank} blank @param {Draft[]} entries @param {number} i @param {string} noun @param {Spot} at @returns {Child} */
function row(blank, entries, i, noun, at) {
  const entry = entries[i], blanks = blank.fields ?? [], {first, nested, others} = parted(blank.name, blanks), called = String(entry.name || noun);
  const open = opened.has(entry) || others.length === 0;
  const lists = nested.filter(each => open || blank.name !== 'creatures' && listIn(entry, each.name).length > 0);
  return h('.entry.in-row', {role: 'group', 'aria-label': `${capital(noun)} ${i + 1}`},
    h('.fields.tight.named', controls(first, entry, {brief: true, at})),
    h('.row-tools', others.length > 0 && button(open ? 'Less' : 'More', () => toggle(entry), '.quiet', {'aria-label': `More of ${called}`, 'aria-expanded': open}), removeButton(entries, i, called)),
    open && others.length > 0 && h('.fields.wide-fields', controls(others, entry, {at})),
    controls(lists, entry, {at}), notesOnceFilled(at, blanks, entry));
}

/** @param {Blank} blank @param {Draft} draft @param {Spot} at the list's @param {{button: Child, panel: Child}} [copier] offers entries to copy @returns {Child} */
export function records(blank, draft, at, copier) {
  const {name, fields = []} = blank, entries = listIn(draft, name), noun = NOUNS[name] ?? name.replace(/s$/, ''), inRows = ROWS.includes(name);
  const fresh = () => Object.fromEntries(fields.filter(each => each.initial).map(each => [each.name, each.initial]));
  const drawn = entries.map((entry, i) => inRows ? row(blank, entries, i, noun, within(at, i))
    : foldedEntry(entries, i, noun, within(at, i), fields, () => recordFields(name, fields, entry, within(at, i))));
  return listSection(HEADINGS[name] ?? labelOf(name), drawn, [copier?.button, addButton(`Add ${noun}`, () => append(draft, name, fresh(), !inRows), {title: blank.doc}), sentence(at)], [copier?.panel, notes(at)]);
}

/** Named numbers, as they were typed. The server gives them as an object. @param {unknown} value @returns {[string, string|number][]} */
export const pairsOf = value => Array.isArray(value) ? value : Object.entries(value ?? {});

/** Numbers under names of the user's own. @param {Blank} blank @param {Draft} draft @param {Spot} at */
export function namedCounts({name, doc, example}, draft, at) {
  const pairs = pairsOf(draft[name]), noun = name.replace(/s$/, '');
  /** @param {number} i @param {[string, string|number]} pair */
  const put = (i, pair) => {
    draft[name] = [...pairs.slice(0, i), pair, ...pairs.slice(i + 1)];
  };
  const drawn = pairs.map(([key, n], i) => h('.count-row',
    textBox(key, to => put(i, [to, n]), {'aria-label': `${capital(noun)} ${i + 1}`, placeholder: example}),
    textBox(n, to => put(i, [key, to]), {'aria-label': `Most of ${noun} ${i + 1}`, placeholder: 'most', inputmode: 'numeric'}),
    iconButton('close', `Remove ${key || noun}`, () => Object.assign(draft, {[name]: pairs.filter((_, j) => j !== i)}))));
  return listSection(labelOf(name), drawn, addButton(`Add ${noun}`, () => put(pairs.length, ['', '']), {title: doc}), notes(at));
}

/** @param {Blank[]} blanks @param {Draft} draft */
export const holdsAny = (blanks, draft) => blanks.some(({name}) => draft[name] !== undefined);
