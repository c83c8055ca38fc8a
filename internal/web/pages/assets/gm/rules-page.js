// The campaign's house rules, beside the handout that they give.

import {address, call, load, reload} from '../lib/api.js';
import {clashChoices} from '../lib/clash.js';
import {button, field, fileButton, fold, problem, submit, tabs, textArea} from '../lib/controls.js';
import {confirmThen} from '../lib/dialog.js';
import {h} from '../lib/dom.js';
import {draft} from '../lib/drafts.js';
import {documentFrame} from '../lib/frame.js';
import {task} from '../lib/task.js';
import {tell} from '../lib/toast.js';
import {ruleSet, ruleSets, usualRules} from './catalogue.js';
import {houseEntries} from './house-entries.js';
import {hasUnwritten, houseOptions} from './house-options.js';
import {openTrial} from './house-trial.js';

/** `drafts` are what has been typed and not saved, by rule set, each with the text that it began from. @type {{picked: string, drafts: Record<string, {text: string, was: string}>}} */
const page = draft('house rules', {picked: '', drafts: {}});
let saves = 0;
/** @type {import('../lib/clash.js').Consent} */
let agreed = {};

const savedText = rules => load(`/rules/${rules}/house`).value?.text ?? '';
const textOf = rules => page.drafts[rules]?.text ?? savedText(rules);

function typeIn(rules, typed) {
  if (typed === savedText(rules)) delete page.drafts[rules];
  else page.drafts[rules] = {text: typed, was: page.drafts[rules]?.was ?? savedText(rules)};
  if (save.clash) save.problem = '';
}

const editors = {};
const optionsOf = rules => editors[rules] ??= houseOptions(rules, () => textOf(rules), typed => typeIn(rules, typed));

const entriesOf = houseEntries(textOf, (rules, edit) => optionsOf(rules).writeEntry(edit));
const tryOut = async rules => await optionsOf(rules).settle() && openTrial(rules, textOf(rules));

const save = task(async (rules, consent) => {
  agreed = consent;
  if (!await optionsOf(rules).settle() || !page.drafts[rules]) return;
  const {text, was} = page.drafts[rules];
  const saved = await call('PUT', `/rules/${rules}/house`, {text, was: consent.overwrite ? undefined : was, refuse_in_use: !consent.drop}).finally(reload);
  load(`/rules/${rules}/house`).value = saved;
  if (page.drafts[rules]?.text === text) delete page.drafts[rules];
  else if (page.drafts[rules]) page.drafts[rules].was = saved.text; // more was typed meanwhile
  saves++;
  tell('Saved. They apply from the next fight.');
});

/** A house-rules file for a placeholder, which changes one of this rule set's own options. */
function sample({name, options}) {
  const option = options.find(each => each.values && !each.parts) ?? options[0];
  return `rules: ${name}\noptions:\n  ${option.key}: ${option.values.at(-1)}\nconditions:\n  - key: poisoned\n    text: Sweats and cramps.\n    attack: -1\n    end_save: con`;
}

/** A line for each draft, for the pages that would otherwise seem to play by it. */
export const unsavedRules = () => ruleSets().filter(({name}) => page.drafts[name] || hasUnwritten(name)).map(({name, title}) =>
  h('.unfinished', {key: name}, h('span', 'Not saved yet, so not in force: ', h('b', `your changes to the rules of ${title}`)),
    h('a.button', {href: '#/rules', onclick: () => page.picked = name, 'aria-label': `Go on with the rules of ${title}`}, 'Go on')));

export function rulesPage() {
  const rules = page.picked || usualRules(), set = ruleSet(rules), begun = page.drafts[rules];
  const saved = savedText(rules), text = textOf(rules), handout = address(`/rules/${rules}/handout`), options = optionsOf(rules);
  const unsaved = text !== saved || options.unwritten();
  const pick = name => [page.picked, save.problem] = [name, ''];
  const type = typed => {
    options.forget();
    typeIn(rules, typed);
  };
  const replace = (title, verb, by) => text === saved ? type(by) : confirmThen(title, 'What you typed and have not saved will be lost.', verb, () => type(by));
  return h('main.page.stack',
    h('h1', 'The rules'),
    tabs('Rule set', rules, ruleSets().map(each => ({value: each.name, label: each.title})), pick),
    h('p.soft', `The game comes from ${set.credit}.`),
    h('.split.even',
      h('form.panel.stack', {onsubmit: () => save.run(rules, {})},
        h('h2', 'House rules'),
        h('p.soft', 'A fight keeps the rules that it began with.'),
        text !== saved && begun.was !== saved && [h('p.warning', 'The saved house rules have changed since you began this draft.'), fold('The saved rules', h('pre', saved))],
        entriesOf(rules, options.entries()),
        options.controls(text === saved ? set : undefined),
        field('A house-rules file', textArea(text, type, {rows: 12, wrap: 'off', placeholder: sample(set)}),
          'All the controls above write here. You can type in it too.'),
        h('.stack', {class: {'save-bar': unsaved}}, problem(options.problem() || save.problem), clashChoices(save, consent => save.run(rules, {...agreed, ...consent})) ?? h('.actions',
          unsaved && button('Discard…', () => replace('Discard this draft?', 'Discard', saved), '.quiet'),
          unsaved && button('Try it in the lab…', () => tryOut(rules), '', {disabled: Boolean(options.problem())}),
          fileButton('Open a file…', async ([file]) => replace(`Open ${file.name}?`, 'Open it', await file.text())), submit('Check and save', {disabled: !unsaved})))),
      h('section.stack',
        h('.page-head', h('h2', 'The handout'), h('a.button', {href: handout, target: '_blank', rel: 'noopener'}, 'Open to print')),
        unsaved && h('p.soft', 'It shows the saved rules, and changes when you save.'),
        documentFrame('The handout', handout, saves))));
}
