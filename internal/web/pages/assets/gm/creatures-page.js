import {fight, rule} from '../fight/play.js';
import {call, reload} from '../lib/api.js';
import {button, field, panel, textBox} from '../lib/controls.js';
import {h} from '../lib/dom.js';
import {icon} from '../lib/icons.js';
import {reporting, tell} from '../lib/toast.js';
import {counted, distinct} from '../lib/words.js';
import {bestiary, rulesPicker, rulesTitle, savedCreatures, usualRules} from './catalogue.js';
import {sheetForm} from './sheet-form.js';
import {sheetLine} from './summaries.js';

const MOST_LISTED = 100;
const MOST_NAMED = 5;

const draft = {rules: '', sought: ''};
const rules = () => draft.rules || usualRules();

/**
 * Saves creatures, and tells the GM of any that were given another name. One whose name is taken is refused until the GM has said what to do.
 * @param {string} under the rule set @param {any[]} sheets @param {import('../lib/clash.js').Consent} consent
 */
export async function saveCreatures(under, sheets, {if_taken = 'refuse'}) {
  const saved = await call('POST', '/creatures', {rules: under, sheets, if_taken});
  reload();
  const renamed = saved.map(({sheet}) => sheet.name).filter((name, i) => if_taken === 'keep_both' && name !== sheets[i].name);
  tell(`Saved ${counted(distinct(saved.map(({id}) => id)).length, 'creature')}${renamed.length > 0 ? `. Renamed: ${renamed.slice(0, MOST_NAMED).join(', ')}${renamed.length > MOST_NAMED ? ' and more' : ''}` : ''}.`);
}

const newForm = sheetForm('new creature', (form, {sheet}, consent) => saveCreatures(form.rules, [sheet], consent));
const editForm = sheetForm('creature', (form, edit) => call('PUT', form.path, {rules: form.rules, ...edit}).then(reload),
  {warning: 'It is gone for good. Fights that it is in stay as they are.', act: ({path}) => call('DELETE', path).then(reload)});

const create = sheet => newForm({subject: `${rules()} ${sheet?.name ?? ''}`, title: sheet ? `Your own ${sheet.name}` : 'A new creature', rules: rules(), sheet});
const edit = ({id, rules: under, sheet}) => editForm({subject: `${id} ${sheet.name}`, title: sheet.name, path: `/creatures/${id}`, rules: under, sheet});

const bringIn = reporting(async sheet => {
  await rule({name: 'add', side: 'foes', sheets: [sheet]});
  tell(`${sheet.name} is at the table.`);
});

/** @param {{id?: number, rules: string, sheet: any}[]} creatures @param {string} label @param {(creature: any) => void} open */
function list(creatures, label, open) {
  const found = creatures.filter(({sheet}) => sheet.name.toLowerCase().includes(draft.sought.trim().toLowerCase()));
  const row = creature => h('li.row', {key: creature.id ?? creature.sheet.name},
    h('.grow', h('span.name', creature.sheet.name), creature.rules !== rules() && [' ', h('span.badge', rulesTitle(creature.rules))], h('small', sheetLine(creature.sheet))),
    h('.tools',
      fight()?.rules === creature.rules && button('Bring in', () => bringIn(creature.sheet), '.quiet', {'aria-label': `Bring in ${creature.sheet.name}`, title: 'Add one to the fight at the table'}),
      button(label, () => open(creature), '', {'aria-label': `${label} ${creature.sheet.name}`})));
  return [
    found.length > 0 ? h('ul.rows', found.slice(0, MOST_LISTED).map(row)) : h('p.empty', creatures.length > 0 ? 'None has that name.' : 'None yet. Make one, copy a starter or import a stat block.'),
    found.length > MOST_LISTED && h('p.soft', `${found.length - MOST_LISTED} more; type a name to find them.`),
  ];
}

export function creaturesPage() {
  return h('main.page.stack',
    h('.page-head', h('div', h('h1', 'Creatures'), h('p.soft', 'Any of these can be called up by name, as in “6 goblins”.')),
      h('.tools', h('a.button', {href: '#/import'}, 'Import'), button([icon('plus'), 'New creature'], () => create(), '.primary'))),
    h('.columns', field('Find', textBox(draft.sought, text => draft.sought = text, {type: 'search'})), rulesPicker(rules(), name => draft.rules = name)),
    h('.columns',
      panel('Yours', list(savedCreatures(), 'Edit', edit)),
      panel('Starters', h('p.soft', 'These numbers are fray’s own, not the games’ authors’.'),
        list(bestiary(rules()).creatures.map(sheet => ({rules: rules(), sheet})), 'Copy', ({sheet}) => create(sheet)))));
}
