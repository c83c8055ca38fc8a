// A passing message, for what has no place of its own on the page.

import {iconButton} from './controls.js';
import {h, redraw} from './dom.js';
import {untilHeard} from './live.js';

const GOOD_NEWS_MS = 4000;

/** @type {{text: string, bad: boolean}|undefined} */
let shown;

/** @param {string} text */
export function tell(text) {
  const mine = shown = {text, bad: false};
  setTimeout(() => shown === mine && dismiss(), GOOD_NEWS_MS);
  redraw();
}

export function dismiss() {
  shown = undefined;
  redraw();
}

/** Wraps an action so that its failure is shown until it is dismissed. @template {any[]} A @param {(...args: A) => unknown} action */
export const reporting = action => async (/** @type {A} */ ...args) => {
  if (shown?.bad) dismiss();
  try {
    await action(...args);
  } catch (error) {
    shown = {text: error.message, bad: true};
    untilHeard(error, () => shown?.text === error.message && dismiss());
    redraw();
  }
};

export const toast = () => h('.toast', {role: 'status'},
  shown && h(shown.bad ? '.problem' : '.good-news', h('span', shown.text), iconButton('close', 'Dismiss', dismiss)));
