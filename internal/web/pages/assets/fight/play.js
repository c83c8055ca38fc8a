// Sending lines to the fight, and what came of the last one.

import {call} from '../lib/api.js';
import {redraw} from '../lib/dom.js';
import {adopt, live, untilHeard} from '../lib/live.js';

/** The second half of a double tap must not answer the prompt that follows. */
const DOUBLE_TAP_MS = 300;

/** `notes` and `refusal` are about the last line, and are shown until the prompt `at` is past. */
export const play = {busy: false, at: '', notes: [], refusal: ''};

/** @returns {import('./types.js').View} */
export const fight = () => live.state?.fight;

/** Tells one prompt from every other, in any fight. */
export const moment = () => `${fight()?.id}/${fight()?.prompt.id}`;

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

/** Sends a line or a command, and fails if it is refused. @param {string|Given} input @param {number} [prompt] the one that it was meant for */
export async function send(input, prompt = fight().prompt.id) {
  const reply = await call('POST', `/fights/${fight().id}/lines`, {[typeof input === 'string' ? 'line' : 'command']: input, prompt});
  adopt(reply.fight);
  remark(reply.notes);
}

/** Sends one of the GM's commands. @param {Given} command */
export const rule = command => send(command);

/**
 * Sends the line or command of a button, and shows any refusal beside the prompt.
 * @param {string|Given} input @param {number} [pause] how long the next must wait
 */
export async function answer(input, pause = DOUBLE_TAP_MS) {
  if (play.busy) return;
  play.busy = true;
  await Promise.all([send(input).catch(refuse), new Promise(resolve => setTimeout(resolve, pause))]);
  play.busy = false;
  redraw();
}

/** Undoes or redoes, which people do several times in quick succession. @param {'undo'|'redo'} name @param {'exchange'} [choice] */
export const travel = (name, choice) => answer({name, choice}, 0);
