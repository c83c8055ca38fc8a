// Picking the characters that a phone plays.

import {button, field, problem, submit, textBox} from '../lib/controls.js';
import {h} from '../lib/dom.js';
import {live} from '../lib/live.js';
import {task} from '../lib/task.js';
import {lastPlayed} from './moved.js';

/**
 * Returns a view of the form. It keeps only what the player has changed, so that it never undoes what the GM does meanwhile.
 * @param {string} verb @param {(claim: {name: string, characters: string[]}) => unknown} save @param {() => unknown} [leave]
 */
export function picker(verb, save, leave) {
  const changed = new Map(), joining = !live.state.seat;
  let name = live.state.seat?.name ?? '';
  const free = offer => !offer.taken || offer.yours;
  const picked = () => live.state.party.filter(offer => (changed.get(offer.name) ?? offer.yours) && (joining || free(offer)));
  const saving = task(() => save({name, characters: picked().map(offer => offer.name)}));
  const whyTaken = ({name}) => {
    if (!joining) return 'has a player';
    return lastPlayed().characters.includes(name) ? 'was yours; ask the GM to have it back' : 'has a player; if that is you, ask the GM for it';
  };
  const tile = offer => h('button.option.pick', {
    key: offer.name, type: 'button', disabled: !joining && !free(offer), 'aria-pressed': picked().includes(offer),
    onclick: () => changed.set(offer.name, !picked().includes(offer)),
  }, h('b', offer.name), !free(offer) && h('span', whyTaken(offer)));
  const label = () => picked().every(free) ? verb : 'Ask the GM';
  return () => h('form.stack', {onsubmit: saving.run},
    live.state.party.length > 0 ? h('.options', live.state.party.map(tile)) : h('p.empty', 'The GM has no party yet. It will appear here.'),
    field('Your name (optional)', textBox(name, typed => name = typed, {maxlength: 60, autocapitalize: 'words'})),
    problem(saving.problem),
    submit(label(), {disabled: picked().length === 0, 'aria-busy': saving.busy, class: {roll: true}}),
    joining && live.state.settings.edit_sheets && picked().length === 0 && button('Join, and make a character', saving.run),
    leave && button('Leave the table', leave, '.quiet.danger'));
}
