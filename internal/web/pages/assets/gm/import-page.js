// The paste box: stat blocks or a party sheet in, a preview that can be edited, and only then anything saved.

import {call, FIXED, load} from '../lib/api.js';
import {clashChoices} from '../lib/clash.js';
import {button, checkBox, field, fileButton, fold, panel, problem, select, textArea} from '../lib/controls.js';
import {confirmThen} from '../lib/dialog.js';
import {h, redraw} from '../lib/dom.js';
import {draft} from '../lib/drafts.js';
import {task} from '../lib/task.js';
import {tell} from '../lib/toast.js';
import {counted} from '../lib/words.js';
import {rulesPicker, usualRules} from './catalogue.js';
import {saveCreatures} from './creatures-page.js';
import {correct, corrected, follow, keyOf, markOf} from './import-marks.js';
import {importRow, openDoubts} from './import-row.js';
import {addCharacters} from './presence.js';
import {sheetForm} from './sheet-form.js';

const TYPING_MS = 300;
const PAGE = 50;
const MOST_BYTES = 5 << 20; // of files, which grow by a third in a request
const SAMPLE = 'Bog Lurker\n6 HP, 1 Armor, 13 STR, 9 DEX, 8 WIL, claws (d8)\n\nToll Keeper: AC 6 [13], HD 2 (9hp), Att 1 × spear (1d6), ML 8';

/** @type {{rules: string, game: string, text: string, files?: {name: string, data: string}[], marks: import('./import-marks.js').Mark[]}} */
const source = draft('import', {rules: '', game: '', text: '', marks: []});
/** @type {{rules: string, summary: string, read_as?: string, found: import('./import-marks.js').Found[], problems?: string[]}|undefined} */
let preview;
let failure = '';
let listed = PAGE, onlyUnsure = false;
/** The latest reading that was asked for, and the one that the preview shows. */
let latest = {rules: ''}, shown;

const rules = () => source.rules || usualRules();
const importable = () => load('/import/games', FIXED).value ?? {games: [], extensions: []};
const stale = () => shown !== latest;
const chosen = () => preview.found.filter(row => !row.mark?.left).map(row => corrected(row, preview.rules));

async function read() {
  const asked = latest = {rules: rules(), game: source.game, ...source.files ? {files: source.files} : {text: source.text}};
  save.problem = '';
  await new Promise(resolve => setTimeout(resolve, TYPING_MS));
  if (asked !== latest) return;
  const reply = source.files || source.text.trim() ? await call('POST', '/import', asked).catch(error => error) : undefined;
  if (asked !== latest) return;
  const before = preview?.found ?? [];
  [preview, failure] = reply instanceof Error ? [undefined, reply.message] : [reply && {...reply, rules: asked.rules}, ''];
  if (preview) follow(source.marks, preview.found, before);
  shown = asked;
  redraw();
}

function change(to) {
  Object.assign(source, to);
  return read();
}

/** @param {File} file */
const encoded = file => new Promise((resolve, reject) => {
  const reader = new FileReader();
  reader.onload = () => resolve({name: file.webkitRelativePath || file.name, data: String(reader.result).replace(/^data:(.*,)?/, '')});
  reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
  reader.readAsDataURL(file);
});

const opening = task(async files => {
  if (files.length === 0) throw new Error(`The folder has no file ending in ${importable().extensions.join(', ')}.`);
  if (files.reduce((sum, file) => sum + file.size, 0) > MOST_BYTES) throw new Error(`That is more than ${MOST_BYTES >> 20} MB. Open fewer files at a time.`);
  change({text: '', files: await Promise.all(files.map(encoded))});
});

/** @param {File[]} files */
function open(files) {
  if (!source.text.trim() || files.length === 0) return opening.run(files);
  confirmThen(`Open ${files.length > 1 ? counted(files.length, 'file') : files[0].name}?`, 'It takes the place of the text that you pasted.', 'Open it', () => opening.run(files));
}

/** @param {File[]} files */
const openFolder = files => open(files
  .filter(file => !/\/[.~]/.test(file.webkitRelativePath) && importable().extensions.some(ending => file.name.toLowerCase().endsWith(ending)))
  .sort((a, b) => a.webkitRelativePath.localeCompare(b.webkitRelativePath)));

async function addToParty(under, sheets) {
  await addCharacters(under, sheets);
  tell(`Saved ${counted(sheets.length, 'character')}.`);
}

