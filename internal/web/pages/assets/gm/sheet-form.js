// The forms for a sheet's base values, and for the harm that it carries.

import {call} from '../lib/api.js';
import {button, fold, suggestions} from '../lib/controls.js';
import {h} from '../lib/dom.js';
import {distinct} from '../lib/words.js';
import {controls, tidy} from './blanks.js';
import {ruleSet, rulesTitle, summonable} from './catalogue.js';
import {bySize, holdsAny, pairsOf} from './entries.js';
import {defineForm} from './forms.js';
import {among, besides, menusOf} from './menus.js';
import {notesOn, notesOnceFilled, review, wholeForm} from './review.js';

/** @typedef {import('./forms.js').Form} Form */

const FIRST = ['name', 'hp', 'armor', 'morale'];
const SCORES = ['str', 'dex', 'con', 'int', 'wis', 'cha'];
/** A creature has these among the rest. */
const CALLING = ['class', 'level', 'xp', 'gold', 'capacity'];
const LISTS = ['weapons', 'triggers', 'powers', 'items', 'resources'];
const MAGIC = ['magic_dice', 'mishaps', 'dooms'];
/** These belong to an encounter, to the other form or to the importer. */
const ELSEWHERE = ['count', 'hidden', 'current', 'source'];
/** What the form of a new character starts with, where the rules have such a field. */
const STARTING_KIT = {rations: 3};
/** The lists whose entries keep what they have spent when they are renamed. In a form each remembers its `origin`. */
const RENAMABLE = ['weapons', 'powers'];

/** A sheet in a fight is under that fight's parts and house rules, and any other under the campaign's. @param {Form} form */
const inForce = form => form.inForce ?? ruleSet(form.rules);

/** @param {Form} form */
const menusFor = form => menusOf(inForce(form), {resources: pairsOf(form.typed.resources).map(([name]) => name).filter(Boolean), creatures: summonable(form.rules)});

/** The server's blanks, as this form shows them. @param {Form} form @param {import('./menus.js').Menus} menus */
const sheetBlanks = (form, menus) => menus.fields.creature.map(blank => blank.name === 'name' && form.isCharacter ? {...blank, example: 'Brin'} : blank);

/** What follows a weapon that is renamed is left out, since it has the old name until it is saved. @param {Form} form */
function reviewOf(form) {
  const {current, routine, ...sheet} = enteredSheet(form).sheet;
  return review(form, '/review', {rules: form.rules, fight: form.fight, was: form.sheet, sheet: String(routine) === String(form.sheet?.routine) ? sheet : {...sheet, routine}});
}

/** @param {{rules: string, isCharacter?: boolean}} form */
const kitOf = form => inForce(form).sheet.map(blank => blank.name).filter(name => form.isCharacter && Object.hasOwn(STARTING_KIT, name));

/** @param {Form} form */
function sheetFields(form) {
  const {rules, typed: draft, isCharacter} = form, menus = menusFor(form), blanks = sheetBlanks(form, menus);
  const {remarks, stale} = reviewOf(form), at = wholeForm(remarks, menus);
  const first = [...FIRST, ...kitOf(form)], calling = isCharacter ? CALLING : [], magic = among(blanks, MAGIC);
  const rest = besides(blanks, [...first, ...calling, ...SCORES, ...LISTS, ...MAGIC, 'notes', ...ELSEWHERE]);
  const line = (classes, names) => names.length > 0 && [h(`.fields.${classes}`, {key: names[0]}, controls(among(blanks, names), draft, {brief: true, at})), notesOn(at, among(blanks, names))];
  return h('.stack.editor', {'aria-busy': stale},
    h('p.soft', `For ${inForce(form).mix ?? rulesTitle(rules)}. Only the name and HP are needed; HP may be dice.`),
    line('first-fields', first), line('first-fields', calling), line('score-fields', SCORES),
    h('small', among(blanks, SCORES)[0]?.doc.replace(/^\w+:/, 'Each is')),
    controls(among(blanks, LISTS), draft, {at}),
    controls(among(blanks, ['notes']), draft, {brief: true, at}),
    h('details.fold', {open: holdsAny(magic, form.sheet ?? {})}, h('summary', 'Magic dice, mishaps and dooms'), h('.fields.wide-fields', controls(magic, draft, {at}))),
    fold('Shield, defences, tactics and the rest', h('.fields.wide-fields', controls(bySize(rest), draft, {at}))),
    notesOnceFilled(at, blanks, draft),
    draft.source && fold('The text that it was imported from', h('pre', draft.source)),
    suggestions('damage-types', menus.types), suggestions('resources', menus.resources));
}

