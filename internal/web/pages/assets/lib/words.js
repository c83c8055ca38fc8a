/** @param {string} text */
export const capital = text => text.charAt(0).toUpperCase() + text.slice(1);

/** Turns a key such as armor_window into a label. @param {string} key */
export const titled = key => capital(key.replaceAll('_', ' '));

/** @param {number} n */
export const signed = n => n < 0 ? `−${-n}` : `+${n}`;

/** A chance, which never rounds a doubt away. @param {number} p */
export function percent(p) {
  if (p > 0 && p < 0.005) return '<1%';
  return p >= 0.995 && p < 1 ? '>99%' : `${Math.round(100 * p)}%`;
}

/** @param {number} n @param {string} noun one whose plural takes an s */
export const counted = (n, noun) => `${n.toLocaleString('en')} ${noun}${n === 1 ? '' : 's'}`;

/** @template T @param {T[]} values @returns {T[]} */
export const distinct = values => [...new Set(values)];

/** @template T, K @param {T[]} items @param {(item: T) => K} keyOf @returns {Map<K, T[]>} in order of first appearance */
export function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}
