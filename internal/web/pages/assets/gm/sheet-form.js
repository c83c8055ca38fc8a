// The forms for a sheet's base values, and for the harm that it carries.

import {button, fold, problem, submit, suggestions} from '../lib/controls.js';
import {closeDialog, openDialog} from '../lib/dialog.js';
import {h} from '../lib/dom.js';
import {task} from '../lib/task.js';
import {controls, tidy} from './blanks.js';
import {ruleSet, rulesTitle} from './catalogue.js';

const FIRST = ['name', 'hp', 'armor', 'morale'];
const SCORES = ['str', 'dex', 'con', 'int', 'wis', 'cha'];
/** These belong to an encounter, to the other form or to the importer. */
const ELSEWHERE = ['count', 'hidden', 'current', 'source'];
/** What the form of a new character starts with, where the rules have such a field. */
const STARTING_KIT = {rations: 3};

/**
 * @param {string} title @param {() => import('../lib/dom.js').Child} fields
 * @param {() => unknown} entered what the fields hold @param {(entered: any) => unknown} save @param {() => import('../lib/dom.js').Child} extra
 */
function openForm(title, fields, entered, save, extra) {
  const untouched = JSON.stringify(entered());
  let leaving = false;
  const saving = task(async () => {
    await save(entered());
    closeDialog();
  });
  const actions = () => leaving
    ? h('.actions', {key: 'leaving'}, h('b.apart', {role: 'alert'}, 'Discard what you typed?'),
      button('Discard', closeDialog, '.danger'), button('Keep editing', () => leaving = false, '.primary'))
    : h('.actions', extra(), button('Cancel', closeDialog), submit('Save'));
  openDialog(() => ({
    title,
    wide: true,
    leave: () => JSON.stringify(entered()) === untouched ? closeDialog() : leaving = true,
    body: h('form.stack', {onsubmit: saving.run, oninput: () => leaving = false}, fields(), h('.form-foot.stack', problem(saving.problem), actions())),
  }));
}

/** The server's blanks, as this form shows them. @param {string} rules @param {boolean} isCharacter */
function sheetBlanks(rules, isCharacter) {
  const {sheet: blanks, damage_types: choices} = ruleSet(rules);
  const typed = blank => blank.name === 'type' ? {...blank, kind: 'choice', choices, required: true, initial: 'slashing'} : blank;
  return blanks.map(blank => {
    if (blank.name === 'name' && isCharacter) return {...blank, example: 'Brin'};
    return blank.name === 'weapons' && choices?.length > 0 ? {...blank, fields: blank.fields.map(typed)} : blank;
  });
}

/** @param {{title: string, rules: string, sheet?: any, isCharacter?: boolean, save: (sheet: any) => unknown, remove?: () => unknown}} form */
export function openSheetForm({title, rules, sheet, isCharacter = false, save, remove}) {
  const blanks = sheetBlanks(rules, isCharacter), among = names => blanks.filter(blank => names.includes(blank.name));
  const kit = among(isCharacter ? Object.keys(STARTING_KIT) : []).map(blank => blank.name), first = [...FIRST, ...kit];
  const draft = structuredClone(sheet) ?? Object.fromEntries(kit.map(name => [name, STARTING_KIT[name]]));
  const fields = () => {
    const rest = blanks.filter(blank => ![...first, ...SCORES, ...ELSEWHERE].includes(blank.name));
    const lists = rest.filter(blank => blank.kind === 'record' && blank.list), others = rest.filter(blank => !lists.includes(blank));
    const rank = blank => ['flag', 'record'].indexOf(blank.kind);
    return [
      h('p.soft', `For ${rulesTitle(rules)}. Only the name and HP are needed; HP may be dice.`),
      h('.fields.first-fields', controls(among(first), draft, {brief: true})),
      h('.fields.score-fields', controls(among(SCORES), draft, {brief: true})),
      h('small', among(SCORES)[0]?.doc.replace(/^\w+:/, 'Each is')),
      controls(lists, draft),
      fold('Shield, defences, tactics and the rest', h('.fields.wide-fields', controls(others.sort((a, b) => rank(a) - rank(b)), draft))),
      draft.source && fold('The text that it was imported from', h('pre', draft.source)),
      suggestions('damage-types', ruleSet(rules).damage_types),
    ];
  };
  openForm(title, fields, () => tidy(blanks, draft), save, () => remove && button('Delete…', remove, '.danger.apart'));
}

/** @param {{rules: string, sheet: any}} character @param {(current: any) => unknown} save */
export function openHarmForm({rules, sheet}, save) {
  const limited = (list, limit) => (list ?? []).filter(each => each[limit] !== undefined).map(each => each.name);
  const spendable = {ammo_spent: limited(sheet.weapons, 'ammo'), uses_spent: limited(sheet.powers, 'uses')};
  const blanks = ruleSet(rules).sheet.find(blank => blank.name === 'current').fields.map(blank => ({choices: spendable[blank.name], ...blank}));
  let draft = structuredClone(sheet.current ?? {});
  const fields = () => [
    h('p.soft', `These are losses from the sheet’s ${sheet.hp} HP and its other base values, which stay as they are.`),
    h('.fields.wide-fields', controls(blanks, draft)),
  ];
  openForm(`${sheet.name}: harm carried`, fields, () => tidy(blanks, draft), save, () => button('Clear it all', () => draft = {}, '.apart'));
}