/** @param {Form} form */
function enteredSheet(form) {
  const menus = menusFor(form), sheet = tidy(sheetBlanks(form, menus), form.typed, menus), origins = {};
  for (const list of RENAMABLE.filter(name => sheet[name])) {
    origins[list] = sheet[list].map(({origin = -1}) => origin);
    sheet[list] = sheet[list].map(({origin, ...entry}) => entry);
  }
  return {sheet, origins};
}

/**
 * Defines a form for base values, and returns what opens one. `save` gets the body of a PUT that saves only what was changed.
 * @param {string} name @param {(form: Form, edit: {sheet: any, was: any, origins: any, overwrite?: boolean}, consent: import('../lib/clash.js').Consent) => unknown} save
 * @param {import('./forms.js').Kind['removal']} [removal] @returns {(form: Omit<Form, 'kind'|'typed'|'untouched'>) => void}
 */
export function sheetForm(name, save, removal) {
  const open = defineForm(name, {
    fields: sheetFields, entered: enteredSheet, removal,
    save: (form, entered, consent) => save(form, {...entered, was: form.sheet, overwrite: consent.overwrite}, consent),
  });
  return form => {
    const typed = structuredClone(form.sheet) ?? Object.fromEntries(kitOf(form).map(each => [each, STARTING_KIT[each]]));
    RENAMABLE.forEach(list => typed[list]?.forEach((entry, i) => entry.origin = i));
    open({...form, typed});
  };
}

/** @param {Form} form */
function harmBlanks({rules, sheet}) {
  const limited = (list, limit) => (list ?? []).filter(each => each[limit] !== undefined).map(each => each.name);
  const spendable = {ammo_spent: limited(sheet.weapons, 'ammo'), uses_spent: [sheet, ...sheet.items ?? []].flatMap(holder => limited(holder.powers, 'uses'))};
  const held = [...sheet.weapons ?? [], ...sheet.items ?? []].flatMap(holder => limited(holder.triggers, 'uses').map(name => `${holder.name}: ${name}`));
  spendable.triggers_spent = distinct([...limited(sheet.triggers, 'uses'), ...held, ...Object.keys(sheet.current?.triggers_spent ?? {})]);
  spendable.resources_spent = Object.keys(sheet.resources ?? {});
  const {sheet: blanks, carried} = ruleSet(rules), inForce = blanks.find(blank => blank.name === 'current').fields.map(blank => blank.name);
  const shown = ({name}) => inForce.includes(name) || sheet.current?.[name] !== undefined; // harm from a fight with other parts can be mended too
  return carried.filter(shown).map(blank => ({choices: spendable[blank.name], ...blank}));
}

const harmForm = defineForm('harm', {
  fields: form => [
    h('p.soft', `These are losses from the sheet’s ${form.sheet.hp} HP and its other base values, which stay as they are.`),
    h('.fields.wide-fields', controls(harmBlanks(form), form.typed)),
  ],
  entered: form => tidy(harmBlanks(form), form.typed),
  save: ({path, sheet}, current, {overwrite}) => call('PUT', path, {current, was: sheet.current ?? {}, overwrite}),
  tools: form => button('Clear it all', () => form.typed = {}, '.apart'),
});

/** @param {{id: number, rules: string, sheet: any}} character */
export const openHarmForm = ({id, rules, sheet}) => harmForm({
  subject: `${id} ${sheet.name}`, title: `${sheet.name}: harm carried`, path: `/characters/${id}/current`, rules, sheet, typed: structuredClone(sheet.current ?? {}),
});
