// The whole form, packed into the part of an address after "#". A link is anyone's text, so only what the form could hold is taken from it.

import {newAim, newAxis, newDraft, newPath, newSubject} from '../gm/lab-draft.js';
import {QUESTIONS} from '../gm/lab-questions.js';

/** @typedef {import('../gm/lab-draft.js').Draft} Draft */

/** Starts a link of this form, so that a later one can be told from it. */
const MARK = '1.';
const MOST_BYTES = 4 << 20, MOST_ENTRIES = 100;

/** What each of a draft's lists holds. @type {Record<string, () => object>} */
const ENTRIES = {also: newSubject, later: newSubject, changes: newPath, with: newPath, axes: newAxis, free: newAxis, aims: newAim};

/** Leaves out whatever is as it starts, to keep a link short. Changing how a draft starts would therefore change old links. @param {object} value @param {object} blank @returns {object} */
function lessBlanks(value, blank) {
  const starts = new Map(Object.entries(blank));
  return Object.fromEntries(Object.entries(value).filter(([key, field]) => JSON.stringify(field) !== JSON.stringify(starts.get(key))).map(([key, field]) => {
    if (Array.isArray(field)) return [key, field.map(entry => lessBlanks(entry, ENTRIES[key]()))];
    return [key, typeof field === 'object' ? lessBlanks(field, starts.get(key)) : field];
  }));
}

/** @template {object} T @param {unknown} given @param {T} blank @returns {T} */
function laidOver(given, blank) {
  if (given?.constructor !== Object) throw new Error('it is not a set-up');
  const starts = new Map(Object.entries(blank));
  for (const [key, field] of Object.entries(given)) {
    const start = starts.get(key);
    if (start === undefined || field?.constructor !== start.constructor) throw new Error(`it has a “${key.slice(0, 40)}” that this lab doesn’t know`);
    if (Array.isArray(field) && field.length > MOST_ENTRIES) throw new Error(`it has a list of over ${MOST_ENTRIES} entries`);
    if (key === 'parts') starts.set(key, Object.fromEntries(Object.entries(field).slice(0, MOST_ENTRIES).map(([name, part]) => [name, String(part)])));
    else if (Array.isArray(field)) starts.set(key, field.map(entry => laidOver(entry, ENTRIES[key]())));
    else starts.set(key, typeof field === 'object' ? laidOver(field, start) : field);
  }
  return Object.assign(blank, Object.fromEntries(starts));
}

/** @param {Draft} draft */
export async function pack(draft) {
  const squeezed = new Blob([JSON.stringify(lessBlanks(draft, newDraft()))]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(squeezed).arrayBuffer());
  return MARK + btoa(Array.from(bytes, byte => String.fromCharCode(byte)).join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** @param {string} packed @returns {Promise<unknown>} */
async function unsqueezed(packed) {
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MOST_BYTES) throw new Error('too big');
      stream.enqueue(chunk);
    },
  });
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), letter => letter.charCodeAt(0));
    return await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(limit)).json();
  } catch {
    throw new Error(size > MOST_BYTES ? `it holds over ${MOST_BYTES >> 20} MB` : 'it is damaged, or was cut short as it was copied');
  }
}

/** @param {string} packed @returns {Promise<Draft>} */
export async function unpack(packed) {
  if (packed === '') return newDraft();
  if (!packed.startsWith(MARK)) throw new Error('it was not made by this lab');
  const draft = laidOver(await unsqueezed(packed.slice(MARK.length)), newDraft());
  if (!Object.hasOwn(QUESTIONS, draft.kind)) throw new Error('it asks a question that this lab doesn’t know');
  return draft;
}
