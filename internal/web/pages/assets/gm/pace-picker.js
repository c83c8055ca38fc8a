// The choice of how much the table asks.

import {checkBox, oneOf} from '../lib/controls.js';
import {h} from '../lib/dom.js';
import {capital} from '../lib/words.js';

const PACES = ['brisk', 'full'].map(value => ({value, label: capital(value)}));

/** @param {string} pace @param {(words: string) => unknown} set takes the words of the command `pace` */
export const pacePicker = (pace, set) => oneOf('Pace', pace, PACES, set);

/** The pace of the fight at the table, with its shortcuts. @param {import('../fight/types.js').View} view @param {(words: string) => unknown} set */
export const paceSettings = ({pace, gm}, set) => h('section.pace', pacePicker(pace, set),
  pace === 'brisk'
    ? h('.fields.wide-fields', gm?.shortcuts.map(({name, text, on}) => checkBox(text, on, (/** @type {boolean} */ to) => set(`${name} ${to ? 'on' : 'off'}`))))
    : h('p.soft', 'Every decision is asked for. The rules and the odds are the same at either pace.'));
