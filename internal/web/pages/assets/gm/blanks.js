// Form controls for the fields of a sheet, from the server's description of them.
// A draft holds what was typed, as it was typed; tidy() turns it into the encounter file's form.

import {checkBox, chip, chipRow, field, select, textArea, textBox} from '../lib/controls.js';
import {h} from '../lib/dom.js';
import {distinct, titled} from '../lib/words.js';
import {effects} from './effect-editor.js';
import {namedCounts, pairsOf, recordFields, records} from './entries.js';
import {isFaulty, notesOnceFilled, sentence, wholeForm, within} from './review.js';
import {testText, triggers} from './trigger-editor.js';

/**
 * @typedef {{name: string, kind: 'text'|'number'|'dice'|'flag'|'choice'|'record'|'counts'|'trigger'|'test'|'effect'|'creature', list?: boolean,
 *   required?: boolean, example?: string, doc?: string, choices?: string[], fields?: Blank[], initial?: string,
 *   label?: string, offers?: string, default?: string, labels?: Record<string, string>, only?: {field: string, values: string[]}}} Blank
 * `initial` is the page's own: what the field holds in a record that has just been added. So are `label` and `offers`, the id of a list of suggestions.
 */

/** The lists whose entries are sentences, and so go one to a line rather than between commas. */
const SENTENCES = ['abilities'];

/** The fields that may run to many lines. */
const PROSE = ['notes', 'text', 'ours'];
/** The lists that are a set of ticks. */
const SETS = ['abilities', 'traits'];
/** @type {Record<string, string>} */
const LABELS = {modify: 'Change the roll by', to: 'Effects fall on', ask: 'Ask first', ours: 'Marked as fray’s ruling', key: 'Name', on_death: 'On a death'};

/** @param {string} name */
export const labelOf = name => Object.hasOwn(LABELS, name) ? LABELS[name] : titled(name).replace(/\b(hp|xp|str|dex|con|int|wis|cha)\b/i, word => word.toUpperCase());
const partingOf = blank => SENTENCES.includes(blank.name) ? '\n' : ',';

/** Whether a field is read, as the rest of its record stands. @param {Blank} blank @param {import('./review.js').Draft} draft @param {Blank[]} siblings */
export const applies = ({only}, draft, siblings) => !only || only.values.includes(draft[only.field] ?? siblings.find(each => each.name === only.field)?.default);

/** What was typed in fields that a later choice left unread. It comes back if they are read again. @type {WeakMap<object, import('./review.js').Draft>} */
const setAside = new WeakMap();

/** @param {string} name @param {string} to @param {import('./review.js').Draft} draft @param {Blank[]} siblings */
function choose(name, to, draft, siblings) {
  const aside = setAside.get(draft) ?? {};
  setAside.set(draft, aside);
  draft[name] = to;
  for (const blank of siblings.filter(each => each.only?.field === name)) {
    const [from, into] = applies(blank, draft, siblings) ? [aside, draft] : [draft, aside];
    if (blank.name in from) into[blank.name] = from[blank.name];
    delete from[blank.name];
  }
}

/**
 * @param {Blank} blank @param {Record<string, any>} draft @param {boolean} brief leaves the explanation to a tooltip
 * @param {import('./review.js').Spot} at the field's @param {Blank[]} siblings
 */
