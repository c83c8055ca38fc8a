// A box for foes as they are said aloud, "6 goblins, an ogre", with the known creatures a tap away.

import {chip, field, textBox} from '../lib/controls.js';
import {h, isTouch} from '../lib/dom.js';
import {distinct} from '../lib/words.js';
import {bestiary, savedCreatures} from './catalogue.js';

const MOST_OFFERED = 12;

/** Splits "3 goblins and an ogre". A line with details stays whole, as does a saved creature's name. @param {string} line @param {string[]} names */
function spokenFoes(line, names) {
  const parts = line.split(/ +and +/i), lower = line.toLowerCase();
  const hasDetails = parts.some(part => /\d/.test(part.replace(/^\d+[x×]? /, '')));
  if (hasDetails || names.some(name => /^an? | and /.test(name) && lower.includes(name))) return [line];
  return parts.map(part => part.replace(/^an? +/i, ''));
}

/** Splits at "and" and at commas, but not at those inside brackets or in a saved creature's name. @param {string} text */
export function foeLines(text) {
  const lower = text.toLowerCase(), names = savedCreatures().map(({sheet}) => sheet.name.toLowerCase());
  const inName = at => names.some(name => [...name.matchAll(/[,;]/g)].some(({index}) => index <= at && lower.startsWith(name, at - index)));
  const parted = text.replace(/[,;](?![^[{(]*[\]})])/g, (comma, at) => inName(at) ? comma : '\n');
  return parted.split('\n').map(line => line.trim().replace(/^and +/i, '')).filter(Boolean).flatMap(line => spokenFoes(line, names));
}

/** Adds one of a creature: to its count if it is listed, or else in place of a name that was begun. */
function withOneMore(text, name, begun) {
  const lines = foeLines(text), parts = lines.map(line => /^(\d+) +(.*)/.exec(line) ?? [line, '', line]);
  const at = parts.findIndex(part => part[2].toLowerCase() === name.toLowerCase());
  if (at >= 0) lines[at] = `${Number(parts[at][1] || 1) + 1} ${name}`;
  else if (begun) lines[lines.length - 1] = `${parts.at(-1)[1]} ${name}`.trim();
  else lines.push(name);
  return lines.join(', ');
}

/** @param {string} label @param {string} rules @param {string} text @param {(text: string) => void} set */
export function foesBox(label, rules, text, set, props = {}) {
  const known = distinct([...savedCreatures().map(creature => creature.sheet), ...bestiary(rules).creatures].map(sheet => sheet.name));
  const last = (/[,;] *$/.test(text) ? '' : foeLines(text).at(-1) ?? '').replace(/^\d+ */, '').toLowerCase();
  const fitting = known.filter(name => name.toLowerCase().includes(last));
  const begun = last !== '' && fitting.length > 0 && !fitting.some(name => name.toLowerCase() === last);
  const add = (name, box) => {
    set(withOneMore(text, name, begun));
    if (!isTouch()) box.focus();
  };
  return h('.foes-box.stack',
    field(label, textBox(text, set, {name: 'foes', placeholder: '6 goblins, ogre hp 20 club d10', ...props})),
    h('.chips.offered', {role: 'group', 'aria-label': 'Known creatures'}, (begun ? fitting : known).slice(0, MOST_OFFERED).map(name =>
      chip(`+ ${name}`, undefined, event => add(name, event.target.closest('.foes-box').querySelector('input')), {key: name})), !begun && known.length > MOST_OFFERED && h('small', 'Type to find the rest.')));
}
