// The prepared encounters, group by group, each with tonight's chances and a button that starts it.

import {call} from '../lib/api.js';
import {button, field, iconButton, problem, submit, textBox, withCode} from '../lib/controls.js';
import {closeDialog, confirmThen, openDialog} from '../lib/dialog.js';
import {h} from '../lib/dom.js';
import {icon} from '../lib/icons.js';
import {task} from '../lib/task.js';
import {reporting} from '../lib/toast.js';
import {grouped} from '../lib/words.js';
import {characters, ruleSet, ruleSets} from './catalogue.js';
import {chances, forecast} from './forecast.js';
import {foeCounter, groupOf, prepared, preparedLoad, relist} from './prepared.js';
import {openDay} from './prepared-day.js';
import {dropTarget, openFiles} from './prepared-files.js';
import {editEncounter, newEncounter} from './prepared-form.js';
import {presenceChips} from './presence.js';
import {startFight} from './start.js';

/** @typedef {import('./prepared.js').Prepared} Prepared */

/** While the list is being arranged, each row has the buttons for that in place of its own. */
let arranging = false;
/** What every forecast says, such as who is dead, is said once. @type {string[]} */
let shared = [];

/** Taps are dealt with in turn, so that Start takes in a foe who was added a moment before. */
const inTurn = task(reporting((/** @type {() => unknown} */ act) => act()));

/** @param {Prepared[]} moving @param {Prepared} [before] @param {string} [group] */
const move = (moving, before, group) => call('POST', '/encounters/move', {ids: moving.map(({id}) => id), before: before?.id, group}).finally(relist);

/** Buttons that move one of some lists of encounters past its neighbour. @param {string} name @param {Prepared[][]} lists @param {number} i */
function arrows(name, lists, i) {
  const swap = (/** @type {number} */ later) => () => inTurn.queue(() => move(lists[later], lists[later - 1][0]));
  return [iconButton('up', `Move ${name} up`, swap(i), {disabled: i === 0}), iconButton('down', `Move ${name} down`, swap(i + 1), {disabled: i === lists.length - 1})];
}

/** @param {Prepared} encounter @param {number} place @param {import('./prepared.js').FoeChange} how */
const changeFoe = (encounter, place, how) => inTurn.queue(async () => {
  const edit = {foe: {place, ...how(encounter.foes[place])}};
  try {
    Object.assign(encounter, await call('PUT', `/encounters/${encounter.id}`, {edit, was: encounter.text}));
  } catch (error) {
    relist();
    throw error;
  }
});

let starting = false;

/** @param {Prepared} encounter */
export async function startPrepared({id}) {
  if (starting) return;
  starting = true;
  await inTurn.queue(() => startFight({prepared: id, ready_party: characters().length === 0}));
  starting = false;
  relist();
}

/** @param {Prepared} encounter */
function arrangingTools({id, title, text, group}) {
  const copy = () => inTurn.run(() => call('POST', '/encounters', {text, group}).finally(relist));
  const remove = () => inTurn.queue(() => call('DELETE', `/encounters/${id}`).finally(relist));
  return [
    button('Copy', copy, '.quiet', {'aria-label': `Copy ${title}`}),
    iconButton('bin', `Delete ${title}`, () => confirmThen(`Delete ${title}?`, 'It is gone for good. Fights that were started from it stay as they are.', 'Delete', remove)),
  ];
}

/** @param {Prepared} encounter @param {number} i @param {Prepared[]} group */
function row(encounter, i, group) {
  const {id, title, text, started, fields, foes} = encounter, named = (/** @type {string} */ verb) => ({'aria-label': `${verb} ${title}`});
  /** @type {import('./forecast.js').Latest} */
  const latest = encounter.problem ? {stale: false} : forecast(String(id), {text});
  const rules = ruleSet(fields.rules) ?? ruleSets()[0], notes = latest.value?.notes?.filter(note => !shared.includes(note));
  return h('li.prepared', {key: id},
    h('.about', h('span.name', title), ' ',
      characters().some(character => character.rules !== rules.name) && [h('span.badge', rules.title), ' '],
      started && h('span.badge', `started ${new Date(1000 * started).toLocaleDateString(undefined, {day: 'numeric', month: 'short'})}`)),
    chances(latest),
    h('.tools', arranging ? [arrows(title, group.map(each => [each]), i), arrangingTools(encounter)] : [
      button('Edit', () => editEncounter(encounter), '', named('Edit')),
      button('Start', () => startPrepared(encounter), started ? '' : '.primary', {...named('Start'), disabled: Boolean(encounter.problem)}),
    ]),
    h('.beneath.stack',
      !encounter.problem && h('.chips', foes.map((foe, place) => foeCounter(foe, how => changeFoe(encounter, place, how)))),
      problem(encounter.problem),
      latest.error && anyonePresent() && h('p.warning', withCode(latest.error)),
      notes?.length ? h('small', withCode(notes.join(' '))) : undefined));
}

