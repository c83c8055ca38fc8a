// The lab's four questions: the fields of each, and what each adds to the request.

import {button, field, iconButton, oneOf, select, suggestions, textBox} from '../lib/controls.js';
import {h} from '../lib/dom.js';
import {icon} from '../lib/icons.js';
import {ruleSet, ruleSets} from './catalogue.js';
import {encounterOf, foeNames, rulesOf, subjectPicker} from './lab-subject.js';

/** @typedef {import('./lab-subject.js').Subject} Subject */

/** What is worth varying in an encounter, each with values to start from. @param {Subject} subject @returns {Map<string, string>} */
function knobs(subject) {
  const set = ruleSet(rulesOf(subject)), tactics = set.sheet.find(blank => blank.name === 'tactics').fields;
  return new Map(/** @type {[string, string][]} */ ([
    ...foeNames(subject).flatMap(name => [[`${name}.count`, '1..8'], [`${name}.hp`, '4..20:4']]),
    ['foes.count', '1..8'], ['foes.hp', '4..20:4'], ['rules', ruleSets().map(each => each.name).join()],
    ...set.options.map(option => [option.key, option.values?.join() ?? '']),
    ...tactics.filter(blank => blank.choices).map(blank => [`party.tactics.${blank.name}`, blank.choices.join()]),
  ]));
}

/** @typedef {{path?: string, values?: string}} Axis */

/** An axis with its blanks filled in, so that a question can be run at once. @param {Axis} axis @param {Subject} subject */
function filled(axis, subject) {
  const known = knobs(subject), path = axis.path ?? known.keys().next().value;
  return {path, values: axis.values ?? known.get(path) ?? ''};
}

/** @param {string} label @param {Axis} axis @param {Subject} subject @param {boolean} required */
function pathField(label, axis, subject, required) {
  const set = path => Object.assign(axis, {path}, knobs(subject).has(path) && {values: undefined});
  return field(label, textBox(filled(axis, subject).path, set, {list: 'knobs', name: 'path', required}));
}

const knobList = subject => suggestions('knobs', [...knobs(subject).keys()]);

/** @type {Axis[]} */
const axes = [{}, {path: ''}];
/** @type {Axis & {goal: string, percent: string}} */
const aim = {goal: 'win', percent: '75'};
/** @type {(Subject & {rest?: string})[]} */
const later = [{}];

/** @type {Record<string, {label: string, asks: string, fields?: (subject: Subject) => import('../lib/dom.js').Child, request?: (subject: Subject) => object}>} */
export const QUESTIONS = {
  sim: {label: 'Report', asks: 'How does this fight tend to go, who falls, and to what?'},
  sweep: {
    label: 'Sweep',
    asks: 'What difference does a number, an option or a tactic make? Every row is played on the same dice.',
    fields: subject => [
      axes.map((axis, i) => h('.fields.axis',
        pathField(i === 0 ? 'Vary' : 'And (optional)', axis, subject, i === 0),
        field('Over', textBox(filled(axis, subject).values, text => axis.values = text, {name: 'values', placeholder: '1..8, or a,b,c'})))),
      knobList(subject),
    ],
    request: subject => ({
      vary: axes.map(axis => filled(axis, subject)).filter(({path}) => path.trim()).map(({path, values}) => [path.trim(), values.trim()].filter(Boolean).join('=')),
    }),
  },
  balance: {
    label: 'Balance',
    asks: 'How many foes, or how much HP, gives the odds that you want?',
    fields: subject => [
      pathField('Find the value of', aim, subject, true), knobList(subject),
      oneOf('That makes the chance that', aim.goal, [{value: 'win', label: 'the party wins'}, {value: 'death', label: 'a character dies'}], goal => aim.goal = goal),
      field('Come to, in per cent', textBox(aim.percent, text => aim.percent = text, {name: 'percent', inputmode: 'decimal', required: true, pattern: ' *(100|[0-9]{1,2}([.,][0-9]+)?) *%? *'})),
    ],
    request: subject => ({vary: [filled(aim, subject).path.trim()], [aim.goal]: parseFloat(aim.percent.replace(',', '.')) / 100}),
  },
  day: {
    label: 'Day',
    asks: 'What does an adventuring day cost, fight after fight?',
    fields: subject => [
      later.map((stage, i) => h('.record',
        h('.stack',
          field('Then a rest', select(stage.rest ?? 'short', ['none', ...ruleSet(rulesOf(subject)).rests], rest => stage.rest = rest)),
          subjectPicker(`Fight ${i + 2}`, stage, false)),
        later.length > 1 && iconButton('close', `Remove fight ${i + 2}`, () => later.splice(i, 1)))),
      h('div', button([icon('plus'), 'Add a fight'], () => later.push({}))),
    ],
    request: () => ({then: later.map(encounterOf), rests: later.map(stage => stage.rest ?? 'short')}),
  },
};
