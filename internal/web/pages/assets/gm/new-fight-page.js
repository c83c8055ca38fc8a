import {call} from '../lib/api.js';
import {button, fileButton, fold, oneOf, problem, submit, textArea} from '../lib/controls.js';
import {confirmThen} from '../lib/dialog.js';
import {h} from '../lib/dom.js';
import {draft as keptDraft} from '../lib/drafts.js';
import {live} from '../lib/live.js';
import {task} from '../lib/task.js';
import {reporting} from '../lib/toast.js';
import {controls, tidy} from './blanks.js';
import {characters, examples, ruleSet, ruleSets, ruleSetWith, rulesPicker, usualRules} from './catalogue.js';
import {foeLines, foesBox} from './foes-box.js';
import {pacePicker} from './pace-picker.js';
import {mixNote, partPickers} from './parts.js';
import {presenceChips} from './presence.js';
import {startFight} from './start.js';
import {headcount} from './summaries.js';

const PARTIES = [{value: 'own', label: 'Its own party'}, {value: 'campaign', label: 'Your party'}];

const draft = keptDraft('new fight', {foes: '', rules: '', parts: {}, outset: {}, party: 'own', exampleParts: {}, file: '', pasted: false});
const rules = () => draft.rules || usualRules();
/** How the sides meet, in the fields that these rules have. */
const outset = () => ruleSetWith(rules(), draft.parts).outset;
const outsetInView = () => Object.fromEntries(outset().map(({name}) => [name, draft.outset[name]]));
const needsParty = () => characters().length === 0 && draft.foes.trim() !== '';

const startTyped = task(async () => {
  if (!needsParty() && draft.foes.trim() && !characters().some(character => character.present)) throw new Error('Nobody is present. Tap a name to bring them in.');
  await startFight({foes: foeLines(draft.foes), rules: rules(), options: draft.parts, party: 'campaign', ready_party: needsParty(), ...tidy(outset(), outsetInView())});
  Object.assign(draft, {foes: '', outset: {}});
});
const startFile = task(() => startFight({encounter: draft.file}).then(() => draft.pasted = false));

function typed() {
  return h('form.panel.stack.quick-start', {onsubmit: startTyped.run},
    foesBox('Who are the foes?', rules(), draft.foes, text => draft.foes = text, {'data-first': true}),
    h('.columns',
      characters().length > 0 ? presenceChips() : h('.chip-row', h('span.label', 'Party'),
        h('p', 'You have none yet, so four ready characters will fight. Or ', h('a', {href: '#/party'}, 'enter your own'), '.')),
      rulesPicker(rules(), picked => Object.assign(draft, {rules: picked, parts: {}, outset: {}}))),
    h('.fields.wide-fields', partPickers(ruleSet(rules()).options, draft.parts), controls(outset(), draft.outset)),
    mixNote(ruleSetWith(rules(), draft.parts).mix),
    problem(startTyped.problem),
    h('.actions', h('small.apart', 'With no foes you get an empty table, for rests, traps and whoever turns up.'),
      submit(draft.foes.trim() ? 'Start the fight' : 'Open an empty table', {'aria-busy': startTyped.busy})));
}

function fromFile() {
  const take = async file => {
    Object.assign(draft, {file: await file.text(), pasted: false});
    await startFile.run();
  };
  const open = ([file]) => draft.pasted ? confirmThen(`Open ${file.name}?`, 'It takes the place of the text that you typed.', 'Open it', () => take(file)) : take(file);
  return h('section.panel.stack',
    h('.page-head', h('h2', 'Or bring an encounter file'), fileButton('Open a file…', open)),
    problem(startFile.problem),
    fold('Paste or mend its text', textArea(draft.file, text => Object.assign(draft, {file: text, pasted: text.trim() !== ''}), {rows: 10, 'aria-label': 'The encounter file'}),
      h('.actions', button('Start from this text', startFile.run, '.primary', {disabled: !draft.file.trim()}))));
}

/** An example's own party join a campaign that is empty or has them all. In any other they are guests, and disturb nothing. */
function standingOf(example) {
  const names = characters().map(character => character.sheet.name);
  return names.length === 0 || example.party.every(member => names.includes(member.name)) ? 'listed' : 'guests';
}

function fromExamples() {
  const hasParty = characters().some(character => character.present), party = hasParty ? draft.party : 'own';
  const start = reporting(example => startFight({example: example.name, options: draft.exampleParts, party: party === 'own' ? standingOf(example) : party}));
  const tile = example => h('button.example', {key: example.name, type: 'button', onclick: () => start(example)},
    h('b.name', example.title),
    h('span', example.notes.replaceAll('\n', ' ').replace(/\. .*/, '.')),
    example.mix && h('small.mix', example.mix),
    h('small', party !== 'campaign' && [h('span.party', headcount(example.party)), ' against '], h('span.foes', headcount(example.foes))),
    party !== 'campaign' && Object.values(draft.exampleParts).every(part => !part) && h('small.death', `A PC dies in ${Math.round(100 * example.any_pc_dead)}% of simulated fights`));
  return h('section.stack',
    h('.page-head', h('h2', 'Or play an example'), hasParty && oneOf('Who fights', party, PARTIES, picked => draft.party = picked)),
    h('.fields.wide-fields', partPickers(ruleSets()[0].options, draft.exampleParts, 'The example’s own', ' in examples')),
    ruleSets().map(set => [h('h3', set.title), h('.examples', examples().filter(example => example.rules === set.name).map(tile))]));
}

const setPace = reporting(pace => call('PUT', '/pace', {pace}));

export const newFightPage = () => h('main.page.stack',
  h('.page-head', h('h1', 'A new fight'), pacePicker(live.state.gm.pace, setPace)), typed(), fromExamples(), fromFile());
