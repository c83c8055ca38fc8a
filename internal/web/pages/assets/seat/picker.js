// Picking the characters that a phone plays.

import {button, field, problem, submit, textBox} from '../lib/controls.js';
import {h} from '../lib/dom.js';
import {live} from '../lib/live.js';
import {task} from '../lib/task.js';

/**
 * Returns a view of the form, which keeps what has been picked.
 * @param {string} verb @param {(claim: {name: string, characters: string[]}) => unknown} save @param {() => unknown} [leave]
 */
export function picker(verb, save, leave) {
  const held = new Set(live.state.seat?.characters);
  let name = live.state.seat?.name ?? '';
  const free = offer => !offer.taken || offer.yours;
  const picked = () => live.state.party.filter(offer => held.has(offer.name) && free(offer)).map(offer => offer.name);
  const saving = task(() => save({name, characters: picked()}));
  const tile = offer => h('button.option.pick', {
    key: offer.name, type: 'button', disabled: !free(offer), 'aria-pressed': picked().includes(offer.name),
    onclick: () => held.delete(offer.name) || held.add(offer.name),
  }, h('b', offer.name), !free(offer) && h('span', 'has a player'));
  return () => h('form.stack', {onsubmit: saving.run},
    live.state.party.length > 0 ? h('.options', live.state.party.map(tile)) : h('p.empty', 'The GM has no party yet. It will appear here.'),
    field('Your name (optional)', textBox(name, typed => name = typed, {maxlength: 60, autocapitalize: 'words'})),
    problem(saving.problem),
    submit(verb, {disabled: picked().length === 0, class: {roll: true}}),
    leave && button('Leave the table', leave, '.quiet.danger'));
}
