// What the server has to say of a form as it is filled in, and where in the form each remark goes.

import {call} from '../lib/api.js';
import {withCode} from '../lib/controls.js';
import {h, redraw} from '../lib/dom.js';
import {capital} from '../lib/words.js';

/** @typedef {import('./blanks.js').Blank} Blank */
/** What a record's fields hold, which only its blanks can tell. @typedef {Record<string, unknown>} Draft */
/** @typedef {{path: string, kind: 'sentence'|'warning'|'problem', text: string}} Remark */

/**
 * A place in a form.
 * @typedef {object} Spot
 * @property {string} path
 * @property {Remark[]} remarks those of the whole form
 * @property {Set<Remark>} shown those that a part of the form has taken. Inner parts are drawn first, and so choose first.
 * @property {import('./menus.js').Menus} menus
 * @property {string[]} [kinds] of effect, that can go here
 */

/** How long typing must pause before the form is read. */
const PAUSE_MS = 250;

/** @type {WeakMap<object, {asked: string, answered: string, remarks: Remark[]}>} */
const reviews = new WeakMap();

/**
 * The remarks on a form, for it to call as it draws. While it is `stale` they are of what it held a moment ago.
 * @param {object} form @param {string} route @param {object} body
 */
export function review(form, route, body) {
  const asked = JSON.stringify(body), known = reviews.get(form) ?? {asked: '', answered: '', remarks: []};
  reviews.set(form, known);
  if (known.asked !== asked) {
    setTimeout(async () => {
      if (known.asked !== asked) return;
      /** @type {{remarks: Remark[]}} */
      const {remarks} = await call('POST', route, JSON.parse(asked)).catch(error => ({remarks: [{path: '', kind: 'warning', text: `Not checked. ${error.message}`}]}));
      if (known.asked !== asked) return;
      Object.assign(known, {answered: asked, remarks});
      redraw();
    }, known.asked ? PAUSE_MS : 0);
    known.asked = asked;
  }
  return {remarks: known.remarks, stale: known.answered !== asked};
}

/** @param {Remark[]} remarks @param {Spot['menus']} menus @returns {Spot} */
export const wholeForm = (remarks, menus) => ({path: '', remarks, shown: new Set(), menus});

/** @param {Spot} at @param {string|number} step @returns {Spot} */
export const within = (at, step) => ({...at, path: at.path ? `${at.path}.${step}` : String(step)});

/** @param {Spot} at @param {Remark} remark */
const isWithin = (at, remark) => !at.path || `${remark.path}.`.startsWith(`${at.path}.`);

/** @param {Spot} at */
export const isFaulty = at => at.remarks.some(remark => remark.kind === 'problem' && isWithin(at, remark));

/** @param {Spot} at */
export function sentence(at) {
  const found = at.remarks.find(remark => remark.kind === 'sentence' && remark.path === at.path);
  return found && h('p.sentence', {role: 'status'}, found.text);
}

/** Takes the problems and warnings at or within a place that no inner part has shown. @param {Spot} at */
export function notes(at) {
  const own = at.remarks.filter(remark => remark.kind !== 'sentence' && !at.shown.has(remark) && isWithin(at, remark));
  for (const remark of own) at.shown.add(remark);
  return own.map(({kind, text}) => h(`p.note.${kind}`, {role: 'status'}, withCode(capital(text))));
}

/** Like notes, for some of a record's fields. @param {Spot} at @param {Blank[]} blanks */
export const notesOn = (at, blanks) => blanks.map(blank => notes(within(at, blank.name)));

/**
 * Like notes, for a record whose fields are in view. While a starred one is empty the star says enough, so the record's own problems wait.
 * @param {Spot} at @param {Blank[]} blanks @param {Draft} draft
 */
export function notesOnceFilled(at, blanks, draft) {
  if (blanks.some(blank => blank.required && !draft[blank.name])) {
    for (const remark of at.remarks.filter(each => each.kind === 'problem' && each.path === at.path)) at.shown.add(remark);
  }
  return notes(at);
}
