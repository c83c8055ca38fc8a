// A player's phone. It joins by the table's link, and from then on comes back by its own seat's token.

import {fight} from '../fight/play.js';
import {call, requestKey, takeToken, useToken} from '../lib/api.js';
import {button} from '../lib/controls.js';
import {closeDialog, openDialog} from '../lib/dialog.js';
import {h} from '../lib/dom.js';
import {frame, notice} from '../lib/frame.js';
import {icon} from '../lib/icons.js';
import {keep, recall} from '../lib/kept.js';
import {connect, live} from '../lib/live.js';
import {reporting} from '../lib/toast.js';
import {picker} from './picker.js';
import {seatPage} from './seat-page.js';

/** @type {(() => import('../lib/dom.js').Child)|undefined} */
let joinForm;
let lostSeat = false;

function enter() {
  Object.assign(live, {state: undefined, status: 'opening'});
  joinForm = undefined;
  useToken(recall('seat') || recall('join'));
  connect(() => {
    if (!recall('seat')) return;
    lostSeat = true;
    keep('seat', '');
    closeDialog();
    enter();
  });
}

async function join(claim) {
  keep('joining', recall('joining') || requestKey()); // a lost reply must not leave the characters with a seat that nobody has
  const {token} = await call('POST', '/seats', {...claim, request: recall('joining')});
  keep('seat', token);
  keep('joining', '');
  enter();
}

function changeSeat() {
  const path = `/seats/${live.state.seat.id}`;
  const form = picker('Save', claim => call('PUT', path, claim).then(closeDialog), reporting(() => call('DELETE', path)));
  openDialog(() => live.state?.seat && {title: 'Whom do you play?', body: form()});
}

function page() {
  const {state, status} = live;
  if (status === 'refused' || state && !['join', 'seat'].includes(state.role)) {
    return {main: notice('Scan the GM’s code', h('p', 'This phone has no link to the table, or the GM has revoked it. The QR code is on the GM’s screen, under Invite.'))};
  }
  if (!state) return {main: null};
  if (!state.seat) {
    joinForm ??= picker('Join', join);
    return {main: notice('Whom do you play?', lostSeat && h('p.warning', 'You no longer have your seat.'), h('p.soft', 'Pick one, or several if you run hirelings.'), joinForm())};
  }
  const names = state.seat.characters.join(', ') || 'Pick a character';
  return {
    tools: button([icon('phone'), h('span', names)], changeSeat, '.quiet.seat-button', {title: 'Change whom you play'}),
    main: fight() ? seatPage() : notice('All is quiet', h('p', 'You have your seat. The next fight will appear here.')),
  };
}

takeToken('join');
frame(page);
enter();
