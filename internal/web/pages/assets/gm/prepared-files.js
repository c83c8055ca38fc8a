// Encounter files that are pasted, picked or dropped, any number at once.

import {call} from '../lib/api.js';
import {chip, field, fileButton, textArea} from '../lib/controls.js';
import {h} from '../lib/dom.js';
import {icon} from '../lib/icons.js';
import {reporting, tell} from '../lib/toast.js';
import {counted} from '../lib/words.js';
import {defineForm} from './forms.js';
import {groupPicker, relist} from './prepared.js';

/** A file's bytes are in base 64, for the server to decode. @typedef {{name: string, data: string}} Upload */
/** @typedef {{text: string, files: Upload[], group: string}} Typed */

const MOST_BYTES = 5 << 20;
const EXAMPLE = 'title: The gate\nfoes: [4 goblins]\n---\ntitle: The crypt\nfoes: [6 skeletons, ghoul hidden]';

/** Files that were dropped on the page, for the form to take up. @type {Upload[]} */
let dropped = [];

/** @param {File} file @returns {Promise<Upload>} */
const upload = file => new Promise((resolve, reject) => {
  const reader = new FileReader();
  reader.onload = () => resolve({name: file.name, data: String(reader.result).split(',')[1] ?? ''});
  reader.onerror = () => reject(new Error(`${file.name} can’t be read. If it is a folder, pick the files in it.`));
  reader.readAsDataURL(file);
});

/** @param {File[]} files */
function uploads(files) {
  if (files.reduce((sum, file) => sum + file.size, 0) > MOST_BYTES) throw new Error('That is more than 5 MB. Bring only encounter files, and fewer at a time.');
  return Promise.all(files.map(upload));
}

/** A file takes the place of one with its name, as when it has been mended. Room 2 comes before room 10. @param {Typed} typed @param {Upload[]} more */
function take(typed, more) {
  typed.files = [...typed.files.filter(({name}) => !more.some(each => each.name === name)), ...more].sort((a, b) => a.name.localeCompare(b.name, undefined, {numeric: true}));
}

/** The props of an element that files can be dropped on. @param {(files: File[]) => unknown} use */
export const dropTarget = use => ({
  ondragover: (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  ondrop(/** @type {DragEvent} */ event) {
    const files = [...event.dataTransfer?.files ?? []];
    if (files.length === 0) return undefined;
    event.preventDefault();
    return use(files);
  },
});

/** @param {import('./forms.js').Form} form */
function fields(form) {
  const typed = /** @type {Typed} */ (form.typed), pick = reporting(async (/** @type {File[]} */ files) => take(typed, await uploads(files)));
  take(typed, dropped.splice(0));
  const leaveOut = (/** @type {Upload} */ file) => () => Object.assign(typed, {files: typed.files.filter(each => each !== file)});
  return h('.stack', dropTarget(pick),
    groupPicker(typed.group, group => Object.assign(typed, {group})),
    h('.chips', fileButton('Pick files…', pick, {multiple: true}),
      typed.files.map(file => chip([file.name, icon('close')], false, leaveOut(file), {key: file.name, 'aria-pressed': null, 'aria-label': `Leave out ${file.name}`}))),
    field('Or paste them', textArea(typed.text, text => Object.assign(typed, {text}), {rows: 9, placeholder: EXAMPLE}),
      'Put a line of --- between encounters. They need no party, and may name your characters and creatures.'));
}

const open = defineForm('prepared files', {
  fields,
  verb: 'Keep them',
  entered: form => form.typed,
  async save(form) {
    const {text, files, group} = /** @type {Typed} */ (form.typed), all = text.trim() ? [...files, {text}] : files;
    if (all.length === 0) throw new Error('Pick some files, or paste their text.');
    const kept = await call('POST', '/encounters/files', {files: all, group});
    relist();
    tell(`Kept ${counted(kept.length, 'encounter')}.`);
  },
});

/** @param {string} group @param {File[]} [files] */
export async function openFiles(group, files = []) {
  dropped = await uploads(files);
  open({subject: group, title: 'Encounters from files', rules: '', typed: {text: '', files: [], group}});
}
