// The seats as the GM sees them: who plays whom, who asks for a seat, and who has been shut out.

import {call} from '../lib/api.js';
import {button, checkBox, panel, problem, submit} from '../lib/controls.js';
import {closeDialog, confirmThen, openDialog} from '../lib/dialog.js';
import {h} from '../lib/dom.js';
import {live} from '../lib/live.js';
import {task} from '../lib/task.js';
import {reporting} from '../lib/toast.js';

/** @typedef {{id: number, name?: string, characters: string[], online?: boolean, rolled?: boolean, standing?: string, wants?: string[]}} Seat */

/** @returns {{seats: Seat[], asking?: Seat[], revoked?: Seat[]}} */
const ledger = () => live.state.gm;

/** @param {Seat} seat */
const seatName = seat => seat.name || seat.characters.join(', ') || 'A player';

const admit = reporting((/** @type {Seat} */ {id}) => call('POST', `/seats/${id}/admit`));
const shutOut = reporting((/** @type {Seat} */ {id}) => call('DELETE', `/seats/${id}?hold=true`));
const setRolled = reporting((/** @type {Seat} */ {id}, /** @type {boolean} */ rolled) => call('PUT', `/seats/${id}/dice`, {rolled}));

/** It keeps only what the GM has changed, so that it never undoes what the player does meanwhile. @param {Seat} opened */
function reassign({id}) {
  /** @type {Map<string, boolean>} */
  const changed = new Map();
  const seatNow = () => ledger().seats.find(each => each.id === id);
  /** @param {string} name */
  const holds = name => changed.get(name) ?? seatNow()?.characters.includes(name);
  /** @returns {string[]} */
  const names = () => [...new Set([...live.state.party.map((/** @type {{name: string}} */ offer) => offer.name), ...seatNow()?.characters ?? []])];
  /** @param {string} name */
  const isAnothers = name => ledger().seats.some(other => other.id !== id && other.characters.includes(name));
  const save = task(() => call('PUT', `/seats/${id}`, {name: seatNow()?.name, characters: names().filter(holds)}).then(closeDialog));
  openDialog(() => {
    const seat = seatNow();
    return seat && {
      title: `Whom does ${seatName(seat)} play?`,
      body: h('form.stack', {onsubmit: save.run},
        h('div', names().map(name => checkBox(name, holds(name), on => changed.set(name, on), isAnothers(name) ? 'Another seat has this one, and would lose it.' : undefined))),
        problem(save.problem), h('.actions', submit('Save'))),
    };
  });
}

/** @param {Seat} seat */
function seatRow(seat) {
  const name = seatName(seat);
  const revoke = () => confirmThen(`Revoke the seat of ${name}?`, 'That phone stays out until you let it back, and nobody gets its characters without your word.', 'Revoke', () => shutOut(seat));
  return h('li.row', {key: seat.id},
    h('.grow', h('span.name', name), ' ', h('span.badge', {class: {online: seat.online}}, seat.online ? 'here' : 'away'), seat.name && h('small', seat.characters.join(', ')),
      checkBox('fray rolls their dice', seat.rolled, on => setRolled(seat, on), undefined, {'aria-label': `fray rolls the dice of ${name}`})),
    h('.tools', button('Change', () => reassign(seat), '', {'aria-label': `Change whom ${name} plays`}),
      button('Revoke', revoke, '.danger', {'aria-label': `Revoke the seat of ${name}`})));
}

/** @param {Seat} seat */
const revokedRow = seat => h('li.row', {key: seat.id},
  h('.grow', h('span.name', seatName(seat)), ' ', h('span.badge', 'revoked'), seat.characters.length > 0 && h('small', `Held: ${seat.characters.join(', ')}`)),
  h('.tools', button('Let back', () => admit(seat), '', {'aria-label': `Let ${seatName(seat)} back`}),
    button('Forget', () => shutOut(seat), '', {'aria-label': `Forget ${seatName(seat)}`, title: 'Frees its characters. That phone can then join as anyone can.'})));

export function seatsPanel() {
  const {seats, revoked = []} = ledger();
  return panel('Seats', seats.length + revoked.length > 0 ? h('ul.rows', seats.map(seatRow), revoked.map(revokedRow)) : h('p.empty', 'Nobody has joined yet.'));
}

/** A line for each who waits for the GM's word. It floats over the page, so that nothing moves under a finger. */
export const seatRequests = () => h('.requests', {role: 'status'}, (ledger().asking ?? []).map(seat => {
  const holder = ledger().seats.find(other => other.characters.some(name => seat.wants?.includes(name)));
  const remark = seat.standing === 'asking_back' ? 'You revoked this phone.' : holder?.online && `${seatName(holder)} is here, and would lose that.`;
  return h('.warning', {key: seat.id},
    h('span', h('b', `${seat.name || 'Someone'} asks for ${seat.wants?.join(' and ') ?? 'a seat'}. `), remark),
    button('Agree', () => admit(seat), '.primary'), button('Refuse', () => shutOut(seat)));
}));
