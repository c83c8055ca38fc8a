// The lab's questions: the fields of each, and what each adds to the request.

import {button, field, oneOf, textBox} from '../lib/controls.js';
import {h} from '../lib/dom.js';
import {aimFields, aimText} from './lab-aims.js';
import {newSubject} from './lab-draft.js';
import {addButton, axisFields, filled, pathField, removable, varyOf} from './lab-knobs.js';
import {fileBox, restField, settled, subjectPicker} from './lab-subject.js';

/** @typedef {import('./lab-draft.js').Draft} Draft */
/** @typedef {import('./lab-draft.js').Host} Host */
/** @typedef {import('./lab-draft.js').Menus} Menus */
/**
 * @typedef {object} Question
 * @property {string} label
 * @property {string} asks
 * @property {'one'|'several'|'named'} [encounters] those that it is asked of. Named ones are played as they are.
 * @property {(draft: Draft, menus: Menus, host: Host) => import('../lib/dom.js').Child} [fields]
 * @property {(draft: Draft, menus: Menus, host: Host) => object} [request]
 */

/** @param {Menus} menus */
const seekable = menus => menus.knobs.filter(knob => knob.number);

/** @type {Record<string, Question>} */
export const QUESTIONS = {
  sim: {label: 'Report', asks: 'How does this fight tend to go, who falls, and to what? The report tells three sample fights too.', encounters: 'one'},
  sweep: {
    label: 'Sweep',
    asks: 'What difference does a number, an option or a tactic make, in one fight or across many? Every row is played on the same dice.',
    encounters: 'several',
    fields: (draft, {knobs}) => axisFields('Vary', draft.axes, knobs),
    request: (draft, {knobs}) => ({vary: varyOf(draft.axes, knobs)}),
  },
  balance: {
    label: 'Balance',
    asks: 'How many foes, or how much HP, gives the odds that you want?',
    encounters: 'one',
    fields: (draft, menus) => [
      pathField('Find the value of', draft.sought, seekable(menus)),
      oneOf('That makes the chance that', draft.goal, [{value: 'win', label: 'the party wins'}, {value: 'death', label: 'a character dies'}], goal => Object.assign(draft, {goal})),
      field('Come to, in per cent', textBox(draft.percent, percent => Object.assign(draft, {percent}),
        {name: 'percent', inputmode: 'decimal', required: true, pattern: ' *(100|[0-9]{1,2}([.,][0-9]+)?) *%? *'})),
    ],
    request(draft, menus) {
      draft.sought.path = filled(draft.sought, seekable(menus)).path;
      return {vary: [draft.sought.path], [draft.goal === 'death' ? 'death' : 'win']: Number.parseFloat(draft.percent.replace(',', '.')) / 100};
    },
  },
  tune: {
    label: 'Tune',
    asks: 'What is the smallest change that meets all your aims, in every encounter? Whatever it may change can also be left as it is.',
    encounters: 'several',
    fields: (draft, menus) => [aimFields(draft.aims, menus.knobs, menus.encounters.length > 1), axisFields('Let it change', draft.free, menus.knobs)],
    request: (draft, {knobs}) => ({vary: varyOf(draft.free, knobs), aim: draft.aims.map(aimText)}),
  },
  day: {
    label: 'Day',
    asks: 'What does an adventuring day cost, fight after fight?',
    encounters: 'one',
    fields: ({subject, later}, _, host) => [
      host.sourcesOf(subject).length > 1 && restField('Between its fights, a rest', subject),
      later.map((stage, i) => removable(later, stage, `fight ${i + 2}`, restField('Then a rest', stage), subjectPicker(host, `Fight ${i + 2}`, stage, false))),
      h('div', addButton('Add a fight', () => later.push(newSubject()))),
    ],
    request: ({subject, later}, _, host) => ({rests: [subject, ...later].flatMap(stage => host.sourcesOf(settled(host, stage)).map(() => stage.rest)).slice(1)}),
  },
  study: {
    label: 'Study',
    asks: 'Write up your own experiments. This is Markdown, and fray fills in the figures, tables and charts.',
    encounters: 'named',
    fields: (draft, menus) => [
      fileBox('The study', draft.study, study => Object.assign(draft, {study}), {rows: 16, placeholder: menus.starter}),
      !draft.study && h('div', button('Start from this sample', () => Object.assign(draft, {study: menus.starter}))),
    ],
    request: (draft, menus) => ({study: Object.assign(draft, {study: draft.study || menus.starter}).study}),
  },
  dice: {
    label: 'Dice',
    asks: 'What are the exact odds of a roll, or that one roll beats another?',
    fields: draft => field('Dice', textBox(draft.dice, dice => Object.assign(draft, {dice}), {required: true}), 'Such as 4d6dl1, d6!, 5d10cs>=8 or d20adv+3 > d20+5.'),
    request: ({dice}) => ({dice}),
  },
};
