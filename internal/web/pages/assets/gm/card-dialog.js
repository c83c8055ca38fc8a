// One combatant's whole card, with the rulings that the GM can make for it.

import {standingOrders} from '../fight/pace.js';
import {fight, rule} from '../fight/play.js';
import {sheet} from '../fight/sheet.js';
import {call} from '../lib/api.js';
import {button, checkBox, field, fold, problem, textBox} from '../lib/controls.js';
import {closeDialog, openDialog} from '../lib/dialog.js';
import {h, isTouch} from '../lib/dom.js';
import {adopt} from '../lib/live.js';
import {task} from '../lib/task.js';
import {reporting} from '../lib/toast.js';
import {commands, commandsLoad} from './catalogue.js';
import {labelOf, openCommand, takesCombatant} from './command-form.js';
import {sheetForm} from './sheet-form.js';

const FIRST = ['give', 'tag', 'save', 'set', 'act'];
/** Commands that the dialog offers in another way. */
const COVERED = ['show', 'bot', 'human', 'ask', 'autoroll', 'order', 'forget'];

/** @param {import('../fight/types.js').Mark} mark */
const canClear = mark => commands().find(command => command.name === 'clear')?.form.at(-1).values.includes(mark.name);

/** Parts "2d6 fire" into the dice and their type. @param {string} typed */
function damageOf(typed) {
  const [, dice = typed, type] = /^(.+?)\s+(\p{L}[\p{L}_-]+)(?:\s+damage)?$/u.exec(typed) ?? [];
  return {dice, type: type === 'damage' ? undefined : type};
}

const castForm = sheetForm('cast', async ({path}, edit) => {
  if (!path.startsWith(`/fights/${fight()?.id}/`)) throw new Error('That fight is no longer at the table. Resume it from the Chronicle to save this.');
  adopt(await call('PUT', path, edit));
});

const editSheet = reporting(async (/** @type {import('../fight/types.js').Card} */ {id, label, side}) => {
  const {id: fightID, rules} = fight(), path = `/fights/${fightID}/cast/${id}/sheet`, {sheet: standing} = await call('GET', path);
  const {cast, options, ...inForce} = await call('GET', `/fights/${fightID}/setup`);
  castForm({subject: `${path} ${label}`, title: `${label} in this fight`, path, rules, inForce, fight: fightID, sheet: standing, isCharacter: side === 'party'});
});

/** @param {import('../fight/types.js').Card} opened */
export function openCard({id}) {
  const fightID = fight().id;
  let amount = '';
  const apply = task((name, fields) => rule({name, who: [id], ...fields}));
  const byAmount = (name, fieldsOf) => () => apply.run(name, amount.trim() ? fieldsOf(amount.trim()) : {}).then(() => apply.problem || closeDialog());
  const clearButton = mark => canClear(mark) && button('Clear', () => apply.run('clear', {choice: mark.name}), '', {'aria-label': `Clear ${mark.name}`});
  const commandButtons = list => h('.chips', list.map(command => button(labelOf(command.name), () => openCommand(command, id), '', {key: command.name, title: command.help})));

  openDialog(() => {
    const card = fight()?.id === fightID && fight().cards.find(each => each.id === id);
    if (!card) return undefined;
    const its = commands().filter(command => command.form?.some(takesCombatant) && !COVERED.includes(command.name));
    const isFirst = command => FIRST.includes(command.name) || card.status && command.name === 'rally';
    return {
      title: card.label,
      wide: true,
      body: h('.whole-card', sheet(fight(), card, clearButton), h('section.card-rulings.stack', {'aria-label': 'Rulings', 'aria-busy': commandsLoad().pending},
        h('form.inline.quick-hp', {onsubmit: byAmount('hurt', damageOf)},
          field('Amount', textBox(amount, typed => amount = typed, {placeholder: '3, or 2d6 fire', required: true, autofocus: !isTouch()})),
          h('button.button', 'Hurt'), button('Heal', byAmount('heal', heal => ({heal}))), button('Set HP', byAmount('set', value => ({field: 'hp', value})))),
        problem(apply.problem),
        commandButtons(its.filter(isFirst)),
        fold('More rulings', commandButtons(its.filter(command => !isFirst(command))), h('.chips', button('Edit the sheet…', () => editSheet(card)))),
        standingOrders(fight(), card, ({name, ...fields}) => apply.run(name, fields)),
        h('div',
          checkBox('A bot plays it', card.bot, on => apply.queue(on ? 'bot' : 'human')),
          checkBox('Ask for its dice', card.asked, on => apply.queue(on ? 'ask' : 'autoroll'))))),
    };
  });
}
