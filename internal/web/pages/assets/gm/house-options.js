// The parts and options of a draft of house rules, as controls. The draft's text is the only record:
// the server writes each change into it, and reads it back whenever it is typed in.

import {call} from '../lib/api.js';
import {field, select, textBox, withCode} from '../lib/controls.js';
import {h, redraw} from '../lib/dom.js';
import {draft as kept} from '../lib/drafts.js';
import {task} from '../lib/task.js';
import {titled} from '../lib/words.js';
import {ruleSet} from './catalogue.js';
import {mixNote, optionHint, partTiles} from './parts.js';

/** @typedef {import('./parts.js').Option} Option */
/** @typedef {{options: Option[], mix?: string, warnings?: string[]}} InForce */
/** @typedef {import('./house-entries.js').Preview & {text: string, in_force: InForce}} Preview */

/** How long typing must pause before the text is read. */
const PAUSE_MS = 300;

/** What the controls were set to, by rule set, until it is in the text. @type {Record<string, Record<string, string>>} */
const wanted = kept('house options', {});

/** Whether a control holds a change that the text lacks. @param {string} rules */
export const hasUnwritten = rules => rules in wanted;

/** @param {string} rules @param {() => string} text gives the draft @param {(text: string) => void} type changes it */
export function houseOptions(rules, text, type) {
  /** The last text that was read. If it has a problem, `found` is from an earlier one. @type {{text?: string, found?: Preview, problem?: string}} */
  let read = {};
  /** The text that is waiting to be read. @type {string|undefined} */
  let awaited;

  /** @param {string} draft @param {Record<string, string>} [set] @param {import('./house-entries.js').Edit} [edit] @returns {Promise<Preview>} */
  const preview = (draft, set, edit) => call('POST', `/rules/${rules}/house/preview`, {text: draft, set, edit});
  const unwritten = () => hasUnwritten(rules);

  const write = task(async () => {
    while (unwritten()) {
      const from = text(), asked = wanted[rules], reply = await preview(from, asked);
      if (from !== text() || asked !== wanted[rules]) continue;
      delete wanted[rules];
      read = {text: reply.text, found: reply};
      type(reply.text);
    }
  });

  /** @param {string} draft */
  function readSoon(draft) {
    awaited = draft;
    setTimeout(async () => {
      if (awaited !== draft) return;
      const result = await preview(draft).then(found => ({found}), error => ({found: read.found, problem: error.message}));
      if (awaited !== draft) return;
      awaited = undefined;
      if (draft === text()) read = {text: draft, ...result};
      redraw();
    }, read.text === undefined ? 0 : PAUSE_MS);
  }

  /** @param {Option} option */
  function control(option) {
    const {key, values} = option, value = wanted[rules]?.[key] ?? option.value;
    const enter = (/** @type {string} */ to) => {
      wanted[rules] = {...wanted[rules], [key]: to};
      write.problem = ''; // if it went only as the box lost the focus, Save would move from under the click
    };
    const set = (/** @type {string} */ to) => {
      enter(to);
      return write.queue();
    };
    if (option.parts) return partTiles(option, value, set);
    const input = values ? select(value, values, set) : textBox(value, enter, {onchange: () => write.queue()});
    return field(titled(key), input, optionHint(option) + (value === option.default ? '' : ` Usually ${option.default}.`));
  }

  return {
    unwritten,

    /** What is wrong with the last change, or with the text. */
    problem: () => write.problem || (read.text === text() ? read.problem : undefined),

    /** Gives up on what the controls couldn't write. */
    forget() {
      delete wanted[rules];
      write.problem = '';
    },

    /** Waits for every change to be in the text, and reports whether it is. */
    async settle() {
      await write.queue();
      return !unwritten();
    },

    /** Writes an entry into the text, or takes one out. @param {import('./house-entries.js').Edit} edit */
    async writeEntry(edit) {
      const from = text(), found = await preview(from, undefined, edit);
      if (from !== text()) throw new Error('The draft changed meanwhile. Try again.');
      read = {text: found.text, found};
      type(found.text);
    },

    /** What the text was last found to give. */
    entries: () => ({preview: read.found, stale: read.text !== text(), faulty: Boolean(read.problem)}),

    /** @param {InForce} [saved] what is in force, if the draft is the saved text */
    controls(saved) {
      if (read.text !== text() && awaited !== text()) readSoon(text());
      const {options, mix, warnings} = saved ?? read.found?.in_force ?? ruleSet(rules) ?? {options: []};
      return h('fieldset.house-options.stack', {key: rules, disabled: !saved && Boolean(read.problem), 'aria-label': 'Parts and options', 'aria-busy': write.busy},
        options.filter(option => option.parts).map(control),
        mixNote(mix),
        h('h3', 'Options'),
        h('.fields.wide-fields', options.filter(option => !option.parts).map(control)),
        warnings?.map(warning => h('p.warning', withCode(warning))));
    },
  };
}
