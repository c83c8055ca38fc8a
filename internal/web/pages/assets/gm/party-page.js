import {health} from '../fight/card.js';
import {fight} from '../fight/play.js';
import {call} from '../lib/api.js';
import {button, checkBox, chip, panel} from '../lib/controls.js';
import {h} from '../lib/dom.js';
import {icon} from '../lib/icons.js';
import {reporting} from '../lib/toast.js';
import {capital} from '../lib/words.js';
import {bestiary, characters, rulesPicker, rulesTitle, usualRules} from './catalogue.js';
import {addCharacters, setPresent} from './presence.js';
import {openHarmForm, sheetForm} from './sheet-form.js';
import {startFight} from './start.js';
import {harmOf, sheetLine} from './summaries.js';

let picked = '';
const rules = () => picked || usualRules();

const newForm = sheetForm('new character', (form, {sheet}) => addCharacters(form.rules, [sheet]));
const baseForm = sheetForm('character', ({path}, edit) => call('PUT', `${path}/sheet`, edit),
  {warning: 'The sheet is gone for good. Past fights stay as they are.', act: ({path}) => call('DELETE', path)});

const create = () => newForm({subject: rules(), title: 'A new character', rules: rules(), isCharacter: true});
const edit = ({id, rules: under, sheet}) => baseForm({
  subject: `${id} ${sheet.name}`, title: `${sheet.name}: base values`, path: `/characters/${id}`, rules: under, sheet, isCharacter: true,
});

/** The HP that a sheet stands at, if its maximum is a number. */
function gauge({hp, current}) {
  const of = Number(hp) - (current?.max_hp_lost ?? 0);
  return Number.isNaN(of) ? undefined : {now: of - (current?.hp_lost ?? 0), of};
}

function characterCard(character) {
  const {id, sheet, present} = character, hp = gauge(sheet), harm = harmOf(sheet);
  return h('li.panel.stack.character.party', {key: id, class: {absent: !present}},
    h('.card-head', h('h2.name', sheet.name), checkBox('Present', present, on => setPresent(character, on), undefined, {'aria-label': `${sheet.name} is present`})),
    hp && health({hp}),
    h('p.soft', sheetLine(sheet), character.rules !== usualRules() && [' ', h('span.badge', rulesTitle(character.rules))]),
    harm.length > 0 && h('.marks', harm.map(phrase => h('span.mark.minor', capital(phrase)))),
    h('.chips.foot',
      button('Base values', () => edit(character), '', {'aria-label': `Base values of ${sheet.name}`}),
      button('Harm carried', () => openHarmForm(character), '', {'aria-label': `Harm carried by ${sheet.name}`})));
}

/** Rests happen at the table, once no fight is on. */
const goAndRest = reporting(() => fight() ? location.hash = '/fight' : startFight({party: 'campaign'}));

export function partyPage() {
  const names = characters().map(character => character.sheet.name.toLowerCase());
  const ready = bestiary(rules()).characters.filter(sheet => !names.includes(sheet.name.toLowerCase()));
  return h('main.page.stack',
    h('.page-head', h('div', h('h1', 'The party'), h('p.soft', 'Harm carries from fight to fight. Those who are present take part in the next one.')),
      h('.tools', names.length > 0 && (fight()?.over ?? true) && button('Rest the party', goAndRest), button([icon('plus'), 'New character'], create, '.primary'))),
    names.length > 0 ? h('ul.characters', characters().map(characterCard)) : h('p.empty', 'Nobody yet. A character needs only a name and HP.'),
    panel('More characters',
      rulesPicker(rules(), name => picked = name),
      h('.chips', ready.map(sheet => chip(`+ ${sheet.name}`, undefined, reporting(() => addCharacters(rules(), [sheet])), {key: sheet.name, title: sheetLine(sheet)}))),
      h('p.soft', 'These ready characters are fray’s own. You can also ', h('a', {href: '#/import'}, 'import a party from a spreadsheet'), '.')));
}