const save = task(async (keep, page, consent = {}) => {
  if (stale()) return;
  await keep(preview.rules, chosen(), consent);
  if (stale()) return; // more was typed meanwhile, and must not be cleared
  preview = undefined;
  Object.assign(source, {text: '', files: undefined, game: '', marks: []});
  location.hash = page;
});
const saveAsCreatures = consent => save.run(saveCreatures, '/creatures', consent);

const foundForm = sheetForm('imported', async (form, {sheet}) => {
  const checked = await call('POST', '/check', {rules: form.rules, sheet});
  const row = preview?.found.find(each => each.sheet.name === form.subject);
  if (!row) throw new Error(`${form.subject} is no longer in the preview.`);
  correct(source.marks, row, checked.sheet, form.rules);
  save.problem = '';
});

function listedRow(row) {
  const under = preview.rules, sheet = corrected(row, under);
  return importRow(row, under, importable().games.find(game => game.name === row.game)?.title ?? row.game, {
    tick: on => [markOf(source.marks, row).left, save.problem] = [!on, ''],
    edit: () => foundForm({subject: row.sheet.name, title: sheet.name, rules: under, sheet}),
    undo: () => [row.mark.fixes[under], save.problem] = [{}, ''],
    take: (offer, on) => markOf(source.marks, row).offers[keyOf(offer)] = on,
  });
}

/** Names the sheets whose corrections are not in the preview, since their text is gone or the rules have changed. */
function setAside() {
  const inUse = new Set(preview.found.map(row => row.mark));
  const names = source.marks.filter(mark => Object.entries(mark.fixes).some(([under, fixes]) => Object.keys(fixes).length > 0 && (under !== preview.rules || !inUse.has(mark)))).map(mark => mark.name);
  return names.length > 0 && h('p.warning', `Your edits to ${names.join(', ')} are set aside, since the text or the rules have changed. Change that back to have them again.`);
}

function previewed() {
  const {summary, read_as: readAs = '', found, problems = []} = preview, warnings = problems.map(text => h('p.warning', text));
  const unsure = found.filter(row => row.unsure), narrowed = onlyUnsure && unsure.length > 0, rows = narrowed ? unsure : found;
  const unchecked = unsure.filter(row => !row.mark?.left && openDoubts(row, preview.rules).length > 0).length;
  const waits = {disabled: stale() || chosen().length === 0};
  return [
    h('p', {role: 'status'}, `${summary.replace(/^Imported/, 'Found')} ${readAs}`),
    problems.length > 3 ? fold(counted(problems.length, 'problem'), warnings) : warnings,
    setAside(),
    unsure.length > 0 && unsure.length < found.length && checkBox('Show only those to check', narrowed, on => onlyUnsure = on),
    h('ul.rows', {'aria-busy': stale()}, rows.slice(0, listed).map(listedRow)),
    rows.length > listed && button(`Show more of the ${rows.length}`, () => listed += PAGE),
    unchecked > 0 && h('p.soft', `fray is unsure of ${unchecked} of the ${chosen().length} that are ticked. They are saved as shown.`),
    problem(save.problem),
    clashChoices(save, saveAsCreatures) ?? h('.actions',
      button('Add to the party', () => save.run(addToParty, '/party'), '', waits),
      button('Save as creatures', () => saveAsCreatures(), '.primary', waits)),
  ];
}

export function importPage() {
  if (latest.rules !== rules()) read(); // there may be a draft from before a reload, or the campaign's rules may have changed
  const games = [{value: '', label: 'Tell from the text'}, ...importable().games.map(game => ({value: game.name, label: game.title}))];
  const opened = source.files && (source.files.length > 1 ? counted(source.files.length, 'file') : source.files[0].name);
  return h('main.page.stack',
    h('div', h('h1', 'Import'), h('p.soft', 'Stat blocks from old-school games and fifth edition, or a party from a spreadsheet. The conversion is fray’s own, and every guess is shown.')),
    h('.import',
      panel('Paste',
        field('Stat blocks, or rows from a spreadsheet', textArea(source.text, text => change({text, files: undefined}), {rows: 12, placeholder: SAMPLE, 'data-first': true})),
        h('.chips', fileButton('Or open files…', open, {multiple: true}), fileButton('A folder…', openFolder, {webkitdirectory: true})),
        h('small', opened ?? 'Text, Markdown, YAML, JSON, CSV, TSV or xlsx'),
        problem(opening.problem),
        field('Written for', select(source.game, games, game => change({game}))),
        rulesPicker(rules(), name => change({rules: name}))),
      panel('Preview', problem(failure), failure && button('Try again', read), preview ? previewed() : h('p.empty', 'What fray makes of it appears here. Nothing is saved until you say so.'))));
}
