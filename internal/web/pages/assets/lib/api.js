// Requests to the table's JSON API.

import {redraw} from './dom.js';
import {keep} from './kept.js';
import {capital} from './words.js';

const PATIENCE_MS = 20_000;
/** How long each try of a request that is safe to repeat may take. */
const TRIES_MS = [3000, 5000, 7000];
const BETWEEN_TRIES_MS = 300;

let token = '';

/** @param {string} given */
export function useToken(given) {
  token = given;
}

/** The token in use. */
export const bearer = () => token;

/**
 * Moves a token from the address bar into storage, now and whenever another link is opened in this tab.
 * @param {string} name what it is kept as
 */
export function takeToken(name) {
  const take = () => {
    const found = /^#([\w-]+)$/.exec(location.hash)?.[1];
    if (found) {
      keep(name, found);
      history.replaceState(null, '', location.pathname);
    }
    return found;
  };
  take();
  addEventListener('hashchange', () => take() && location.reload());
}

/** A request that failed. Its message is for people, and its status is 0 if there was no reply. */
export class Refusal extends Error {
  /** @param {number} status @param {string} message @param {import('./clash.js').Clash} [clash] what is in the way, if the GM can settle it */
  constructor(status, message, clash) {
    super(message);
    this.status = status;
    this.clash = clash;
  }
}

/** @param {number} ms */
function timeout(ms) {
  const control = new AbortController();
  setTimeout(() => control.abort(), ms);
  return control.signal;
}

const unanswered = () => {
  throw new Refusal(0, 'The table did not answer. Check that fray is running, and try again.');
};

/** What a proxy says when it can't reach fray. */
const GATEWAY_STATUSES = [502, 504];

/** @param {string} method @param {string} path under /api @param {unknown} [body] a Blob is sent as it is @param {AbortSignal} [signal] */
export async function request(method, path, body, signal = timeout(PATIENCE_MS)) {
  const response = await fetch(`/api${path}`, {
    method, signal, cache: 'no-store',
    headers: {Authorization: `Bearer ${token}`, ...body !== undefined && {'Content-Type': 'application/json'}},
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(unanswered);
  if (response.ok) return response;
  if (GATEWAY_STATUSES.includes(response.status)) unanswered();
  const {detail = response.statusText, clash} = await response.json().catch(() => ({}));
  throw new Refusal(response.status, capital(detail), clash);
}

/** Like request, but returns what the reply holds. @param {string} method @param {string} path @param {unknown} [body] */
export async function call(method, path, body) {
  const response = await request(method, path, body);
  return response.headers.get('Content-Type')?.includes('json') ? response.json() : response.text();
}

/** Like call, for a request with a key. It is sent again if no reply comes. @param {string} method @param {string} path @param {{request: string}} body */
export async function insist(method, path, body, tries = TRIES_MS) {
  try {
    return await (await request(method, path, body, timeout(tries[0]))).json().catch(unanswered);
  } catch (error) {
    if (error.status !== 0 || tries.length === 1) throw error;
    await new Promise(resolve => setTimeout(resolve, BETWEEN_TRIES_MS));
    return insist(method, path, body, tries.slice(1));
  }
}

/** The address of something for a frame or a new tab, which can't send a header. @param {string} path */
export const address = path => `/api${path}${path.includes('?') ? '&' : '?'}token=${encodeURIComponent(token)}`;

/** Saves what a path returns as a file. @param {string} path @param {string} name */
export async function download(path, name) {
  const href = URL.createObjectURL(await (await request('GET', path)).blob());
  Object.assign(document.createElement('a'), {href, download: name}).click();
  setTimeout(() => URL.revokeObjectURL(href), PATIENCE_MS);
}

/** A key by which the server tells a repeated request from a new one. */
export const requestKey = () => [...crypto.getRandomValues(new Uint32Array(4))].map(n => n.toString(16).padStart(8, '0')).join('');

/** @type {Map<string, {version: unknown, pending: boolean, value?: any, error?: string}>} */
const loaded = new Map();

/**
 * What a GET returns, for a view to call as it draws. The page is drawn again when the reply comes.
 * When `version` changes it is asked for again, and meanwhile the last value stands.
 * @param {string} path @param {unknown} [version] @returns {{pending: boolean, value?: any, error?: string}}
 */
export function load(path, version) {
  const last = loaded.get(path);
  if (last && last.version === version) return last;
  const entry = {version, pending: true, value: last?.value};
  loaded.set(path, entry);
  call('GET', path).then(value => entry.value = value, error => entry.error = error.message).finally(() => {
    entry.pending = false;
    redraw();
  });
  return entry;
}

/** The version of what never changes while the server runs. */
export const FIXED = 'fixed';

/** Has everything that may have changed, or that failed, asked for again. */
export function reload() {
  for (const entry of loaded.values()) {
    if (entry.version !== FIXED || entry.error) entry.version = Symbol('stale');
  }
  redraw();
}
