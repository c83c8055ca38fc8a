// The foes that wait unseen in the fight at the table, and the card on which a group of them is edited.

import {answer, fight, moment, rule} from '../fight/play.js';
import {call, load} from '../lib/api.js';
import {button, field, problem, submit, textBox} from '../lib/controls.js';
import {closeDialog, openDialog} from '../lib/dialog.js';
import {h} from '../lib/dom.js';
import {icon} from '../lib/icons.js';
import {adopt} from '../lib/live.js';
import {task} from '../lib/task.js';
import {sheetForm} from './sheet-form.js';
import {sheetLine} from './summaries.js';

/** @typedef {import('../fight/types.js').HiddenGroup} HiddenGroup */

/** @returns {HiddenGroup[]} */
const waiting = () => fight()?.gm?.hidden_groups ?? [];

const hiddenForm = sheetForm('hidden', async ({path = ''}, edit) => {
  if (!path.startsWith(`/fights/${fight()?.id}/`)) throw new Error('That fight is no longer at the table. Resume it from the Chronicle to save this.');
  adopt(await call('PUT', path, edit));
});

/** @param {HiddenGroup} opened */
function openHidden({group, name}) {
  const {id, rules} = fight(), path = `/fights/${id}/hidden/${group}/sheet`, groups = waiting().length;
  /** @type {{count?: string, hp?: string}} */
  const typed = {};
  const apply = task((/** @type {() => unknown} */ act) => act());
  const give = async (/** @type {string} */ command) => {
    await rule({name: command, group});
    closeDialog();
  };
  const isEdited = () => Object.keys(typed).length > 0;
  const keepEdits = async () => {
    if (!isEdited()) return;
    if (Object.values(typed).some(text => !text.trim())) throw new Error('Fill in both “How many” and “HP”.');
    const {sheet} = await call('GET', path);
    adopt(await call('PUT', path, {sheet: {...sheet, ...typed}, was: sheet}));
  };
  const save = () => apply.run(async () => {
    await keepEdits();
    closeDialog();
  });
  const reveal = () => apply.run(async () => {
    await keepEdits();
    await give('reveal');
  });
  const editSheet = () => apply.run(async () => {
    await keepEdits();
    const {sheet} = await call('GET', path), {cast, options, ...inForce} = await call('GET', `/fights/${id}/setup`);
    hiddenForm({subject: `${path} ${name}`, title: `${name}, still hidden`, path, rules, inForce, fight: id, sheet});
  });

  openDialog(() => {
    if (fight()?.id !== id || waiting().length !== groups) return undefined; // the numbers have moved
    const {value, pending} = load(path, moment()), sheet = value?.sheet.name === name ? value.sheet : undefined;
    const box = (/** @type {string} */ label, /** @type {'count'|'hp'} */ key) =>
      field(label, textBox(typed[key] ?? sheet[key] ?? 1, text => Object.assign(typed, {[key]: text}), {required: true}));
    return {
      title: `${name}, still hidden`,
      body: h('form.stack', {onsubmit: save, 'aria-busy': pending},
        sheet && [h('p', sheetLine(sheet)), h('.inline', box('How many', 'count'), box('HP', 'hp'), submit('Save'))],
        h('small', 'Either may be dice. Players learn nothing of what you change.'),
        problem(apply.problem),
        h('.actions', button('Remove', () => apply.run(() => give('remove')), '.danger.apart'),
          button(isEdited() ? 'Save and edit the sheet…' : 'Edit the sheet…', editSheet), button(isEdited() ? 'Save and reveal' : 'Reveal', reveal))),
    };
  });
}

/** @param {HiddenGroup[]} groups */
export const hiddenFoes = groups => groups.map(each => {
  const {group, name, count, hp} = each, namesakes = groups.filter(other => other.name === name);
  const called = namesakes.length > 1 ? `${name}, group ${namesakes.indexOf(each) + 1}` : name;
  const label = [icon('hidden'), h('span', count > 1 ? `${count} × ${name}` : name, h('small', ` HP ${hp}`))];
  return h('.lurker', {key: group},
    button(label, () => openHidden(each), '.quiet.lurker-name', {'aria-label': `Edit ${called}`, title: 'Edit it before it is revealed'}),
    button('Reveal', () => answer({name: 'reveal', group}), '', {'aria-label': `Reveal ${called}`}));
});
