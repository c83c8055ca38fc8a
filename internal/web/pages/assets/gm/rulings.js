// The GM's commands as buttons: the common ones in view, and all of them a tap away.

import {answer, fight, rule, settled, unsettle} from '../fight/play.js';
import {button, field, problem, select, textBox, withCode} from '../lib/controls.js';
import {closeDialog, openDialog} from '../lib/dialog.js';
import {h} from '../lib/dom.js';
import {task} from '../lib/task.js';
import {capital} from '../lib/words.js';
import {commands, hasCommand} from './catalogue.js';
import {labelOf, openCommand, wholeNumber} from './command-form.js';
import {preparedAfter} from './prepared.js';
import {startPrepared} from './prepared-page.js';

const COMMON = ['hurt', 'heal', 'cast', 'give', 'tag', 'save'];

/** @param {string} name */
function commandButton(name) {
  const command = commands().find(each => each.name === name);
  return button(labelOf(name), () => openCommand(command), '', {key: name, title: command?.help, disabled: !command});
}

function openAll() {
  let sought = '';
  const fits = command => `${command.name} ${labelOf(command.name)} ${command.help}`.toLowerCase().includes(sought.trim().toLowerCase());
  const offered = () => commands().filter(command => command.form && fits(command)).sort((a, b) => labelOf(a.name).localeCompare(labelOf(b.name)));
  openDialog(() => fight() && {
    title: 'All rulings',
    wide: true,
    body: [
      field('Find', textBox(sought, typed => sought = typed, {type: 'search', autofocus: true})),
      h('.command-list', offered().map(command =>
        h('button.option', {key: command.name, type: 'button', onclick: () => openCommand(command)}, h('b', labelOf(command.name)), h('span', withCode(command.help))))),
    ],
  });
}

function openAmend() {
  const command = commands().find(each => each.name === 'amend'), wounds = command.form.find(param => param.field === 'wound')?.values;
  let damage = '', wound = '';
  const amend = task(async how => {
    await rule({name: 'amend', ...how()});
    closeDialog();
  });
  const ways = (...pairs) => h('.chips', pairs.map(([choice, label]) => button(label, () => amend.run(() => ({choice})))));
  const typedWay = (label, control, how) => h('form.inline', {onsubmit: () => amend.run(how)}, field(label, control), h('button.button', 'Amend'));
  openDialog(() => fight()?.gm.last_blow && {
    title: `Amend the last blow: ${fight().gm.last_blow}`,
    body: [
      ways(['cancel', 'Cancel it'], ['halve', 'Halve it'], ['double', 'Double it']),
      typedWay('Or make the damage', textBox(damage, typed => damage = typed, {required: true, inputmode: 'numeric'}), () => ({number: wholeNumber('The damage', damage)})),
      wounds && [
        h('h3', 'Its wound'), ways(['reroll', 'Roll it again'], ['skip', 'No wound']),
        typedWay('Or pick the wound', select(wound, ['', ...wounds], picked => wound = picked, {required: true}), () => ({wound})),
      ],
      problem(amend.problem),
      h('.actions', h('small.apart', 'Later dice are kept where they still fit.'), button('An earlier blow…', () => openCommand(command), '.quiet')),
    ],
  });
}

export function rulings() {
  const {gm} = fight();
  return h('section.rulings.chips', {'aria-label': 'Rulings'},
    COMMON.map(commandButton),
    button('Amend', openAmend, '', {disabled: !gm.last_blow, title: gm.last_blow && `The last blow: ${gm.last_blow}`}),
    button('More…', openAll));
}

/** The buttons may still be there after a rest, and a double tap must not take a second. @param {string} choice its length */
function restParty(choice) {
  if (!settled()) return undefined;
  unsettle();
  return answer({name: 'rest', choice});
}

/** What the GM does when no fight is on. */
export function betweenFights() {
  const {cards, round, title} = fight(), rest = commands().find(command => command.name === 'rest');
  const opposed = cards.some(card => card.side === 'foes' && !card.status), next = preparedAfter(title);
  return [
    rest && h('.chips.rests',
      rest.form[0].values.map(choice => button(`${capital(choice)} rest`, () => restParty(choice), '', {title: 'The whole party rests'})),
      button('Rest some, or heal more…', () => openCommand(rest), '.quiet')),
    h('.chips',
      opposed && button(round > 0 ? 'Fight again' : 'Start the fight', () => answer({name: 'fight'}), round > 0 ? '' : '.primary'),
      next && button(`Start ${next.title}`, () => startPrepared(next), '.primary'),
      h('a.button', {href: '#/new', class: {primary: !next && (!opposed || round > 0)}}, 'A new fight')),
  ];
}

/** Overrules the rules on whether this miss can be dodged, where that is the question. */
export function dodgeRuling() {
  const verbs = (fight().prompt.options ?? []).map(option => option.verb), name = verbs.includes('dodge') ? 'bar' : 'allow';
  return verbs.includes('take') && hasCommand(name) && h('div', button(labelOf(name), () => answer({name}), '.quiet'));
}
