// A trigger built from menus, or taken from the library by name.

import {iconButton, select, textBox} from '../lib/controls.js';
import {h} from '../lib/dom.js';
import {capital} from '../lib/words.js';
import {controls} from './blanks.js';
import {addButton, append, foldedEntry, listIn, listSection} from './entries.js';
import {among} from './menus.js';
import {picker} from './picker.js';
import {isFaulty, notes, notesOn, within} from './review.js';

/** @typedef {import('../lib/dom.js').Child} Child */
/** @typedef {import('./blanks.js').Blank} Blank */
/** @typedef {import('./menus.js').Ready} Ready */
/** @typedef {import('./review.js').Draft} Draft */
/** @typedef {import('./review.js').Spot} Spot */

/** A test in its parts. `what` is its word, or CHANCE or RESOURCE, which take the rest. @typedef {{lead: string, what: string, n?: string, of?: string, resource?: string}} Test */

const CHANCE = ':chance';
const RESOURCE = ':resource';
const LEADS = [{value: '', label: 'you, or it'}, {value: 'not ', label: 'not'}, {value: 'other ', label: 'the other'}, {value: 'not other ', label: 'the other, not'}];

/** @param {string|Test} test as the server wrote it, or as it has been edited @returns {Test} */
function partsOf(test) {
  if (typeof test !== 'string') return test;
  const [, lead = '', what = ''] = /^((?:not )?(?:other )?)(.*)$/.exec(test) ?? [];
  const [, n, of, resource] = /^(\d+) (?:in (\d+)|(.+))$/.exec(what) ?? [];
  return n ? {lead, what: of ? CHANCE : RESOURCE, n, of, resource} : {lead, what};
}

/** A test as the server reads it. @param {string|Test} test */
export function testText(test) {
  const {lead, what, n = '', of = '', resource = ''} = partsOf(test);
  return lead + ({[CHANCE]: `${n} in ${of}`, [RESOURCE]: resource.trim() && `${n} ${resource}`}[what] ?? what).trim();
}

/** @param {(string|Test)[]} tests @param {number} i @param {Spot} at */
function testRow(tests, i, at) {
  const test = partsOf(tests[i]), {menus} = at, called = `test ${i + 1}`;
  /** @param {Partial<Test>} change */
  const set = change => tests.splice(i, 1, {...test, ...change});
  /** @param {string} what */
  const pick = what => set({what, ...what === CHANCE && {n: '2', of: '6'}, ...what === RESOURCE && {n: '1', resource: menus.resources[0]}});
  /** @param {'n'|'of'|'resource'} part @param {string} label @param {object} props */
  const box = (part, label, props) => textBox(test[part], to => set({[part]: to}), {key: part, 'aria-label': `${label} of ${called}`, ...props});
  const number = {inputmode: 'numeric', class: {number: true}};
  /** @type {Record<string, string[]>} */
  const groups = {'How things stand': menus.tests, 'Has the condition': menus.conditions, 'The damage is': menus.types};
  const isListed = [CHANCE, RESOURCE, ...Object.values(groups).flat()].includes(test.what);
  /** @param {string} value */
  const option = (value, label = value) => h('option', {key: value, value}, label);
  return [h('.test-row', h('span.joiner', i === 0 ? 'if' : 'and'),
    select(test.lead, LEADS, lead => set({lead}), {'aria-label': `Subject of ${called}`}),
    h('select', {value: test.what, 'aria-label': capital(called), 'aria-invalid': isFaulty(at), oninput: (/** @type {{target: HTMLSelectElement}} */ event) => pick(event.target.value)},
      !isListed && option(test.what),
      Object.entries(groups).map(([label, words]) => words.length > 0 && h('optgroup', {key: label, label}, words.map(word => option(word)))),
      h('optgroup', {label: 'By number'}, option(CHANCE, 'a chance of'), option(RESOURCE, 'has at least'))),
    test.what === CHANCE && h('.test-numbers', box('n', 'Chance', number), 'in', box('of', 'Die', number)),
    test.what === RESOURCE && h('.test-numbers', box('n', 'Amount', number), box('resource', 'Resource', {list: 'resources', placeholder: 'ki'})),
    iconButton('close', `Remove ${called}`, () => tests.splice(i, 1))), notes(at)];
}

/** @param {Draft} trigger @param {Spot} at */
function testList(trigger, at) {
  const tests = /** @type {(string|Test)[]} */ (trigger.if ?? []);
  return listSection('Only if', tests.map((_, i) => testRow(tests, i, within(at, i))),
    addButton('Add test', () => Object.assign(trigger, {if: [...tests, at.menus.tests[0]]})), notes(at));
}

/** @param {Draft} trigger @param {Spot} at @param {string[]} [moments] those that it can have where it is @returns {Child} */
export function triggerFields(trigger, at, moments) {
  const blanks = at.menus.fields.trigger.map(blank => blank.name === 'when' && moments ? {...blank, choices: moments} : blank);
  /** @param {string[]} names */
  const line = names => [h('.fields.trigger-line', controls(among(blanks, names), trigger, {brief: true, at, siblings: blanks})), notesOn(at, among(blanks, names))];
  const hasEffects = listIn(trigger, 'effects').length > 0 || trigger.to !== undefined;
  return [
    line(['name', 'when', 'modify', 'side']),
    testList(trigger, within(at, 'if')),
    controls(among(blanks, ['effects']), trigger, {at}),
    line([hasEffects ? 'to' : '', 'uses', trigger.uses || trigger.per ? 'per' : '', 'ask']),
    controls(among(blanks, ['text']), trigger, {at}),
  ];
}

/** @param {object} owner stands for the list that it adds to @param {Ready[]} ready @param {(trigger: Draft) => unknown} take */
export const library = (owner, ready, take) => picker(owner, 'Ready triggers…',
  ready.map(({trigger, sentence}) => ({name: trigger.name, detail: sentence, take: () => take(structuredClone(trigger))})),
  'These are fray’s own. Add one, then change its numbers as you like.');

/** @param {string[]} moments @returns {Draft} */
export const newTrigger = moments => ({when: moments.find(moment => moment === 'hit') ?? moments[0]});

/** @param {Blank} blank @param {Draft} draft @param {Spot} at the list's @returns {Child} */
export function triggers({name, choices, doc}, draft, at) {
  const entries = listIn(draft, name), {fields, ready} = at.menus, moments = choices ?? among(fields.trigger, ['when'])[0].choices ?? [];
  const shelf = library(draft, ready.filter(each => moments.includes(each.trigger.when)), trigger => append(draft, name, trigger));
  return listSection('Triggers',
    entries.map((trigger, i) => foldedEntry(entries, i, 'trigger', within(at, i), fields.trigger, () => triggerFields(trigger, within(at, i), moments))),
    [addButton('Add trigger', () => append(draft, name, newTrigger(moments)), {title: doc}), shelf.button], [shelf.panel, notes(at)]);
}