const anyonePresent = () => characters().some(character => character.present);

/** @param {string} name @param {Prepared[]} members */
function openRenaming(name, members) {
  let typed = name;
  const rename = task(async () => {
    const all = prepared(), joins = all.some(each => groupOf(each) !== name && groupOf(each).toLowerCase() === typed.trim().toLowerCase());
    await move(members, joins ? undefined : all[all.findLastIndex(each => groupOf(each) === name) + 1], typed);
    closeDialog();
  });
  openDialog(() => ({
    title: name ? `Rename ${name}` : 'Make these a group',
    body: h('form.stack', {onsubmit: rename.run},
      field('Name', textBox(typed, text => {
        typed = text;
      }, {autofocus: true, maxlength: 200, autocapitalize: 'sentences'}), 'With the name of another group, they join that one.'),
      problem(rename.problem), h('.actions', submit('Save'))),
  }));
}

/** @param {Prepared[]} members @param {number} i @param {Prepared[][]} groups */
function groupPanel(members, i, groups) {
  const name = groupOf(members[0]), called = name || 'In no group';
  return h('section.panel.prepared-group', {key: name, 'aria-label': called},
    h('.page-head', h('h2', called), h('.tools', arranging
      ? [button('Rename', () => openRenaming(name, members), '.quiet', {'aria-label': `Rename ${called}`}), arrows(called, groups, i)]
      : [
        members.length > 1 && button('Run as a day', () => openDay(name, members.map(({title}) => title)), '.quiet', {'aria-label': `Run ${called} as a day`}),
        button([icon('plus'), 'Add'], () => newEncounter(name), '.quiet', {'aria-label': `Add to ${called}`}),
      ])),
    h('ol.rows', members.map(row)));
}

function tonight() {
  if (characters().length === 0) {
    return h('p.warning', 'You have no party yet, so four ready characters would fight. ', h('a', {href: '#/party'}, 'Enter your own'), ' to see their chances.');
  }
  return [presenceChips(), !anyonePresent() && h('p.warning', 'Nobody is present. Tap a name to bring them in.'), shared.length > 0 && h('small', withCode(shared.join(' ')))];
}

export function preparedPage() {
  const {value, error, pending} = preparedLoad(), all = prepared();
  const told = all.filter(each => !each.problem).flatMap(({id, text}) => forecast(String(id), {text}).value ?? []).map(each => each.notes ?? []);
  shared = told.length > 1 ? told[0].filter(note => told.every(notes => notes.includes(note))) : [];
  arranging &&= all.length > 0;
  const toggle = () => {
    arranging = !arranging;
  };
  return h('main.page.stack.prepared-page', {'aria-busy': pending || inTurn.busy, ...dropTarget(reporting(files => openFiles('', files)))},
    h('.page-head', h('div', h('h1', 'Prepared'), h('p.soft', 'Chances for those present, as they stand now.')),
      h('.tools',
        all.length > 0 && button(arranging ? 'Done' : 'Arrange', toggle, arranging ? '' : '.quiet'),
        button('From files…', () => openFiles('')),
        button([icon('plus'), 'New encounter'], () => newEncounter(all.at(-1)?.group ?? ''), '.primary'))),
    problem(error),
    tonight(),
    [...grouped(all, groupOf).values()].map(groupPanel),
    value?.length === 0 && h('p.empty', 'Nothing is prepared yet. Make an encounter, or drop some encounter files here. Players never see them.'));
}
