// Sheets and notes in a few words, for lists.

import {h} from '../lib/dom.js';

/** Text that was wrapped by hand, as paragraphs that wrap to fit. @param {string} text */
export const paragraphs = text => text.trim().split(/\n\s*\n/).map(paragraph => h('p', paragraph));

/** @param {any} sheet in the encounter file's form */
export function sheetLine(sheet) {
  const weapons = (sheet.weapons ?? []).map(weapon => [weapon.name, weapon.damage, weapon.type].filter(Boolean).join(' '));
  return [[sheet.class, sheet.level && `level ${sheet.level}`].filter(Boolean).join(', '), `HP ${sheet.hp}`, sheet.armor && `Armor ${sheet.armor}`, ...weapons, ...[...sheet.powers ?? [], ...sheet.triggers ?? []].map(each => each.name)].filter(Boolean).join(' · ');
}

/** The harm that a sheet carries, as a phrase for each kind. @param {any} sheet @returns {string[]} */
export function harmOf({current = {}}) {
  return Object.entries(current).map(([key, value]) => {
    const name = key.replaceAll('_', ' ').replace('hp', 'HP');
    if (value === true) return name;
    if (typeof value === 'number') return `${value} ${name}`;
    const parts = Array.isArray(value) ? value.map(each => each.name ?? each) : Object.entries(value).map(([what, n]) => `${n} ${what}`);
    return `${name}: ${parts.join(', ')}`;
  });
}

/** @param {import('./catalogue.js').Headcount[]} side */
export const headcount = side => side.map(({name, count, hidden}) => `${count > 1 ? `${count}\u00a0×\u00a0` : ''}${name}${hidden ? ' (hidden)' : ''}`).join(', ');
