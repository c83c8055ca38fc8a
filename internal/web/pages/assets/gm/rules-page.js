// The campaign's house rules, beside the handout that they give.

import {address, call, load, reload} from '../lib/api.js';
import {field, fileButton, problem, submit, tabs, textArea} from '../lib/controls.js';
import {h} from '../lib/dom.js';
import {documentFrame} from '../lib/frame.js';
import {task} from '../lib/task.js';
import {tell} from '../lib/toast.js';
import {ruleSet, ruleSets, usualRules} from './catalogue.js';

let picked = '';
let saves = 0;
/** What has been typed and not saved, by rule set. @type {Record<string, string>} */
const drafts = {};

const save = task(async rules => {
  const saved = await call('PUT', `/rules/${rules}/house`, {text: drafts[rules]});
  load(`/rules/${rules}/house`).value = saved;
  delete drafts[rules];
  saves++;
  reload();
  tell('Saved. They apply from the next fight.');
});

/** A house-rules file for a placeholder, which changes one of this rule set's own options. */
function sample({name, options}) {
  const option = options.find(each => each.values);
  return `rules: ${name}\noptions:\n  ${option.key}: ${option.values.at(-1)}\nconditions:\n  - key: poisoned\n    text: Sweats and cramps.\n    attack: -1\n    end_save: con`;
}

export function rulesPage() {
  const rules = picked || usualRules(), set = ruleSet(rules);
  const saved = load(`/rules/${rules}/house`).value?.text ?? '', text = drafts[rules] ?? saved, handout = address(`/rules/${rules}/handout`);
  const pick = name => [picked, save.problem] = [name, ''];
  return h('main.page.stack',
    h('h1', 'The rules'),
    tabs('Rule set', rules, ruleSets().map(each => ({value: each.name, label: each.title})), pick),
    h('p.soft', `The game comes from ${set.credit}.`),
    h('.split',
      h('form.panel.stack', {onsubmit: () => save.run(rules)},
        h('h2', 'House rules'),
        h('p.soft', 'Add or replace options, conditions, stunts and wound tables. A fight keeps the rules that it began with.'),
        field('A house-rules file', textArea(text, typed => drafts[rules] = typed, {rows: 16, wrap: 'off', placeholder: sample(set)})),
        problem(save.problem),
        h('.actions', fileButton('Open a file…', async ([file]) => drafts[rules] = await file.text()), submit('Check and save', {disabled: text === saved}))),
      h('section.stack',
        h('.page-head', h('h2', 'The handout'), h('a.button', {href: handout, target: '_blank', rel: 'noopener'}, 'Open to print')),
        documentFrame('The handout', handout, saves))));
}
