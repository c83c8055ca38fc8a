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

/** @param {string} title @param {() => import('../lib/dom.js').Child} fields @param {() => unknown} save @param {() => import('../lib/dom.js').Child} extra */
function openForm(title, fields, save, extra) {
  const saving = task(async () => {
    await save();
    closeDialog();
  });
  openDialog(() => ({
    title,
    wide: true,
    body: h('form.stack', {onsubmit: saving.run}, fields(),
      h('.form-foot.stack', problem(saving.problem), h('.actions', extra(), button('Cancel', closeDialog), submit('Save')))),
  }));
}

/** @param {{title: string, rules: string, sheet?: any, save: (sheet: any) => unknown, remove?: () => unknown}} form */
export function openSheetForm({title, rules, sheet = {}, save, remove}) {
  const draft = structuredClone(sheet), {sheet: blanks, damage_types: damageTypes} = ruleSet(rules);
  const fields = () => {
    const among = names => blanks.filter(blank => names.includes(blank.name));
    const rest = blanks.filter(blank => ![...FIRST, ...SCORES, ...ELSEWHERE].includes(blank.name));
    const lists = rest.filter(blank => blank.kind === 'record' && blank.list), others = rest.filter(blank => !lists.includes(blank));
    const rank = blank => ['flag', 'record'].indexOf(blank.kind);
    return [
      h('p.soft', `For ${rulesTitle(rules)}. Only the name and HP are needed; HP may be dice.`),
      h('.fields.first-fields', controls(among(FIRST), draft, {brief: true})),
      h('.fields.score-fields', controls(among(SCORES), draft, {brief: true})),
      h('small', among(SCORES)[0]?.doc.replace(/^\w+:/, 'Each is')),
      controls(lists, draft),
      fold('Shield, defences, tactics and the rest', h('.fields.wide-fields', controls(others.sort((a, b) => rank(a) - rank(b)), draft))),
      draft.source && fold('The text that it was imported from', h('pre', draft.source)),
      suggestions('damage-types', damageTypes),
    ];
  };
  openForm(title, fields, () => save(tidy(blanks, draft)), () => remove && button('Delete…', remove, '.danger.apart'));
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
  openForm(`${sheet.name}: harm carried`, fields, () => save(tidy(blanks, draft)), () => button('Clear it all', () => draft = {}, '.apart'));
}
