// Picking an encounter for the lab.

import {checkBox, field, fileButton, select, textArea} from '../lib/controls.js';
import {h} from '../lib/dom.js';
import {characters, examples, usualRules} from './catalogue.js';
import {foeLines, foesBox} from './foes-box.js';

const TYPED = ':typed';
const FILE = ':file';

/** @typedef {{from?: string, foes?: string, text?: string, ours?: boolean}} Subject */

/** @param {Subject} subject */
const fromOf = subject => subject.from ?? examples()[0].name;

/** @param {Subject} subject */
const exampleOf = subject => examples().find(example => example.name === fromOf(subject));

/** @param {Subject} subject */
export const rulesOf = subject => exampleOf(subject)?.rules ?? usualRules();

/** The names of the foes, as far as they are known without reading a file. @param {Subject} subject */
export const foeNames = subject => exampleOf(subject)?.foes.map(foe => foe.name) ?? [];

/** The subject as the API takes it. @param {Subject} subject */
export function encounterOf(subject) {
  switch (fromOf(subject)) {
    case TYPED: return {foes: foeLines(subject.foes ?? ''), party: 'campaign', rules: usualRules()};
    case FILE: return {encounter: subject.text, party: subject.ours ? 'campaign' : 'guests'};
    default: return {example: fromOf(subject), party: subject.ours ? 'campaign' : 'guests'};
  }
}

/** @param {string} label @param {Subject} subject @param {boolean} withParty whether its party is used */
export function subjectPicker(label, subject, withParty) {
  const from = fromOf(subject), hasParty = characters().some(character => character.present);
  const choices = [
    ...examples().map(example => ({value: example.name, label: example.title})),
    {value: TYPED, label: withParty ? 'Your party against foes that you name…' : 'Foes that you name…'}, {value: FILE, label: 'An encounter file…'},
  ];
  return h('.stack',
    field(label, select(from, choices, picked => subject.from = picked)),
    from === TYPED && foesBox('Foes', usualRules(), subject.foes ?? '', text => subject.foes = text, {required: true}),
    from === FILE && [
      textArea(subject.text, text => subject.text = text, {rows: 6, required: true, 'aria-label': `${label}: the file’s text`}),
      h('.chips', fileButton('Open a file…', async ([file]) => subject.text = await file.text())),
    ],
    withParty && hasParty && from !== TYPED && checkBox('With your party, as it stands', subject.ours, on => subject.ours = on));
}
