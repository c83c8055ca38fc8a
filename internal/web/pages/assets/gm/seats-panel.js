import {call} from '../lib/api.js';
import {button, checkBox, panel, problem, submit} from '../lib/controls.js';
import {closeDialog, confirmThen, openDialog} from '../lib/dialog.js';
import {h} from '../lib/dom.js';
import {live} from '../lib/live.js';
import {task} from '../lib/task.js';
import {reporting} from '../lib/toast.js';

const seatName = seat => seat.name || seat.characters.join(', ') || 'A player';

function reassign(seat) {
  const held = new Set(seat.characters);
  const save = task(() => call('PUT', `/seats/${seat.id}`, {name: seat.name, characters: [...held]}).then(closeDialog));
  openDialog(() => ({
    title: `Whom does ${seatName(seat)} play?`,
    body: h('form.stack', {onsubmit: save.run},
      h('div', live.state.party.map(({name, taken}) => checkBox(name, held.has(name), on => on ? held.add(name) : held.delete(name),
        taken && !seat.characters.includes(name) && 'Another seat has this one, and would lose it.'))),
      problem(save.problem), h('.actions', submit('Save'))),
  }));
}

function seatRow(seat) {
  const name = seatName(seat), revoke = reporting(() => call('DELETE', `/seats/${seat.id}`));
  return h('li.row', {key: seat.id},
    h('.grow', h('span.name', name), ' ', h('span.badge', {class: {online: seat.online}}, seat.online ? 'here' : 'away'), seat.name && h('small', seat.characters.join(', '))),
    h('.tools', button('Change', () => reassign(seat), '', {'aria-label': `Change whom ${name} plays`}),
      button('Revoke', () => confirmThen(`Revoke the seat of ${name}?`, 'That phone is shut out of the seat, and its characters are free to pick.', 'Revoke', revoke), '.danger', {'aria-label': `Revoke the seat of ${name}`})));
}

export const seatsPanel = () => panel('Seats', live.state.gm.seats.length > 0 ? h('ul.rows', live.state.gm.seats.map(seatRow)) : h('p.empty', 'Nobody has joined yet.'));
