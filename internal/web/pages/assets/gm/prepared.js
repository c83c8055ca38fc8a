// The campaign's prepared encounters, and the controls that their list and their forms share.

import {load} from '../lib/api.js';
import {chip, field, iconButton, textBox} from '../lib/controls.js';
import {h} from '../lib/dom.js';
import {distinct} from '../lib/words.js';

/** @typedef {{name: string, count: number|string, hp: string, hidden?: boolean}} Foe */
/** @typedef {{id: number, group?: string, text: string, title: string, started?: number, fields: Record<string, string>, foes: Foe[], problem?: string}} Prepared */
/** Gives the change to make to a foe, from the foe as it is when the taps before have been dealt with. @typedef {(foe: Foe) => {count?: number, hidden?: boolean}} FoeChange */

let edits = 0;

/** @returns {{pending: boolean, value?: Prepared[], error?: string}} */
export const preparedLoad = () => load('/encounters', edits);

export const prepared = () => preparedLoad().value ?? [];

/** Has the list asked for again. */
export function relist() {
  edits++;
}

/** @param {Prepared} encounter */
export const groupOf = encounter => encounter.group ?? '';

/** The one that follows, in its group, the latest to be started under this title. @param {string} title */
export function preparedAfter(title) {
  const all = prepared(), [played] = all.filter(each => each.started && each.title === title).sort((a, b) => Number(b.started) - Number(a.started));
  const next = played?.group ? all[all.indexOf(played) + 1] : undefined;
  return next?.group === played?.group && !next?.problem ? next : undefined;
}

/** A box for a group's name, with those that there are a tap away. @param {string} group @param {(group: string) => unknown} set */
export function groupPicker(group, set) {
  const groups = distinct(prepared().map(groupOf)).filter(Boolean);
  return h('.stack.group-picker',
    field('Group', textBox(group, set, {placeholder: 'None, or a name such as The barrow', maxlength: 200, autocapitalize: 'sentences'})),
    groups.length > 0 && h('.chips', groups.map(name => chip(name, name === group, () => set(name === group ? '' : name), {key: name}))));
}

/** A foe between buttons for one fewer and one more. The last one stays. @param {Foe} foe @param {(change: FoeChange) => unknown} change */
export function foeCounter({name, count, hp, hidden}, change) {
  const step = (/** @type {number} */ by) => () => change(foe => ({count: Math.max(Number(foe.count) + by, 1)}));
  const fixed = name !== '' && typeof count === 'number';
  return h('.counter', {class: {unrevealed: hidden}},
    fixed && iconButton('minus', `One ${name} fewer`, step(-1), {disabled: count === 1}),
    h('span', h('b', name ? `${count} × ${name}` : 'Not understood'), name && h('small', ` HP ${hp}${hidden ? ', hidden' : ''}`)),
    fixed && iconButton('plus', `One more ${name}`, step(1)));
}
