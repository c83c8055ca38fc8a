// The question that follows when the server refuses to overwrite or drop something.

import {button} from './controls.js';
import {h} from './dom.js';

/** @typedef {'name_taken'|'changed_since'|'in_use'} Clash */
/** What the GM has allowed so far. @typedef {{if_taken?: 'replace'|'keep_both', overwrite?: boolean, drop?: boolean}} Consent */

/** @type {Record<Clash, {label: string, consent: Consent, loses: boolean}[]>} */
const WAYS_ON = {
  name_taken: [{label: 'Replace', consent: {if_taken: 'replace'}, loses: true}, {label: 'Keep both', consent: {if_taken: 'keep_both'}, loses: false}],
  changed_since: [{label: 'Save mine over it', consent: {overwrite: true}, loses: true}],
  in_use: [{label: 'Save anyway', consent: {drop: true}, loses: true}],
};

/** @type {Record<Clash, string>} */
const MEANINGS = {
  name_taken: 'Keep both adds “v2” to the new name. Or go back, and rename it yourself.',
  changed_since: 'Nothing has been saved yet.',
  in_use: 'The sheets keep them, but fights leave out such a condition or stunt, and use another damage type.',
};

/**
 * The buttons for a task that has met a clash, or nothing if it hasn't.
 * The way back is last, where the button that was just tapped stood, so that a double tap agrees to nothing.
 * @param {{clash?: Clash, problem: string}} task @param {(consent: Consent) => unknown} retry
 */
export function clashChoices(task, retry) {
  const {clash} = task;
  if (!clash || !task.problem) return undefined;
  const back = () => {
    task.problem = '';
  };
  return [h('small', MEANINGS[clash]), h('.actions', {key: 'clash'},
    WAYS_ON[clash].map(({label, consent, loses}) => button(label, () => retry(consent), loses ? '.danger' : '')),
    button('Go back', back, '.primary'))];
}
