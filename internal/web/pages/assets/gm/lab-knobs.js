// Menus of what can be set or varied, in place of typed paths.

import {button, chip, field, iconButton, select, textBox} from '../lib/controls.js';
import {h} from '../lib/dom.js';
import {icon} from '../lib/icons.js';
import {grouped} from '../lib/words.js';
import {newAxis, newPath} from './lab-draft.js';

/** @typedef {import('./lab-draft.js').Knob} Knob */
/** @typedef {import('./lab-draft.js').Path} Path */
/** @typedef {import('../lib/dom.js').Child} Child */
/** @typedef {{value: string, label: string, group: string}} Entry */

const TYPED = ':typed';

/** A list whose entries stand under headings. @param {string} value @param {Entry[]} entries @param {(value: string) => unknown} set */
export const groupedSelect = (value, entries, set) => h('select', {value, oninput: (/** @type {{target: HTMLSelectElement}} */ {target}) => set(target.value)},
  [...grouped(entries, entry => entry.group)].map(([label, group]) =>
    h('optgroup', {key: label, label}, group.map(entry => h('option', {key: entry.value, value: entry.value}, entry.label)))));

/** @param {string} label @param {() => unknown} add */
export const addButton = (label, add) => button([icon('plus'), label], add, '.quiet');

/** One of a list, with the button that takes it out. @template T @param {T[]} list @param {T} item @param {string} name @param {...Child} fields */
export const removable = (list, item, name, ...fields) => h('.record', h('.stack', fields), iconButton('close', `Remove ${name}`, () => list.splice(list.indexOf(item), 1)));

/** @param {Path} path @param {Knob[]} knobs */
const knobOf = (path, knobs) => path.typed ? undefined : knobs.find(knob => knob.path === path.path || path.path === '');

/** A path with its blanks filled in from the menu. @param {Path} path @param {Knob[]} knobs */
export function filled(path, knobs) {
  const knob = knobOf(path, knobs);
  return {path: (knob?.path ?? path.path).trim(), values: (path.chosen || !knob ? path.values : knob.try).trim()};
}

/** @param {Knob} knob @returns {Entry} */
export const entryOf = ({path, group, label}) => ({value: path, group, label: /^(The |House )/.test(group) ? label : `${group}: ${label}`});

/** @param {string} label @param {Path} path @param {Knob[]} knobs @param {(knob?: Knob) => unknown} [picked] */
export function pathField(label, path, knobs, picked) {
  const knob = knobOf(path, knobs), isTyped = !knob && (path.typed || knobs.length > 0);
  const pick = (/** @type {string} */ value) => {
    Object.assign(path, value === TYPED ? {...filled(path, knobs), typed: true} : {path: value, typed: false, chosen: false});
    picked?.(knobOf(path, knobs));
  };
  return [
    field(label, groupedSelect(knob?.path ?? TYPED, [...knobs.map(entryOf), {value: TYPED, label: 'Type a path…', group: 'Anything else'}], pick), knob?.doc),
    isTyped && field('Path', textBox(path.path, text => Object.assign(path, {path: text, typed: true}), {required: true, placeholder: 'Brin.weapons.sword.damage'}),
      path.typed ? undefined : 'This is not on the menu for these encounters.'),
  ];
}

/** @param {string} value */
const spoken = value => value.replace(/^\+=(?=\D)/, '');

/** @param {Path} path @param {Knob[]} knobs */
function valuesField(path, knobs) {
  const knob = knobOf(path, knobs), {values} = filled(path, knobs);
  const set = (/** @type {string} */ text) => Object.assign(path, {path: knob?.path ?? path.path, values: text, chosen: true});
  if (!knob?.choices) {
    return field('Over', textBox(values, set, {name: 'values', required: Boolean(knob), placeholder: '1..8, or a,b,c'}), knob?.value ? `It is ${knob.value} now.` : undefined);
  }
  const {choices} = knob, on = values.split(',');
  const toggle = (/** @type {string} */ word) => set(choices.filter(each => on.includes(each) !== (each === word)).join() || word);
  return h('.chips.values', {role: 'group', 'aria-label': 'Over'}, choices.map(word => chip(spoken(word), on.includes(word), () => toggle(word), {key: word})));
}

/** @param {string} label @param {ReturnType<typeof newAxis>[]} axes @param {Knob[]} knobs */
export function axisFields(label, axes, knobs) {
  const unused = () => knobs.find(knob => axes.every(axis => [axis, ...axis.with].every(path => filled(path, knobs).path !== knob.path)))?.path ?? '';
  return [
    axes.map((axis, i) => removable(axes, axis, `${label.toLowerCase()} ${i + 1}`,
      pathField(label, axis, knobs), valuesField(axis, knobs),
      axis.with.map(path => removable(axis.with, path, 'what moves with it', pathField('In step with it', path, knobs), valuesField(path, knobs))),
      h('div', button('Move another in step', () => axis.with.push({...newPath(), path: unused()}), '.quiet.slight')))),
    h('div', addButton(axes.length > 0 ? `${label} something else` : `${label} something`, () => axes.push({...newAxis(), path: unused()}))),
  ];
}

/** Some axes as a request takes them. Their blanks are filled in for good, so that a link holds them. @param {ReturnType<typeof newAxis>[]} axes @param {Knob[]} knobs */
export const varyOf = (axes, knobs) => axes.map(axis => [axis, ...axis.with].map(each => {
  const {path, values} = Object.assign(each, filled(each, knobs), {chosen: true});
  return values ? `${path}=${values}` : path;
}).join(' & '));

/** One value of a knob. @param {string} label @param {Knob|undefined} knob @param {string} value @param {(value: string) => unknown} set */
export const valueField = (label, knob, value, set) => field(label, knob?.choices?.includes(value)
  ? select(value, knob.choices.map(word => ({value: word, label: spoken(word)})), set)
  : textBox(value, set, {required: true}));

/** @param {Path[]} changes @param {Knob[]} knobs */
export function changeFields(changes, knobs) {
  const standing = (/** @type {Knob|undefined} */ knob) => knob?.value || knob?.choices?.[0] || '';
  const unused = knobs.find(knob => changes.every(change => change.path !== knob.path));
  return [
    changes.map((change, i) => removable(changes, change, `change ${i + 1}`,
      pathField('Change', change, knobs, knob => Object.assign(change, {values: standing(knob)})),
      valueField('To', knobOf(change, knobs), change.values, values => Object.assign(change, {values})))),
    h('div', addButton('Turn a dial', () => changes.push({...newPath(), path: unused?.path ?? '', typed: !unused, values: standing(unused), chosen: true}))),
  ];
}
