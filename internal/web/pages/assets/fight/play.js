// Sending lines to the fight, and what came of the last one.

import {insist, requestKey} from '../lib/api.js';
import {redraw} from '../lib/dom.js';
import {adopt, live, untilHeard} from '../lib/live.js';
import {followLog} from './log.js';

/** A tap this soon after the buttons have changed was meant for the ones before. */
const SETTLING_MS = 450;
/** A line that has been on its way for this long is said to be. */
const SLOW_MS = 700;

/** `notes` and `refusal` are about the last line, and are shown until the prompt `at` is past. */
export const play = {busy: false, slow: false, at: '', notes: [], refusal: ''};

/** @returns {import('./types.js').View} */
export const fight = () => live.state?.fight;

/** Tells one prompt from every other, in any fight. */
export const moment = () => `${fight()?.id}/${fight()?.prompt.id}`;

/** Tells one question from every other. It outlasts a ruling that leaves the question as it was. */
export const question = () => `${fight()?.id}/${fight()?.prompt.question}`;

let shown = {buttons: '', settled: true};

/** Has taps ignored for a moment, because the buttons now mean something else. */
export function unsettle(buttons = shown.buttons) {
  const mine = shown = {buttons, settled: false};
  setTimeout(() => {
    mine.settled = true;
    redraw();
  }, SETTLING_MS);
}

/** Reports whether some buttons have been on show for long enough to be meant by a tap. @param {string} buttons tells them from any others */
export function settled(buttons = shown.buttons) {
  if (shown.buttons !== buttons) unsettle(buttons);
  return shown.settled && !play.busy;
}

/** @param {string[]} [notes] @param {string} [refusal] */
export function remark(notes = [], refusal = '') {
  Object.assign(play, {at: moment(), notes, refusal});
  redraw();
}

/** Shows why a line failed. @param {Error} error */
export function refuse(error) {
  remark([], error.message);
  untilHeard(error, () => play.refusal === error.message && remark());
}

/** @typedef {import('./types.js').Given} Given */

/**
 * Sends a line or a command, and fails if it is refused.
 * @param {string|Given} input @param {{id: number, question?: number}} [meant] the prompt that it was meant for; with its question, any prompt that still asks that
 */
export async function send(input, meant = {id: fight().prompt.id}) {
  const body = {[typeof input === 'string' ? 'line' : 'command']: input, prompt: meant.id, question: meant.question, request: requestKey()};
  const reply = await insist('POST', `/fights/${fight().id}/lines`, body);
  adopt(reply.fight);
  followLog();
  remark(reply.notes);
}

/** Sends one of the GM's commands. @param {Given} command */
export const rule = command => send(command);

/** Sends the line or command of a button, and shows any refusal beside the prompt. @param {string|Given} input */
export async function answer(input) {
  if (play.busy) return;
  play.busy = true;
  const waiting = setTimeout(() => {
    play.slow = true;
    redraw();
  }, SLOW_MS);
  await send(input, typeof input === 'string' ? fight().prompt : undefined).catch(refuse);
  clearTimeout(waiting);
  play.busy = play.slow = false;
  redraw();
}

/** Is `answer` for a button of the prompt's own, which may only just have appeared under the finger. @param {string|Given} input */
export const tap = input => settled() && answer(input);

/** @param {'undo'|'redo'} name @param {'exchange'|'line'} [choice] */
export const travel = (name, choice = 'exchange') => answer({name, choice});
