// A player's phone. It joins by the table's link, and from then on comes back by its own seat's token.

import {fight} from '../fight/play.js';
import {bearer, call, takeToken} from '../lib/api.js';
import {button} from '../lib/controls.js';
import {closeDialog, confirmThen, openDialog} from '../lib/dialog.js';
import {h} from '../lib/dom.js';
import {frame, notice} from '../lib/frame.js';
import {icon} from '../lib/icons.js';
import {live} from '../lib/live.js';
import {reporting} from '../lib/toast.js';
import {enter, entry, forget, join, remember} from './entry.js';
import {acknowledge, movedNotice} from './moved.js';
import {ownSheets} from './own-sheets.js';
import {picker} from './picker.js';
import {seatPage} from './seat-page.js';

/** @type {{attempt: number, view?: () => import('../lib/dom.js').Child}} */
let joinForm = {attempt: 0};

const leave = reporting(async () => {
  const token = bearer();
  await call('DELETE', `/seats/${live.state.seat.id}`);
  forget(token);
});

function changeSeat() {
  const save = async claim => {
    acknowledge(await call('PUT', `/seats/${live.state.seat.id}`, claim));
    closeDialog();
  };
  const form = picker('Save', save, () => confirmThen('Leave the table?', 'Anyone who has the link can then pick your characters.', 'Leave', leave));
  openDialog(() => live.state?.role === 'seat' ? {title: 'Whom do you play?', body: form()} : undefined);
}

function page() {
  const {state, status} = live, lost = entry.lost && h('p.warning', {role: 'alert'}, 'You no longer have your seat.');
  if (status === 'refused' || state && !['join', 'seat', 'asking'].includes(state.role)) {
    return {main: notice('Scan the GM’s code', h('p', 'This phone has no link to the table that is being served, or the GM has revoked it. The QR code is on the GM’s screen, under Invite.'))};
  }
  if (!state) return {main: null};
  if (state.role === 'asking') {
    return {main: notice('Waiting for the GM', h('p', `You have asked for ${state.seat.wants?.join(' and ') ?? 'a seat'}. The GM can agree with one tap.`), button('Never mind', leave))};
  }
  if (!state.seat) {
    if (joinForm.attempt !== entry.attempt) joinForm = {attempt: entry.attempt, view: picker('Join', join)};
    return {main: notice('Whom do you play?', lost, h('p.soft', 'Pick one, or several if you run hirelings.'), joinForm.view())};
  }
  const names = state.seat.characters.join(', ') || 'Pick a character';
  return {
    tools: button([icon('phone'), h('span', names)], changeSeat, '.quiet.seat-button', {title: 'Change whom you play'}),
    main: [movedNotice(state.seat), fight() ? seatPage() : h('main.phone.stack', h('h1', 'All is quiet'), h('p', 'You have your seat. The next fight will appear here.'), ownSheets())],
  };
}

takeToken(token => remember('join', token));
frame(page);
enter();
