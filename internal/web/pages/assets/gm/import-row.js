// One creature of an import's preview, beside the text that it came from.

import {button, checkBox} from '../lib/controls.js';
import {h} from '../lib/dom.js';
import {corrected, hasTaken} from './import-marks.js';

/** @typedef {import('./import-marks.js').Found} Found */
/** @typedef {import('./import-marks.js').Sheet} Sheet */

const SCORES = ['str', 'dex', 'con', 'int', 'wis', 'cha'];

/** A sheet in words, by the parts that the importer can be unsure of. @param {Sheet} sheet @returns {Record<string, string>} */
function partsOf(sheet) {
  /** @type {Sheet[]} */
  const weapons = sheet.weapons ?? [];
  const arms = weapons.map(weapon => [weapon.name, weapon.damage, weapon.type, weapon.range].filter(Boolean).join(' ')).join(', ') || 'unarmed';
  const turn = sheet.routine?.join(', ') ?? (sheet.attacks > 1 && `${sheet.attacks} attacks`);
  const average = SCORES.every(score => sheet[score] === sheet.cha);
  return {
    name: sheet.name,
    hp: `HP ${sheet.hp}`,
    armor: `Armor ${sheet.armor ?? 0}`,
    attacks: turn ? `${arms} (each turn: ${turn})` : arms,
    scores: average ? '' : SCORES.map(score => `${score.toUpperCase()}\u00a0${sheet[score]}`).join(' '),
    rest: [sheet.class, sheet.level && `level ${sheet.level}`, sheet.morale && `morale ${sheet.morale}`, sheet.rations && `rations ${sheet.rations}`,
      ...[...sheet.powers ?? [], ...sheet.triggers ?? []].map(each => [each.name, each.damage].filter(Boolean).join(' '))].filter(Boolean).join(' · '),
  };
}

/** The doubts about parts that the GM hasn't corrected. @param {Found} row @param {string} rules */
export function openDoubts(row, rules) {
  if (!row.unsure) return [];
  const read = partsOf(row.sheet), now = partsOf(corrected(row, rules));
  return row.unsure.filter(doubt => read[doubt.of] === now[doubt.of]);
}

/**
 * @param {Found} row @param {string} rules @param {string} game its title
 * @param {{tick: (on: boolean) => void, edit: () => void, undo: () => void, take: (offer: import('./import-marks.js').Offer, on: boolean) => void}} actions
 */
export function importRow(row, rules, game, {tick, edit, undo, take}) {
  const sheet = corrected(row, rules), parts = partsOf(sheet), doubts = openDoubts(row, rules), fixed = Object.keys(row.mark?.fixes[rules] ?? {});
  const part = (/** @type {string} */ name) => doubts.some(doubt => doubt.of === name) ? h('mark', parts[name] || 'average scores') : parts[name];
  const line = ['hp', 'armor', 'attacks', 'scores', 'rest'].map(part).filter(Boolean).flatMap((each, i) => i > 0 ? [' · ', each] : [each]);
  const offers = (row.offers ?? []).filter(offer => hasTaken(sheet, offer) !== undefined);
  return h('li.row.imported', {class: {unsure: doubts.length > 0, left: row.mark?.left}},
    h('.reading',
      h('.reading-head', checkBox(h('span.name', part('name')), !row.mark?.left, tick), h('p.numbers', line), button('Edit', edit, '', {'aria-label': `Edit ${sheet.name}`})),
      doubts.map(doubt => h('p.warning', h('b', `Check its ${doubt.of === 'hp' ? 'HP' : doubt.of}: `), doubt.why)),
      fixed.length > 0 && h('p.fixed', h('span', `Corrected, whatever the text says: ${fixed.join(', ').replaceAll('_', ' ').replace(/\bhp\b/, 'HP')}.`),
        button('Undo', undo, '.quiet', {'aria-label': `Undo the changes to ${sheet.name}`})),
      offers.map(offer => checkBox(`Add ${offer.name}${offer.weapon ? ` to its ${offer.weapon}` : ''}`, hasTaken(sheet, offer), on => take(offer, on), offer.does)),
      row.notes && h('ul.guesses', row.notes.map(note => h('li', note)))),
    h('figure.source', h('figcaption', `${row.from} · ${game}`), h('pre', {tabindex: 0}, sheet.source)));
}
