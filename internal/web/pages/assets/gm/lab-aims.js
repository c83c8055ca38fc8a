// The aims of a tuning, built from menus.

import {checkBox, field, select, textBox} from '../lib/controls.js';
import {h} from '../lib/dom.js';
import {newAim} from './lab-draft.js';
import {addButton, entryOf, groupedSelect, removable, valueField} from './lab-knobs.js';

/** @typedef {import('./lab-draft.js').Aim} Aim */
/** @typedef {import('./lab-draft.js').Knob} Knob */

const MEASURES = [
  {value: 'death', label: 'The risk of a death', isChance: true}, {value: 'win', label: 'The party’s wins', isChance: true},
  {value: 'down', label: 'The risk of a PC down', isChance: true}, {value: 'draw', label: 'Draws', isChance: true},
  {value: 'rounds', label: 'Rounds'}, {value: 'attacks', label: 'Attacks'}, {value: 'pcs_dead', label: 'PCs dead'},
];

const TESTS = [
  {value: 'under', label: 'under'}, {value: 'over', label: 'over'}, {value: 'between', label: 'between'},
  {value: 'near', label: 'much the same for two choices'}, {value: 'typed', label: 'as I type it…'},
];

/** @param {Aim} aim */
const isChance = aim => MEASURES.some(measure => measure.value === aim.measure && measure.isChance);

/** An aim as a request takes it. @param {Aim} aim */
export function aimText(aim) {
  const [a, b] = [aim.a, aim.b].map(text => text.replace(',', '.').replace(/[ %]/g, '') + (isChance(aim) ? '%' : ''));
  const figure = (/** @type {string} */ value) => `${aim.measure}(${aim.path}=${value})`;
  /** @type {Record<string, string>} */
  const texts = {
    under: `${aim.measure} < ${a}`, over: `${aim.measure} > ${a}`, between: `${aim.measure} ${a}..${b}`, near: `${figure(aim.one)} within ${a} of ${figure(aim.other)}`,
  };
  return aim.test === 'typed' ? aim.text : `${aim.mean ? 'mean ' : ''}${texts[aim.test]}`;
}

/** @param {Aim} aim @param {Knob|undefined} knob */
function compare(aim, knob) {
  const values = knob?.choices ?? [knob?.value ?? '', ''];
  Object.assign(aim, {path: knob?.path ?? '', one: values.at(-1), other: values[0]});
}

/** @param {Aim} aim @param {Knob[]} knobs @param {boolean} several whether there are several encounters */
function fieldsOf(aim, knobs, several) {
  const unit = isChance(aim) ? ', in per cent' : '', knob = knobs.find(each => each.path === aim.path);
  /** @param {string} label @param {'a'|'b'} key */
  const amount = (label, key) => field(label, textBox(aim[key], text => Object.assign(aim, {[key]: text}), {inputmode: 'decimal', required: true}));
  const setTest = (/** @type {string} */ test) => {
    if (test === 'typed') aim.text = aimText(aim);
    if (test === 'near') compare(Object.assign(aim, {a: '5'}), knobs.find(each => each.path === 'party.tactics.defend') ?? knobs.find(each => each.choices));
    aim.test = test;
  };
  return [
    aim.test !== 'typed' && field('Aim', select(aim.measure, MEASURES, measure => Object.assign(aim, {measure}))),
    field('To be', select(aim.test, TESTS, setTest)),
    ['under', 'over'].includes(aim.test) && amount(`Limit${unit}`, 'a'),
    aim.test === 'between' && h('.fields.pair', amount(`From${unit}`, 'a'), amount('Up to', 'b')),
    aim.test === 'near' && [
      field('The choice', groupedSelect(aim.path, [...knobs.map(entryOf), ...knob ? [] : [{value: aim.path, label: aim.path, group: 'Not on the menu'}]],
        path => compare(aim, knobs.find(each => each.path === path)))),
      h('.fields.pair', valueField('One', knob, aim.one, one => Object.assign(aim, {one})), valueField('The other', knob, aim.other, other => Object.assign(aim, {other}))),
      amount(isChance(aim) ? 'Within, in points' : 'Within', 'a'),
    ],
    aim.test === 'typed'
      ? field('Aim, as text', textBox(aim.text, text => Object.assign(aim, {text}), {required: true}))
      : (several || aim.mean) && checkBox('Only on average', aim.mean, mean => Object.assign(aim, {mean})),
  ];
}

/** @param {Aim[]} aims @param {Knob[]} knobs @param {boolean} several */
export const aimFields = (aims, knobs, several) => [
  aims.map((aim, i) => removable(aims, aim, `aim ${i + 1}`, fieldsOf(aim, knobs, several))),
  h('div', addButton('Add an aim', () => aims.push({...newAim(), measure: 'rounds', test: 'between', a: '3', b: '5'}))),
];
