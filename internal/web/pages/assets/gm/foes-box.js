// A box for foes as they are said aloud, "6 goblins, an ogre", with the known creatures a tap away.

import {moment} from '../fight/play.js';
import {load} from '../lib/api.js';
import {chip, field, textBox} from '../lib/controls.js';
import {h, isTouch} from '../lib/dom.js';
import {distinct} from '../lib/words.js';
import {bestiary, savedCreatures} from './catalogue.js';

const MOST_OFFERED = 12;

/** The box's text as the API's `foes`. The server reads the English. @param {string} text */
export const foeLines = text => text.trim() ? [text] : [];

/** Splits the text at what is being typed: a count and a name, after the last comma or "and". @param {string} text */
function tailOf(text) {
  const [, before, count = '', name] = /^((?:.*(?:[,;&]|\band ))? *)(?:(\d+) +)?(.*)$/is.exec(text);
  return {before, count, name: name.trim().toLowerCase()};
}

/** Adds one of a creature: to its count if it was the last, or in place of a name that was begun, or else to the end. */
function withOneMore(text, name, begun) {
  const tail = tailOf(text);
  if (tail.name === name.toLowerCase()) return `${tail.before}${Number(tail.count || 1) + 1} ${name}`;
  if (begun) return tail.before + `${tail.count} ${name}`.trim();
  return tail.name ? `${text.trim()}, ${name}` : `${text.trim()} ${name}`.trim();
}

/** What the server takes the text to mean, while it makes sense of all of it. @param {Record<string, string|number>} query */
function understood(query) {
  const {sheets, counts} = query.text.trim() && load(`/foes?${new URLSearchParams(query)}`, moment()).value || {};
  const worded = ({count = 1, name, hp, hidden}, i) => `${counts?.[i] || count} × ${name} (HP ${hp}${hidden ? ', hidden' : ''})`;
  return h('small.understood', {role: 'status'}, sheets && `Read as ${sheets.map(worded).join(' + ')}`);
}

/**
 * @param {string} label @param {string} rules @param {string} text @param {(text: string) => void} set
 * @param {{fight: number, side: string}} [joining] where they would come in, unless they are for a new fight
 */
export function foesBox(label, rules, text, set, props = {}, joining = undefined) {
  const known = distinct([...savedCreatures().map(creature => creature.sheet), ...bestiary(rules).creatures].map(sheet => sheet.name));
  const last = tailOf(text).name;
  const fitting = known.filter(name => name.toLowerCase().includes(last));
  const begun = last !== '' && fitting.length > 0 && !fitting.some(name => name.toLowerCase() === last);
  const add = (name, box) => {
    set(withOneMore(text, name, begun));
    if (!isTouch()) box.focus();
  };
  return h('.foes-box.stack',
    field(label, textBox(text, set, {name: 'foes', placeholder: '6 goblins, ogre hp 20 club d10', ...props})),
    understood({text, rules, ...joining}),
    h('.chips.offered', {role: 'group', 'aria-label': 'Known creatures'}, (begun ? fitting : known).slice(0, MOST_OFFERED).map(name =>
      chip(`+ ${name}`, undefined, event => add(name, event.target.closest('.foes-box').querySelector('input')), {key: name})), !begun && known.length > MOST_OFFERED && h('small', 'Type to find the rest.')));
}
