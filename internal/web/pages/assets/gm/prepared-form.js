// The form for a prepared encounter. The server makes each change on the encounter's text, which can be edited too.

import {call} from '../lib/api.js';
import {button, checkBox, field, fold, iconButton, problem, tabs, textArea, textBox, withCode} from '../lib/controls.js';
import {h} from '../lib/dom.js';
import {task} from '../lib/task.js';
import {controls} from './blanks.js';
import {ruleSet, ruleSets, ruleSetWith, rulesPicker, usualRules} from './catalogue.js';
import {foesBox} from './foes-box.js';
import {chances, forecast} from './forecast.js';
import {defineForm} from './forms.js';
import {partPickers} from './parts.js';
import {foeCounter, groupOf, groupPicker, relist} from './prepared.js';

/** @typedef {import('./forms.js').Form} Form */
/** @typedef {import('./prepared.js').Prepared} Prepared */
/**
 * @typedef {object} Typed
 * @property {string} view
 * @property {string} text
 * @property {import('./prepared.js').Foe[]} foes those that the text lists
 * @property {Record<string, string>} fields to be written into the text
 * @property {string} adding foes in English, to be added to it
 * @property {string} group
 */

const VIEWS = [{value: 'form', label: 'Form'}, {value: 'text', label: 'Text'}];
/** A picker forgets a field that goes back to the usual, and the text must then lose it. */
const USUAL = {surprise: '', distance: '', turns: '', harm: ''};

/** @param {Form} form */
const typedIn = form => /** @type {Typed} */ (form.typed);

/** The text, with what the form has yet to make of it. @param {Typed} typed */
const draftOf = ({view, text, fields, adding}) => view === 'text' ? {text} : {text, edit: {fields: {...USUAL, ...fields}, add: adding}};

/** Changes are made one after another, each on the text that the last one left. */
const changing = task((/** @type {() => unknown} */ change) => change());

/** @param {Typed} typed @param {object} [edit] @returns {Promise<Prepared>} */
async function rework(typed, edit) {
  const read = await call('POST', '/encounters/preview', {text: typed.text, edit});
  Object.assign(typed, {text: read.text, foes: read.foes});
  return read;
}

/** Writes all that the form holds into the text. @param {Typed} typed */
async function settle(typed) {
  const {adding} = typed, read = await rework(typed, draftOf(typed).edit);
  if (typed.adding === adding) typed.adding = '';
  return read;
}

/** @param {Typed} typed @param {string} rules */
function foeFields(typed, rules) {
  const add = () => changing.queue(() => settle(typed));
  const typing = (/** @type {string} */ text) => {
    [typed.adding, changing.problem] = [text, ''];
  };
  const addOnEnter = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== 'Enter') return undefined;
    event.preventDefault();
    return add();
  };
  const row = (/** @type {import('./prepared.js').Foe} */ foe, /** @type {number} */ place) => {
    const listed = typed.foes.length;
    const change = (/** @type {import('./prepared.js').FoeChange} */ how) =>
      changing.queue(() => typed.foes.length >= listed && rework(typed, {foe: {place, ...how(typed.foes[place])}})); // a double tap removes one
    return h('li.row', h('.grow', foeCounter(foe, change)),
      foe.name && checkBox('Hidden', foe.hidden, hidden => change(() => ({hidden})), undefined, {'aria-label': `${foe.name} is hidden`}),
      iconButton('bin', `Remove ${foe.name}`, () => change(() => ({count: 0}))));
  };
  return [
    typed.foes.length > 0 && h('section', h('h3', 'Foes'), h('ul.rows', typed.foes.map(row))),
    h('.adding',
      foesBox('Add foes', rules, typed.adding, typing, {onkeypress: addOnEnter, required: typed.foes.length === 0, autofocus: typed.foes.length === 0, placeholder: '6 goblins and a hidden ogre'}),
      button('Add', add, '', {disabled: !typed.adding.trim()})),
  ];
}

/** @param {Typed} typed @param {import('../lib/dom.js').Child} remarks on the foes */
function formFields(typed, remarks) {
  const {fields} = typed, {name: rules, options} = ruleSet(fields.rules) ?? ruleSets()[0];
  const parts = Object.fromEntries(['turns', 'harm'].filter(key => fields[key]).map(key => [key, fields[key]]));
  const setRules = (/** @type {string} */ picked) => {
    fields.rules = picked;
    return changing.queue(() => rework(typed, {fields}));
  };
  return [
    h('.fields.pair',
      field('Title', textBox(fields.title, title => Object.assign(fields, {title}), {maxlength: 200, autocapitalize: 'sentences'}), 'Players see it once the fight starts.'),
      groupPicker(typed.group, group => Object.assign(typed, {group}))),
    foeFields(typed, rules),
    remarks,
    field('Your notes', textArea(fields.notes, notes => Object.assign(fields, {notes}), {rows: 2, class: {prose: true}})),
    fold('Rules, surprise and distance', rulesPicker(rules, setRules),
      h('.fields.wide-fields', partPickers(options, fields, 'The campaign’s'), controls(ruleSetWith(rules, parts).outset, fields))),
  ];
}

/** @param {Typed} typed */
function forecastOf(typed) {
  if (typed.view === 'form' && typed.foes.length === 0 && !typed.adding.trim()) return {stale: false};
  return forecast('form', draftOf({...typed, fields: {...typed.fields, title: '', notes: ''}}));
}

/** @param {Form} form */
function fieldsOf(form) {
  const typed = typedIn(form), latest = forecastOf(typed);
  const show = (/** @type {string} */ view) => changing.queue(async () => {
    const {fields} = await settle(typed);
    Object.assign(typed, {view, fields});
  });
  const remarks = h('.stack',
    problem(changing.problem),
    latest.error && !changing.problem && h('p.warning', withCode(latest.error)),
    latest.value?.notes?.map(note => h('small', withCode(note))));
  return h('.stack', {'aria-busy': changing.busy},
    tabs('How to edit it', typed.view, VIEWS, show),
    typed.view === 'form' ? formFields(typed, remarks) : [
      field('The encounter file', textArea(typed.text, text => Object.assign(typed, {text}), {rows: 12}), 'It needs no party, and may name your characters and creatures.'),
      remarks,
      groupPicker(typed.group, group => Object.assign(typed, {group})),
    ]);
}

const open = defineForm('prepared', {
  fields: fieldsOf,
  tools: form => chances(forecastOf(typedIn(form))),
  entered: form => ({...draftOf(typedIn(form)), group: typedIn(form).group}),
  async save(form, _, {overwrite}) {
    await changing.queue(() => undefined);
    const typed = typedIn(form), body = {...draftOf(typed), group: typed.group};
    await (form.path ? call('PUT', form.path, {...body, was: overwrite ? undefined : form.sheet?.text}) : call('POST', '/encounters', body));
    relist();
  },
});

/** @param {string} subject @param {string} title @param {Typed} typed @param {Partial<Form>} [saved] */
function openForm(subject, title, typed, saved = {}) {
  changing.problem = '';
  open({subject, title, rules: '', typed, ...saved});
}

/** @param {string} group */
export const newEncounter = group => openForm(`new ${group}`, 'A new encounter', {view: 'form', text: '', foes: [], fields: {rules: usualRules()}, adding: '', group});

/** One that can't be read opens at its text. @param {Prepared} encounter */
export function editEncounter(encounter) {
  const {id, title, text, foes, fields} = encounter;
  openForm(String(id), title, {view: encounter.problem ? 'text' : 'form', text, foes, fields, adding: '', group: groupOf(encounter)}, {path: `/encounters/${id}`, sheet: {text}});
}
