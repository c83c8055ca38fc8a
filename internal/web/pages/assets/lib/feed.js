// The two ways in which the table's state arrives: an event stream, and polling for where a proxy holds that back.

import {bearer, Refusal, request} from './api.js';

/** The server sends something well within this time, so a longer silence means that the link is dead. */
const SILENCE_MS = 25_000;
/** The server sends its first event at once, and each event whole. One that takes longer than this is being held back. */
const HELD_BACK_MS = 2000;
/** How long the answer to a first poll may take to begin. */
const OPENING_MS = 6000;

/** @typedef {(state: object) => void} Show */
/** @typedef {{signal: AbortSignal, expect: (ms: number) => void}} Watchdog its signal is aborted unless `expect` is called again within that time */

/** Once polling has worked where the stream didn't, the page keeps to it. */
let polling = false;

/**
 * Runs some requests under a watchdog, which is also set off by `outer`.
 * @template T @param {AbortSignal} outer @param {(watchdog: Watchdog) => Promise<T>} run
 */
async function watched(outer, run) {
  const control = new AbortController(), abort = () => control.abort();
  let timer = 0;
  outer.addEventListener('abort', abort);
  try {
    return await run({
      signal: control.signal,
      expect(ms) {
        clearTimeout(timer);
        timer = setTimeout(abort, ms);
      },
    });
  } finally {
    clearTimeout(timer);
    outer.removeEventListener('abort', abort);
  }
}

/**
 * Reads the stream until it ends.
 * @param {Watchdog} watchdog @param {Show} show @returns {Promise<boolean>} whether it brought a state, and never stalled
 */
async function stream({signal, expect}, show) {
  let rest = '', shown = false;
  expect(HELD_BACK_MS);
  try {
    const {body} = await request('GET', '/events', undefined, signal);
    if (!body) return false;
    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const events = (rest + chunk.value).split('\n\n');
      rest = events.pop() ?? '';
      const latest = events.filter(event => event.startsWith('data:')).at(-1);
      if (latest) {
        show(JSON.parse(latest.slice('data:'.length)));
        shown = true;
      }
      expect(shown && !rest ? SILENCE_MS : HELD_BACK_MS);
    }
  } catch (error) {
    if (/** @type {{status?: number}} */ (error).status === 401) throw error;
  }
  return shown && !signal.aborted;
}

/** Asks again and again, until a request fails. The server holds each until it has news. @param {Watchdog} watchdog @param {Show} show */
async function poll({signal, expect}, show) {
  for (let seen = ''; ;) {
    expect(seen ? SILENCE_MS : OPENING_MS);
    const response = await request('GET', `/poll?seen=${seen}`, undefined, signal);
    expect(SILENCE_MS);
    const {version, state} = await response.json();
    [seen, polling] = [version, true];
    if (state) show(state);
  }
}

/**
 * Past the limit on wrong tokens, the table answers one with 429. Waiting would keep a phone from trying its next.
 * @param {Watchdog} watchdog @param {Refusal} error
 */
async function blameToken({signal}, error) {
  if (error.status !== 429) throw error;
  const {headers} = await fetch('/api/state', {signal, headers: {Authorization: `Bearer ${bearer()}`}});
  throw headers.has('WWW-Authenticate') ? new Refusal(401, error.message) : error;
}

/** Shows each state of the table, until the link breaks or is aborted. @param {AbortSignal} signal @param {Show} show */
export async function follow(signal, show) {
  const streamed = !polling && await watched(signal, watchdog => stream(watchdog, show));
  if (!streamed && !signal.aborted) await watched(signal, watchdog => poll(watchdog, show).catch(error => blameToken(watchdog, error)));
}
