// What the GM has done to the rows of an import's preview. It is kept apart from them, so that it outlasts another reading of the text.

/** A combatant in the encounter file's form. @typedef {Record<string, any>} Sheet */
/** @typedef {{name: string, for: string, does: string, weapon?: string, trigger?: Sheet, power?: Sheet}} Offer */
/**
 * @typedef {{sheet: Sheet, from: string, game: string, unsure?: {of: string, why: string}[], notes?: string[], offers?: Offer[], mark?: Mark}} Found
 */
/**
 * `name`, `source` and `numbers` say whose it is. `fixes` has, for each rule set, the fields that were corrected, where null is a field taken away.
 * `offers` has those that were taken or turned down.
 * @typedef {{name: string, source: string, numbers: string, left: boolean, fixes: Record<string, Sheet>, offers: Record<string, boolean>}} Mark
 */

/** @param {unknown} a @param {unknown} b */
const same = (a, b) => JSON.stringify(a ?? null) === JSON.stringify(b ?? null);

/** @param {Sheet} sheet */
const identity = sheet => ({name: sheet.name, source: sheet.source, numbers: JSON.stringify({...sheet, name: '', source: ''})});

/**
 * Gives each mark to the row with its text, or else its name, or else to a new name over the same numbers. The rest wait for their rows to come back.
 * @param {Mark[]} marks @param {Found[]} rows @param {Found[]} before the rows of the last reading
 */
export function follow(marks, rows, before) {
  const known = new Set(before.map(row => row.sheet.name)), waiting = new Set(marks);
  /** @type {((mark: Mark, row: ReturnType<typeof identity>) => boolean)[]} */
  const tests = [
    (mark, row) => mark.source === row.source && mark.name === row.name,
    (mark, row) => mark.source === row.source,
    (mark, row) => mark.name === row.name,
    (mark, row) => mark.numbers === row.numbers && !known.has(row.name) && known.has(mark.name),
  ];
  const identities = marks.length > 0 ? rows.map(row => identity(row.sheet)) : [];
  for (const fits of tests) {
    for (const mark of waiting) {
      const i = identities.findIndex((each, at) => !rows[at].mark && fits(mark, each));
      if (i < 0) continue;
      rows[i].mark = Object.assign(mark, identities[i]);
      waiting.delete(mark);
    }
  }
}

/** A row's mark, which is made if it has none. @param {Mark[]} marks @param {Found} row */
export function markOf(marks, row) {
  if (!row.mark) {
    row.mark = {...identity(row.sheet), left: false, fixes: {}, offers: {}};
    marks.push(row.mark);
  }
  return row.mark;
}

/** @param {Offer} offer */
export const keyOf = offer => `${offer.weapon ?? ''}: ${offer.name}`;

/** @param {Found} row @param {Sheet} sheet */
const withOffers = (row, sheet) => (row.offers ?? []).reduce((made, offer) => withOffer(made, offer, Boolean(row.mark?.offers[keyOf(offer)])), sheet);

/** What would be saved. @param {Found} row @param {string} rules @returns {Sheet} */
export const corrected = (row, rules) => withOffers(row, Object.fromEntries(Object.entries({...row.sheet, ...row.mark?.fixes[rules]}).filter(([, value]) => value !== null)));

/** Keeps the fields in which an edited sheet differs from what was read. @param {Mark[]} marks @param {Found} row @param {Sheet} edited @param {string} rules */
export function correct(marks, row, edited, rules) {
  const mark = markOf(marks, row);
  for (const offer of row.offers ?? []) mark.offers[keyOf(offer)] = Boolean(hasTaken(edited, offer));
  const read = withOffers(row, row.sheet), changed = Object.keys({...read, ...edited}).filter(key => key !== 'source' && !same(read[key], edited[key]));
  mark.fixes[rules] = Object.fromEntries(changed.map(key => [key, edited[key] ?? null]));
}

/** What holds an offer, and the name of its list. @param {Sheet} sheet @param {Offer} offer @returns {[Sheet|undefined, string]} */
function placeOf(sheet, offer) {
  /** @type {Sheet[]} */
  const weapons = sheet.weapons ?? [];
  return [offer.weapon ? weapons.find(weapon => weapon.name === offer.weapon) : sheet, offer.power ? 'powers' : 'triggers'];
}

/** Whether a sheet has what is offered, or undefined if the weapon that it was for is gone. @param {Sheet} sheet @param {Offer} offer */
export function hasTaken(sheet, offer) {
  const [holder, list] = placeOf(sheet, offer);
  return holder && (holder[list] ?? []).some((/** @type {Sheet} */ each) => each.name === offer.name);
}

/** A copy of a sheet with what is offered, or without it. @param {Sheet} sheet @param {Offer} offer @param {boolean} taken */
function withOffer(sheet, offer, taken) {
  if (hasTaken(sheet, offer) === taken) return sheet;
  const copy = structuredClone(sheet), [holder, list] = placeOf(copy, offer);
  if (!holder) return copy;
  const entries = (holder[list] ?? []).filter((/** @type {Sheet} */ each) => each.name !== offer.name);
  if (taken) entries.push(offer.power ?? offer.trigger);
  holder[list] = entries.length > 0 ? entries : undefined;
  return copy;
}
