// A player's own characters, in a fight or out of one: their sheets and kit, loose dice, and the forms that the GM may allow.

import {cardsOf} from '../fight/card.js';
import {standingOrders} from '../fight/pace.js';
import {fight, rule} from '../fight/play.js';
import {sheet} from '../fight/sheet.js';
import {sheetForm} from '../gm/sheet-form.js';
import {address, call, load} from '../lib/api.js';
import {button, chip, field, fold, panel, problem, textArea, textBox} from '../lib/controls.js';
import {h} from '../lib/dom.js';
import {live} from '../lib/live.js';
import {task} from '../lib/task.js';
import {reporting, tell} from '../lib/toast.js';
import {chimeSwitch} from './chime.js';
import {acknowledge} from './moved.js';

/** @typedef {import('../fight/types.js').Card} Card */
/** @typedef {{id: number, rules: string, sheet: {name: string, notes?: string, items?: (string|{name: string, count?: number})[]}, cast?: number, card?: Card}} Own */

const COMMON_DICE = ['d4', 'd6', '2d6', 'd8', 'd10', 'd12', 'd20', 'd100'];

/** What has been typed and not yet sent, by the box that it is in. @type {Record<string, string|undefined>} */
const typed = {};

/** @param {string} box @returns {(text: string) => void} */
const typing = box => text => {
  typed[box] = text;
};

const rolling = task(async (/** @type {string} */ dice) => {
  await rule({name: 'roll', dice});
  tell(fight().log.findLast(line => line.kind === 'roll')?.text ?? 'Rolled.');
});

export const looseDice = () => panel('Roll into the log',
  fight() ? [
    h('.chips', COMMON_DICE.map(dice => chip(dice, undefined, () => rolling.run(dice), {key: dice}))),
    h('form.inline', {onsubmit: () => rolling.run(typed.dice ?? '')},
      field('Other dice', textBox(typed.dice, typing('dice'), {placeholder: '3d6+1', required: true})), h('button.button', 'Roll them')),
    problem(rolling.problem),
  ] : h('p.soft', 'There is no log until the GM opens a table.'));

const changing = task(async (/** @type {number} */ id, /** @type {object} */ change, /** @type {string} */ box = '') => {
  await call('POST', `/seat/characters/${id}/kit`, change);
  delete typed[box];
});

/** @param {Own} own @param {Card} card */
function kit({id, sheet: {items = [], notes = ''}}, card) {
  const [newItem, notesBox] = [`item ${id}`, `notes ${id}`];
  return [
    card.usable && h('.chips', card.usable.map(power => button(`Use ${power}`, reporting(() => rule({name: 'use', power, by: card.id})), '', {key: power}))),
    fold('Change your kit or notes',
      items.map(item => typeof item === 'string' ? {name: item} : item).map(({name, count = 1}) =>
        h('.order-row', count > 1 ? `${name} ×${count}` : name, button('Use up one', () => changing.run(id, {spend: name}), '.quiet', {'aria-label': `Use up one ${name}`, 'aria-busy': changing.busy}))),
      h('form.inline', {onsubmit: () => changing.run(id, {add: typed[newItem]}, newItem)},
        field('Something new', textBox(typed[newItem], typing(newItem), {required: true, maxlength: 100})), h('button.button', 'Add it')),
      field('Notes', textArea(typed[notesBox] ?? notes, typing(notesBox), {rows: 3, maxlength: 4000})),
      h('.actions', button('Save the notes', () => changing.run(id, {notes: typed[notesBox]}, notesBox), '', {disabled: typed[notesBox] === undefined})),
      problem(changing.problem)),
  ];
}

const editForm = sheetForm('own character', ({path}, edit) => call('PUT', path ?? '', edit));
const newForm = sheetForm('own new character', async ({rules}, {sheet: written}) => {
  const {seat} = live.state, made = await call('POST', '/seat/characters', {rules, sheet: written});
  acknowledge({id: seat.id, characters: [...seat.characters, made.sheet.name]});
});

/** The rule sets, once they have come, if the GM lets players at their sheets. @returns {{name: string}[]|undefined} */
const formRules = () => live.state.settings.edit_sheets ? load('/rules').value : undefined;

export function newCharacterButton() {
  const sets = formRules(), rules = fight()?.rules ?? live.state.sheets?.[0].rules ?? sets?.[0].name;
  return sets && button('Make a new character', () => newForm({subject: rules, title: 'A new character', rules, isCharacter: true}));
}

/** @param {Own} own */
const editButton = ({id, rules, sheet: base}) => formRules() && button(`Edit ${base.name}’s sheet`, () =>
  editForm({subject: `${id} ${base.name}`, title: `${base.name}: base values`, path: `/seat/characters/${id}/sheet`, rules, sheet: base, isCharacter: true}));

export function ownSheets() {
  /** @type {Own[]} */
  const sheets = live.state.sheets ?? [];
  const view = fight(), atTable = view ? cardsOf(view, view.yours) : [], away = sheets.filter(own => own.card);
  return [
    atTable.map(card => {
      const own = sheets.find(each => each.cast === card.id);
      return panel(card.label, sheet(view, card), own && [kit(own, card), editButton(own)], standingOrders(view, card, reporting(rule)));
    }),
    away.map(own => own.card && h('section.panel.stack', {key: own.id}, h('h2', own.card.label), view && h('p.soft', 'As the campaign keeps it, outside this fight.'),
      sheet({...view, cards: []}, own.card), kit(own, own.card), editButton(own))),
    atTable.length + away.length === 0 && h('p.empty', 'You have no character yet.'),
    newCharacterButton(),
    looseDice(),
    chimeSwitch(),
    (view || sheets[0]) && h('a.button', {href: address(view ? `/fights/${view.id}/handout` : `/rules/${sheets[0].rules}/handout`), target: '_blank', rel: 'noopener'}, 'Read the rules'),
  ];
}
