// Form controls for the fields of a sheet, from the server's description of them.
// A draft holds what was typed, as it was typed; tidy() turns it into the encounter file's form.

import {button, checkBox, field, fold, iconButton, select, textArea, textBox} from '../lib/controls.js';
import {h} from '../lib/dom.js';
import {icon} from '../lib/icons.js';
import {distinct, titled} from '../lib/words.js';

/**
 * @typedef {{name: string, kind: 'text'|'number'|'dice'|'flag'|'choice'|'record'|'counts', list?: boolean,
 *   required?: boolean, example?: string, doc?: string, choices?: string[], fields?: Blank[], initial?: string}} Blank
 * `initial` is the page's own: what the field holds in a record that has just been added.
 */

/** How many of a listed record's fields are in view. */
const IN_VIEW = 5;
/** The ticks that are in view besides. */
const TICKS_IN_VIEW = ['parry'];
/** The lists whose entries are sentences, and so go one to a line rather than between commas. */
const SENTENCES = ['abilities'];

const labelOf = name => titled(name).replace(/\b(hp|str|dex|con|int|wis|cha)\b/i, word => word.toUpperCase());
const partingOf = blank => SENTENCES.includes(blank.name) ? '\n' : ',';

/** @param {Blank} blank @param {Record<string, any>} draft */
function records(blank, draft) {
  const entries = draft[blank.name] ?? [], noun = blank.name.replace(/s$/, '');
  const first = blank.fields.filter(each => each.kind !== 'record' && each.kind !== 'flag' || blank.fields.length <= 2).slice(0, IN_VIEW)
    .concat(blank.fields.filter(each => TICKS_IN_VIEW.includes(each.name)));
  const fresh = () => Object.fromEntries(blank.fields.filter(each => each.initial).map(each => [each.name, each.initial]));
  const rest = blank.fields.filter(each => !first.includes(each));
  return h('section.stack.whole', {key: blank.name},
    entries.length > 0 && h('h3', labelOf(blank.name)),
    entries.map((entry, i) => h('.record', {role: 'group', 'aria-label': `${labelOf(noun)} ${i + 1}`},
      h('div', h('.fields.tight', controls(first, entry, {brief: true})), rest.length > 0 && fold('More', h('.fields.wide-fields', controls(rest, entry)))),
      iconButton('close', `Remove ${entry.name || noun}`, () => entries.splice(i, 1)))),
    h('div', button([icon('plus'), `Add ${noun}`], () => draft[blank.name] = [...entries, fresh()], '', {title: blank.doc})));
}

/** @param {Blank} blank @param {Record<string, any>} draft @param {boolean} brief leaves the explanation to a tooltip */
function control(blank, draft, brief) {
  const {name, kind, doc} = blank, value = draft[name], set = to => draft[name] = to;
  const label = labelOf(name), hint = brief ? undefined : doc, title = brief && doc;
  if (kind === 'record' && blank.list) return records(blank, draft);
  if (kind === 'record') {
    return h('.whole', {key: name}, checkBox(label, Boolean(value), on => set(on ? {} : undefined), doc),
      value && h('.fields.wide-fields.within', controls(blank.fields, value)));
  }
  if (kind === 'flag') return checkBox(label, value, set, hint, {name});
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
  if (kind === 'choice') return field(marked, select(value, distinct([required ? [] : '', blank.choices, value ?? ''].flat()), set, {name, title, required}), hint);
  return field(marked,
    textBox(value, set, {name, title, required, autofocus: name === 'name' && !value, placeholder: blank.example, list: name === 'type' && 'damage-types'}), hint);
}

/** @param {Blank[]} blanks @param {Record<string, any>} draft @param {{brief?: boolean}} [how] */
export const controls = (blanks, draft, {brief = false} = {}) => blanks.map(blank => control(blank, draft, brief));

/** What isn't a whole number is left as it was typed, for the server to explain. So is a plus sign, by which it tells a modifier from a score. */
const asNumber = typed => /^\s*[-−]?\d+\s*$/.test(typed) ? Number(String(typed).replace('−', '-')) : typed;
const isBlank = value => value === undefined || value === false || value === '' || value.length === 0;

function tidyValue(blank, value) {
  if (blank.kind === 'record') return blank.list ? value.map(entry => tidy(blank.fields, entry)) : tidy(blank.fields, value);
  if (blank.kind === 'counts') return Object.fromEntries(Object.entries(value).filter(([, n]) => n !== '').map(([key, n]) => [key, asNumber(n)]));
  if (typeof value !== 'string') return value;
  if (blank.list) return value.split(partingOf(blank)).map(entry => entry.trim()).filter(Boolean);
  return blank.kind === 'number' ? asNumber(value.trim()) : value.trim();
}

/** Fields that have no blank are kept as they are. @param {Blank[]} blanks @param {Record<string, any>} draft */
export function tidy(blanks, draft) {
  return Object.fromEntries(Object.entries(draft).filter(([, value]) => !isBlank(value)).map(([name, value]) => {
    const blank = blanks.find(each => each.name === name);
    return [name, blank ? tidyValue(blank, value) : value];
  }).filter(([, value]) => !isBlank(value)));
}
