// The state of the table, kept up to date by the event stream. The stream is opened again after any break:
// a phone's sleep, a lost network or a restart of the server.

import {reload, request} from './api.js';
import {h, redraw} from './dom.js';

/** The server sends something well within this time, so a longer silence means that the link is dead. */
const SILENCE_MS = 25_000;
const RETRY_MS = {first: 250, longest: 3000};

/** @type {{state: any, status: 'opening'|'live'|'adrift'|'refused'}} */
export const live = {state: undefined, status: 'opening'};

/** @type {AbortController|undefined} */
let current;
/** A view that came in a reply, until the stream has caught up with it. */
let ahead;

/** @type {(() => void)[]} */
const onceHeard = [];

/** A complaint that the table did not answer is withdrawn once the table is heard from. @param {{status?: number}} error @param {() => void} withdraw */
export function untilHeard(error, withdraw) {
  if (error.status === 0) onceHeard.push(withdraw);
}

const isBehind = (fight, other) => Boolean(fight && other) && fight.id === other.id && fight.prompt.id < other.prompt.id;

/** Shows the fight as a reply left it, unless the stream was quicker. */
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

/** @param {ReadableStream} body @param {() => void} heard called for anything that arrives */
async function read(body, heard) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    heard();
    const events = (rest + chunk.value).split('\n\n');
    rest = events.pop();
    const states = events.filter(event => event.startsWith('data:'));
    if (states.length > 0) receive(JSON.parse(states.at(-1).slice('data:'.length)));
  }
}

/** Opens the stream, in place of any that is open. @param {() => void} [refused] called if the token is of no use */
export function connect(refused = () => {}, wait = RETRY_MS.first) {
  current?.abort();
  const mine = current = new AbortController();
  let watchdog = setTimeout(() => mine.abort(), 2 * RETRY_MS.longest);
  const heard = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => mine.abort(), SILENCE_MS);
    wait = RETRY_MS.first;
  };
  const ended = error => {
    clearTimeout(watchdog);
    if (current !== mine) return;
    live.status = error?.status === 401 ? 'refused' : 'adrift';
    if (live.status === 'refused') refused();
    else setTimeout(() => current === mine && connect(refused, Math.min(2 * wait, RETRY_MS.longest)), wait);
    redraw();
  };
  ahead = undefined;
  wake = () => connect(refused);
  request('GET', '/events', undefined, mine.signal).then(response => read(response.body, heard)).then(ended, ended);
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
