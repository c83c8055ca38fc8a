// The state of the table, kept up to date by the feed. The feed is opened again after any break:
// a phone's sleep, a lost network or a restart of the server.

import {reload} from './api.js';
import {h, redraw} from './dom.js';
import {follow} from './feed.js';

const RETRY_MS = {first: 250, longest: 3000};

/** @type {{state: any, status: 'opening'|'live'|'adrift'|'refused'}} */
export const live = {state: undefined, status: 'opening'};

/** @type {AbortController|undefined} */
let current;
/** A view that came in a reply, until the feed has caught up with it. */
let ahead;

/** @type {(() => void)[]} */
const onceHeard = [];

/** A complaint that the table did not answer is withdrawn once the table is heard from. @param {{status?: number}} error @param {() => void} withdraw */
export function untilHeard(error, withdraw) {
  if (error.status === 0) onceHeard.push(withdraw);
}

const isBehind = (fight, other) => Boolean(fight && other) && fight.id === other.id && fight.prompt.id < other.prompt.id;

/** Shows the fight as a reply left it, unless the feed was quicker. */
export function adopt(fight) {
  if (isBehind(live.state.fight, fight)) live.state.fight = ahead = fight;
}

function receive(state) {
  if (isBehind(state.fight, ahead)) state.fight = ahead;
  else ahead = undefined;
  if (live.status === 'adrift') reload();
  onceHeard.splice(0).forEach(withdraw => withdraw());
  Object.assign(live, {state, status: 'live'});
  redraw();
}

/** Opens the feed, in place of any that is open. @param {() => void} [refused] called if the token is of no use */
export function connect(refused = () => {}, wait = RETRY_MS.first) {
  current?.abort();
  const mine = current = new AbortController();
  const heard = state => {
    wait = RETRY_MS.first;
    if (current === mine) receive(state);
  };
  const ended = error => {
    if (current !== mine) return;
    live.status = error?.status === 401 ? 'refused' : 'adrift';
    if (live.status === 'refused') refused();
    else setTimeout(() => current === mine && connect(refused, Math.min(2 * wait, RETRY_MS.longest)), wait);
    redraw();
  };
  ahead = undefined;
  wake = () => connect(refused);
  follow(mine.signal, heard).then(ended, ended);
}

let wake = () => {};

/** A browser allows few connections to one server, so a page that nobody is looking at gives its own up. */
function attend() {
  if (live.status === 'refused') return;
  if (!document.hidden) return wake();
  current?.abort();
  current = undefined;
}

document.addEventListener('visibilitychange', attend);
addEventListener('online', attend);
addEventListener('offline', attend);
addEventListener('pageshow', event => event.persisted && attend());

/** Says so while what is on show may be out of date. */
export const adrift = () => h('div', {role: 'status', class: {adrift: live.status === 'adrift'}}, live.status === 'adrift' && 'Out of touch. Trying again…');
