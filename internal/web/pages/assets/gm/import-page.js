// The paste box: stat blocks or a party sheet in, a preview that can be edited, and only then anything saved.

import {call} from '../lib/api.js';
import {clashChoices} from '../lib/clash.js';
import {button, checkBox, field, fileButton, fold, panel, problem, textArea} from '../lib/controls.js';
import {confirmThen} from '../lib/dialog.js';
import {h, redraw} from '../lib/dom.js';
import {draft} from '../lib/drafts.js';
import {task} from '../lib/task.js';
import {tell} from '../lib/toast.js';
import {counted} from '../lib/words.js';
import {rulesPicker, usualRules} from './catalogue.js';
import {saveCreatures} from './creatures-page.js';
import {addCharacters} from './presence.js';
import {sheetForm} from './sheet-form.js';
import {sheetLine} from './summaries.js';

const TYPING_MS = 300;
const PAGE = 50;
const SAMPLE = 'Bog Lurker\n6 HP, 1 Armor, 13 STR, 9 DEX, 8 WIL, claws (d8)\n\nToll Keeper: AC 6 [13], HD 2 (9hp), Att 1 × spear (1d6), ML 8';

/**
 * `edited` and `left` are what the GM did to the preview, by the key of each sheet, so that they outlast another reading of the text.
 * @type {{rules: string, text: string, file?: {name: string, data: string}, edited: Record<string, any>, left: Record<string, boolean>}}
 */
const source = draft('import', {rules: '', text: '', edited: {}, left: {}});
/** @type {{rules: string, listed: number, summary: string, found: {key: string, sheet: any, notes?: string[]}[], problems?: string[]}|undefined} */
let preview;
let failure = '';
let reading = 0;

const rules = () => source.rules || usualRules();
const sheetOf = found => source.edited[found.key] ?? found.sheet;
const chosen = () => preview.found.filter(each => !source.left[each.key]).map(sheetOf);

/** Gives each sheet a key of all that was read, so that an edit never lands on a stat block that has been changed. */
function keyed(found, under) {
  const seen = new Map();
  return found.map(each => {
    const text = JSON.stringify(each.sheet);
    seen.set(text, (seen.get(text) ?? 0) + 1);
    return {...each, key: `${under} ${seen.get(text)} ${text}`};
  });
}

async function read() {
  const mine = ++reading, asked = {rules: rules(), ...source.file ?? {text: source.text}};
  await new Promise(resolve => setTimeout(resolve, TYPING_MS));
  if (mine !== reading) return;
  const reply = source.file || source.text.trim() ? await call('POST', '/import', asked).catch(error => error) : undefined;
  if (mine !== reading) return;
  [preview, failure] = reply instanceof Error ? [undefined, reply.message] : [reply && {...reply, found: keyed(reply.found, asked.rules), rules: asked.rules, listed: PAGE}, ''];
  save.problem = '';
  redraw();
}

function change(to) {
  Object.assign(source, to);
  return read();
}

function open([file]) {
  const reader = new FileReader();
  reader.onload = () => change({text: '', file: {name: file.name, data: String(reader.result).split(',').at(-1)}});
  if (!source.text.trim()) return reader.readAsDataURL(file);
  confirmThen(`Open ${file.name}?`, 'It takes the place of the text that you pasted.', 'Open it', () => reader.readAsDataURL(file));
}

async function addToParty(under, sheets) {
  await addCharacters(under, sheets);
  tell(`Saved ${counted(sheets.length, 'character')}.`);
}

const save = task(async (keep, page, consent = {}) => {
  await keep(preview.rules, chosen(), consent);
  preview = undefined;
  Object.assign(source, {text: '', file: undefined, edited: {}, left: {}});
  location.hash = page;
});
const saveAsCreatures = consent => save.run(saveCreatures, '/creatures', consent);

const foundForm = sheetForm('imported', async (form, {sheet}) => {
  source.edited[form.subject] = (await call('POST', '/check', {rules: form.rules, sheet})).sheet;
  save.problem = '';
});

function row(found) {
  const sheet = sheetOf(found), edit = () => foundForm({subject: found.key, title: sheet.name, rules: preview.rules, sheet});
  const tick = on => [source.left[found.key], save.problem] = [!on, ''];
  return h('li.row',
    h('.grow', checkBox(h('span.name', sheet.name), !source.left[found.key], tick, sheetLine(sheet)),
      found.notes && h('ul.guesses', found.notes.map(note => h('li', note)))),
    button('Edit', edit, '', {'aria-label': `Edit ${sheet.name}`}));
}

/** Names the sheets whose edits are not in the preview, since their text or the rules have changed. */
function setAside() {
  const shown = new Set(preview.found.map(each => each.key)), names = Object.entries(source.edited).filter(([key]) => !shown.has(key)).map(([, sheet]) => sheet.name);
  return names.length > 0 && h('p.warning', `Your edits to ${names.join(', ')} are set aside, since the text or the rules have changed. Change that back to have them again.`);
}

function previewed() {
  const {summary, found, problems = [], listed} = preview, none = {disabled: chosen().length === 0}, warnings = problems.map(text => h('p.warning', text));
  return [
    h('p', {role: 'status'}, summary.replace(/^Imported/, 'Found')),
    problems.length > 3 ? fold(counted(problems.length, 'problem'), warnings) : warnings,
    setAside(),
    h('ul.rows', found.slice(0, listed).map(row)),
    found.length > listed && button(`Show more of the ${found.length}`, () => preview.listed += PAGE),
    problem(save.problem),
    clashChoices(save, saveAsCreatures) ?? h('.actions',
      button('Add to the party', () => save.run(addToParty, '/party'), '', none),
      button('Save as creatures', () => saveAsCreatures(), '.primary', none)),
  ];
}

export function importPage() {
  if (reading === 0) read(); // there may be a draft from before a reload
  return h('main.page.stack',
    h('div', h('h1', 'Import'), h('p.soft', 'Cairn, B/X, Old-School Essentials and Basic Fantasy stat blocks, or a party from a spreadsheet. The conversion is fray’s own, and every guess is shown.')),
    h('.columns',
      panel('Paste',
        field('Stat blocks, or rows from a spreadsheet', textArea(source.text, text => change({text, file: undefined}), {rows: 12, placeholder: SAMPLE, 'data-first': true})),
        h('.chips', fileButton('Or open a file…', open), h('span.soft', source.file?.name ?? 'Text, CSV, TSV or xlsx')),
        rulesPicker(rules(), name => change({rules: name}))),
      panel('Preview', problem(failure), preview ? previewed() : h('p.empty', 'What fray makes of it appears here. Nothing is saved until you say so.'))));
}
