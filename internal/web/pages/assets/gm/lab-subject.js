// Picking encounters for the lab.

import {field, fileButton, select, textArea} from '../lib/controls.js';
import {h} from '../lib/dom.js';
import {FILE, newSubject} from './lab-draft.js';
import {addButton, groupedSelect, removable} from './lab-knobs.js';

/** @typedef {import('./lab-draft.js').Subject} Subject */
/** @typedef {import('./lab-draft.js').Host} Host */

/** A subject with its blank filled in. @param {Host} host @param {Subject} subject */
export const settled = (host, subject) => Object.assign(subject, {from: subject.from || host.encounters()[0].value});

/** A box for a file's text, with a button that opens one. @param {string} label @param {string} text @param {(text: string) => unknown} set */
export const fileBox = (label, text, set, props = {}) => [
  field(label, textArea(text, set, {rows: 8, wrap: 'off', ...props})),
  h('.chips', fileButton('Open a file…', async ([file]) => set(await file.text()))),
];

/** @param {Host} host @param {string} label @param {Subject} subject @param {boolean} withParty whether its party is used @param {() => unknown} [picked] */
export function subjectPicker(host, label, subject, withParty, picked) {
  const {from} = settled(host, subject), entries = [...host.encounters(), {value: FILE, label: 'An encounter file…', group: 'Your own'}];
  if (!entries.some(entry => entry.value === from)) entries.push({value: from, label: `${from} (not here)`, group: 'Missing'});
  return h('.stack',
    field(label, groupedSelect(from, entries, value => {
      subject.from = value;
      picked?.();
    })),
    from === FILE && fileBox('The file’s text', subject.text, text => Object.assign(subject, {text}), {required: true}),
    host.subjectFields(subject, withParty));
}

/** More encounters to ask the same of. @param {Host} host @param {import('./lab-draft.js').Draft} draft */
export function moreSubjects(host, {subject, also}) {
  const add = () => also.push({...newSubject(), from: host.encounters().find(entry => [subject, ...also].every(each => each.from !== entry.value))?.value ?? FILE});
  return [
    also.map((each, i) => removable(also, each, `encounter ${i + 2}`, subjectPicker(host, `Encounter ${i + 2}`, each, true))),
    h('div', addButton('Add an encounter', add)),
  ];
}

/** @param {string} label @param {Subject} subject */
export const restField = (label, subject) => field(label, select(subject.rest, ['none', 'short', 'daily', 'long'], rest => Object.assign(subject, {rest})));
