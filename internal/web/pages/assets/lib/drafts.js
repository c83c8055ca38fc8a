// What has been typed and not saved. It lasts through Back and a reload, for this tab and this campaign's link.
// A draft of something that is saved also holds what it began from, so that the server can tell if it is stale.

import {bearer} from './api.js';

/** @type {Map<string, object>} */
const drafts = new Map();
/** Each draft as it is with nothing typed. @type {Map<string, string>} */
const blanks = new Map();

/** @param {string} name */
const keyOf = name => `fray.draft.${name}.${bearer()}`;

/**
 * Has an object kept as it changes. It must hold only what JSON can.
 * @template {object} T @param {string} name @param {T} blank @returns {T}
 */
export function draft(name, blank) {
  drafts.set(name, blank);
  blanks.set(name, JSON.stringify(blank));
  return blank;
}

/** @returns {boolean} whether nothing would be lost if the page were left */
function store() {
  let whole = true;
  for (const [name, value] of drafts) {
    const text = JSON.stringify(value);
    try {
      sessionStorage.removeItem(keyOf(name)); // an older draft must not come back if this one doesn't fit
      sessionStorage.setItem(keyOf(name), text);
    } catch {
      whole &&= text === blanks.get(name);
    }
  }
  return whole;
}

/** Takes up the drafts from before a reload. If the browser can't keep them, it asks before the page is left. */
export function restoreDrafts() {
  for (const [name, value] of drafts) {
    try {
      Object.assign(value, JSON.parse(sessionStorage.getItem(keyOf(name)) ?? '{}'));
    } catch {
      // The browser allows no storage, so there is nothing to take up.
    }
  }
  document.addEventListener('visibilitychange', store);
  addEventListener('beforeunload', event => store() || event.preventDefault());
}
