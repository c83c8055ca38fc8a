// How a phone finds its way to its seat. It forgets no token, since one that is refused now may be for a campaign that is served next.

import {insist, requestKey, useToken} from '../lib/api.js';
import {redraw} from '../lib/dom.js';
import {keep, recall} from '../lib/kept.js';
import {connect, live} from '../lib/live.js';

const MOST_TOKENS = 3;
/** How often a phone that has no seat tries its last one, in case the GM has let it back. The table allows 30 wrong tokens a minute. */
const KNOCK_MS = 2500;
/** Its other tokens are tried at one knock in this many. */
const KNOCKS_FOR_ALL = 4;

/** @param {'seat'|'join'} kind */
const tokens = kind => recall(kind).split(' ').filter(Boolean);

/** @param {'seat'|'join'} kind @param {string} token */
export function remember(kind, token) {
  keep(kind, [token, ...tokens(kind).filter(each => each !== token)].slice(0, MOST_TOKENS).join(' '));
}

/** `lost` is set once a seat that this page had is refused. `attempt` counts the times that it has come in. */
export const entry = {lost: false, attempt: 0};

/** Opens the stream with the first token that the table takes: a seat's if it can. */
export function enter(untried = [...tokens('seat'), ...tokens('join')]) {
  const [token = '', ...rest] = untried;
  entry.attempt++;
  Object.assign(live, {state: undefined, status: 'opening'});
  useToken(token);
  connect(() => {
    entry.lost ||= live.state?.role === 'seat';
    if (live.state) enter([...tokens('seat'), ...tokens('join')].filter(each => each !== token));
    else if (rest.length > 0) enter(rest);
  });
  redraw();
}

let knocks = 0;

async function knock() {
  if (live.state?.seat || live.status === 'opening' || document.hidden) return;
  const known = [...tokens('seat'), ...live.state ? [] : tokens('join')];
  for (const token of ++knocks % KNOCKS_FOR_ALL === 0 ? known : known.slice(0, 1)) {
    const reply = await fetch('/api/state', {headers: {Authorization: `Bearer ${token}`}}).catch(() => undefined);
    if (reply?.ok) return enter();
  }
}

setInterval(knock, KNOCK_MS);
// Another tab has taken a seat or left it, and this one follows.
addEventListener('storage', ({key}) => key === 'fray.seat' && enter());

/** The key by which the table knows this phone again, so that a lost reply or a second tab makes no second seat. */
function phoneKey() {
  if (!recall('joining')) keep('joining', tokens('seat')[0] ?? requestKey());
  return recall('joining');
}

/** @param {{name: string, characters: string[]}} claim */
export async function join(claim) {
  const {token, seat} = await insist('POST', '/seats', {...claim, ask: true, request: phoneKey()});
  keep('played', JSON.stringify({seat: seat.id, characters: claim.characters}));
  remember('seat', token);
  entry.lost = false;
  enter();
}

/** Gives up a seat for good. @param {string} token */
export function forget(token) {
  keep('seat', tokens('seat').filter(each => each !== token).join(' '));
  entry.lost = false;
  enter();
}