function control(blank, draft, brief, at, siblings) {
  const {name, kind, doc} = blank, value = draft[name], set = to => draft[name] = to;
  const label = blank.label ?? labelOf(name), hint = brief ? undefined : doc, title = brief && doc, faulty = isFaulty(at) ? {'aria-invalid': true} : {};
  if (value === undefined && (name === 'ours' || !applies(blank, draft, siblings))) return null;
  if (kind === 'trigger') return triggers(blank, draft, at);
  if (kind === 'effect') return effects(blank, draft, at);
  if (kind === 'record' && blank.list) return records(blank, draft, at);
  if (kind === 'record') {
    const hasEffects = blank.fields.some(each => each.kind === 'effect');
    return h('.whole', {key: name}, checkBox(label, Boolean(value), on => set(on ? {} : undefined), doc),
      value && (hasEffects ? h('.entry.open', sentence(at), recordFields(name, blank.fields, value, at), notesOnceFilled(at, blank.fields, value))
        : h('.fields.wide-fields.within', controls(blank.fields, value, {at}))));
  }
  if (kind === 'counts' && blank.example) return namedCounts(blank, draft, at);
  if (kind === 'choice' && SETS.includes(name)) {
    const ticked = value ?? [], toggle = word => set(ticked.includes(word) ? ticked.filter(each => each !== word) : [...ticked, word]);
    return chipRow(label, distinct([...blank.choices, ...ticked]).map(word => chip(labelOf(word), ticked.includes(word), () => toggle(word), {key: word})));
  }
  if (PROSE.includes(name)) return h('.whole', {key: name}, field(label, textArea(value, set, {name, title, rows: 1, class: {prose: true}, ...faulty}), hint));
  if (kind === 'flag') return checkBox(label, value, set, hint, {name, title});
  if (kind === 'counts') {
    return blank.choices?.length > 0 && h('section.whole', {key: name}, h('h3', label), h('.fields.tight', blank.choices.map(key =>
      field(labelOf(key), textBox(value?.[key], to => set({...value, [key]: to}), {inputmode: 'numeric'})))));
  }
  if (blank.list) {
    const typed = Array.isArray(value) ? value.join(partingOf(blank).replace(',', ', ')) : value;
    if (partingOf(blank) === '\n') return h('.whole', field(label, textArea(typed, set, {name, rows: 2}), `${doc} One to a line.`));
    return field(label, textBox(typed, set, {name, placeholder: blank.choices?.join(', ')}), `${doc ?? ''} Put commas between them.`);
  }
  const {required} = blank, marked = required ? `${label} *` : label;
  if (kind === 'choice') {
    const choices = distinct([required || blank.default ? [] : '', blank.choices, value ?? blank.default ?? ''].flat()).map(word => ({value: word, label: blank.labels?.[word] ?? word}));
    return field(marked, select(value ?? blank.default, choices, to => choose(name, to, draft, siblings), {name, title, required, ...faulty}), hint);
  }
  return field(marked,
    textBox(value, set, {name, title, required, autofocus: ['name', 'key'].includes(name) && !value, placeholder: blank.example, list: blank.offers, ...faulty}), hint);
}

/**
 * @param {Blank[]} blanks @param {Record<string, any>} draft
 * @param {{brief?: boolean, at?: import('./review.js').Spot, siblings?: Blank[]}} [how] `at` is the record's place, and `siblings` all of its fields
 */
export const controls = (blanks, draft, {brief = false, at = wholeForm([]), siblings = blanks} = {}) =>
  blanks.map(blank => control(blank, draft, brief, within(at, blank.name), siblings));

/** What isn't a whole number is left as it was typed, for the server to explain. So is a plus sign, by which it tells a modifier from a score. */
const asNumber = typed => /^\s*[-−]?\d+\s*$/.test(typed) ? Number(String(typed).replace('−', '-')) : typed;
const isBlank = value => value === undefined || value === false || value === '' || value.length === 0;

/** A name that is given twice gains a space, so that both reach the server, which refuses them. */
function tidyCounts(value) {
  const pairs = pairsOf(value).filter(([key, n]) => n !== '' || Array.isArray(value) && key !== '');
  return Object.fromEntries(pairs.map(([key, n], i) => [key + ' '.repeat(pairs.slice(0, i).filter(([other]) => other === key).length), asNumber(n)]));
}

function tidyValue(blank, value, menus) {
  const fields = blank.fields ?? menus?.fields[blank.kind];
  if (fields) return blank.list ? value.map(entry => tidy(fields, entry, menus)) : tidy(fields, value, menus);
  if (blank.kind === 'test') return value.map(testText);
  if (blank.kind === 'counts') return tidyCounts(value);
  if (typeof value !== 'string') return value;
  if (blank.list) return value.split(partingOf(blank)).map(entry => entry.trim()).filter(Boolean);
  return blank.kind === 'number' ? asNumber(value.trim()) : value.trim();
}

/** Fields that have no blank are kept as they are. @param {Blank[]} blanks @param {Record<string, any>} draft @param {import('./menus.js').Menus} [menus] */
export function tidy(blanks, draft, menus) {
  return Object.fromEntries(Object.entries(draft).filter(([, value]) => !isBlank(value)).map(([name, value]) => {
    const blank = blanks.find(each => each.name === name);
    return [name, blank ? tidyValue(blank, value, menus) : value];
  }).filter(([, value]) => !isBlank(value)));
}
