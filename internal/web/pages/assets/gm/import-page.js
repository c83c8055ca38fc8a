// The paste box: stat blocks or a party sheet in, a preview that can be edited, and only then anything saved.

import {call} from '../lib/api.js';
import {button, checkBox, field, fileButton, fold, panel, problem, textArea} from '../lib/controls.js';
import {h, redraw} from '../lib/dom.js';
import {task} from '../lib/task.js';
import {tell} from '../lib/toast.js';
import {counted} from '../lib/words.js';
import {rulesPicker, usualRules} from './catalogue.js';
import {saveCreatures} from './creatures-page.js';
import {addCharacters} from './presence.js';
import {openSheetForm} from './sheet-form.js';
import {sheetLine} from './summaries.js';

const TYPING_MS = 300;
const PAGE = 50;
const SAMPLE = 'Bog Lurker\n6 HP, 1 Armor, 13 STR, 9 DEX, 8 WIL, claws (d8)\n\nToll Keeper: AC 6 [13], HD 2 (9hp), Att 1 × spear (1d6), ML 8';

/** @type {{rules: string, text: string, file?: {name: string, data: string}}} */
const source = {rules: '', text: ''};
/** @type {{rules: string, listed: number, summary: string, found: {sheet: any, notes?: string[], left?: boolean}[], problems?: string[]}|undefined} */
let preview;
let failure = '';
let reading = 0;

const rules = () => source.rules || usualRules();
const chosen = () => preview.found.filter(each => !each.left).map(each => each.sheet);

async function read() {
  const mine = ++reading, asked = {rules: rules(), ...source.file ?? {text: source.text}};
  await new Promise(resolve => setTimeout(resolve, TYPING_MS));
  if (mine !== reading) return;
  const reply = source.file || source.text.trim() ? await call('POST', '/import', asked).catch(error => error) : undefined;
  if (mine !== reading) return;
  [preview, failure] = reply instanceof Error ? [undefined, reply.message] : [reply && {...reply, rules: asked.rules, listed: PAGE}, ''];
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
  reader.readAsDataURL(file);
}

const save = task(async (keep, noun, page) => {
  const sheets = chosen();
  await keep(preview.rules, sheets);
  tell(`Saved ${counted(sheets.length, noun)}.`);
  [preview, source.text, source.file] = [undefined, '', undefined];
  location.hash = page;
});

function row(found) {
  const edit = () => openSheetForm({
    title: found.sheet.name, rules: preview.rules, sheet: found.sheet,
    save: async sheet => found.sheet = (await call('POST', '/check', {rules: preview.rules, sheet})).sheet,
  });
  return h('li.row',
    h('.grow', checkBox(h('span.name', found.sheet.name), !found.left, on => found.left = !on, sheetLine(found.sheet)),
      found.notes && h('ul.guesses', found.notes.map(note => h('li', note)))),
    button('Edit', edit, '', {'aria-label': `Edit ${found.sheet.name}`}));
}

function previewed() {
  const {summary, found, problems = [], listed} = preview, none = {disabled: chosen().length === 0}, warnings = problems.map(text => h('p.warning', text));
  return [
    h('p', {role: 'status'}, summary.replace(/^Imported/, 'Found')),
    problems.length > 3 ? fold(counted(problems.length, 'problem'), warnings) : warnings,
    h('ul.rows', found.slice(0, listed).map(row)),
    found.length > listed && button(`Show more of the ${found.length}`, () => preview.listed += PAGE),
    problem(save.problem),
    h('.actions',
      button('Add to the party', () => save.run(addCharacters, 'character', '/party'), '', none),
      button('Save as creatures', () => save.run(saveCreatures, 'creature', '/creatures'), '.primary', none)),
  ];
}

export function importPage() {
  return h('main.page.stack',
    h('div', h('h1', 'Import'), h('p.soft', 'Cairn, B/X, Old-School Essentials and Basic Fantasy stat blocks, or a party from a spreadsheet. The conversion is fray’s own, and every guess is shown.')),
    h('.columns',
      panel('Paste',
        field('Stat blocks, or rows from a spreadsheet', textArea(source.text, text => change({text, file: undefined}), {rows: 12, placeholder: SAMPLE, 'data-first': true})),
        h('.chips', fileButton('Or open a file…', open), h('span.soft', source.file?.name ?? 'Text, CSV, TSV or xlsx')),
        rulesPicker(rules(), name => change({rules: name}))),
      panel('Preview', problem(failure), preview ? previewed() : h('p.empty', 'What fray makes of it appears here. Nothing is saved until you say so.'))));
}
