// Controls and words for the parts that a game is played with: its turn order and its kind of harm.

import {field, select} from '../lib/controls.js';
import {h} from '../lib/dom.js';
import {capital, titled} from '../lib/words.js';

/** @typedef {{name: string, title: string, sentence: string}} Part */
/**
 * An option with `parts` chooses one of them, and one with no `values` is a number.
 * @typedef {{key: string, value: string, default: string, values?: string[], doc: string, ours: boolean, parts?: Part[]}} Option
 */

/** @param {Option} option @param {string} [name] */
const partOf = (option, name) => option.parts?.find(part => part.name === name);

/** @param {Option} option */
export const optionHint = ({doc, ours}) => ours ? `${doc} This option is fray’s, not the author’s.` : doc;

/** Says that the rules are a mix, if they are. @param {string} [mix] its label */
export const mixNote = mix => mix && h('p.mix', {role: 'status'}, `The rules are ${mix}.`);

/**
 * A list for each choice of part. `picked` gains a key only for a part that departs from the usual one.
 * @param {Option[]} options @param {Record<string, string>} picked
 * @param {string} [usual] names the first entry, where the usual part isn't known to be the option's value
 * @param {string} [where] ends each label
 */
export function partPickers(options, picked, usual, where = '') {
  return options.filter(option => option.parts).map(option => {
    const {key, parts = []} = option, standing = usual ? '' : option.value, value = picked[key] ?? standing;
    const choices = [...usual ? [{value: '', label: usual}] : [], ...parts.map(part => ({value: part.name, label: capital(part.title)}))];
    const set = (/** @type {string} */ name) => {
      if (name === standing) delete picked[key];
      else picked[key] = name;
    };
    return field(titled(key) + where, select(value, choices, set), partOf(option, value)?.sentence ?? option.doc);
  });
}

/** Every part of one choice side by side, each with its sentence. @param {Option} option @param {string} value @param {(name: string) => unknown} set */
export function partTiles(option, value, set) {
  const tile = (/** @type {Part} */ {name, title, sentence}) => h('button.option',
    {key: name, type: 'button', 'aria-pressed': name === value, class: {selected: name === value}, onclick: () => set(name)},
    h('b', capital(title)), h('span', sentence), name === option.default && h('span', h('i', 'This game’s own.')));
  return h('section.stack', {key: option.key, role: 'group', 'aria-label': titled(option.key)},
    h('div', h('h3', titled(option.key)), h('small', option.doc)), h('.options.parts', option.parts?.map(tile)));
}

/** The parts of a fight that has begun. @param {Option[]} options */
export function partsInForce(options) {
  const lines = options.flatMap(option => {
    const part = partOf(option, option.value);
    return part ? [h('p', h('b', `${capital(part.title)}. `), part.sentence)] : [];
  });
  return h('div', lines, h('small', 'A fight keeps its parts. Pick others for a new fight, or on the Rules page.'));
}
