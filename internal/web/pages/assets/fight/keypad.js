// The answer to a prompt for dice: one button for each face of the die that is due. The faces are sent together, once all are in.

import {button, chip, chipRow, field, fold, textBox} from '../lib/controls.js';
import {h} from '../lib/dom.js';
import {icon} from '../lib/icons.js';
import {signed} from '../lib/words.js';
import {question, settled, tap, unsettle} from './play.js';

/** @typedef {import('./types.js').Hand} Hand */

const MOST_FACES = 20;
const MOST_DICE = 12;
const OUTLINES = {
  4: '20,2 39,36 1,36', 6: '4,4 36,4 36,36 4,36', 8: '20,0 39,20 20,40 1,20', 10: '20,1 39,17 36,28 20,39 4,28 1,17',
  12: '20,1 39,15 32,38 8,38 1,15', 20: '20,1 37,10 37,30 20,39 3,30 3,10',
};
const MODIFIERS = [['adv', 'Advantage'], ['dis', 'Disadvantage'], ['+1', '+1'], ['+2', '+2'], ['-1', '−1'], ['-2', '−2']];

function die(sides, face, due) {
  return h('span.die', {class: {due, rolled: face}, role: 'img', 'aria-label': face ? `d${sides} showing ${face}` : `d${sides}`},
    h('svg', {viewBox: '-1 -1 42 42'}, h('polygon', {points: OUTLINES[sides] ?? OUTLINES[20]})), h('span', face ?? `d${sides}`));
}

/** @param {Hand} hand @param {boolean} due @param {boolean} named */
function handOfDice({who, dice = [], faces = [], total, edge, bonus}, due, named) {
  const from = Math.max(faces.length - MOST_DICE + 1, 0), shown = dice.slice(from, from + MOST_DICE);
  return h('.hand', named && h('b', who),
    total === undefined ? [
      shown.map((sides, i) => die(sides, faces[from + i], due && from + i === faces.length)),
      shown.length < dice.length && h('span.soft', `of ${dice.length} dice`),
      dice.length === 0 ? h('span.bonus', bonus) : bonus !== 0 && h('span.bonus', signed(bonus)),
    ] : h('span.bonus', `= ${total}`),
    edge && h('span.edge', edge));
}

/** `faces` are those of the hand that is due, and `damage` those of the damage that may follow it. */
let typed = {at: '', face: '', total: '', faces: [], damage: []};

/** @param {Hand} [due] */
function entered(due) {
  const at = `${question()} ${due?.owner}`;
  if (typed.at !== at) typed = {at, face: '', total: '', faces: [], damage: []};
  return typed;
}

function numberForm(label, name, send) {
  return h('form.inline', {key: name, onsubmit: () => send(typed[name].trim())},
    field(label, textBox(typed[name], text => typed[name] = text, {inputmode: 'numeric', required: true, pattern: ' *-?[0-9]+ *'})),
    h('button.button', 'Enter'));
}

/** @param {string} label @param {number} sides @param {(face: number) => unknown} take @param {{enough?: number, picked?: number, across?: number}} looks */
function pad(label, sides, take, {enough = Infinity, picked, across = sides % 5 === 0 ? 5 : sides % 4 === 0 ? 4 : 3}) {
  return h('.faces', {role: 'group', 'aria-label': label, vars: {across}}, Array.from({length: sides}, (_, i) => i + 1).map(n =>
    h('button.face', {key: n, type: 'button', class: {enough: n >= enough}, 'aria-pressed': n === picked || null, onclick: () => take(n)}, n)));
}

/** @param {import('./types.js').Prompt} prompt */
export function keypad(prompt) {
  const hands = prompt.hands ?? [], due = hands.find(hand => hand.asked), {faces, damage} = entered(due);
  const wanted = due?.dice?.slice(due.faces?.length ?? 0) ?? [], all = [...due?.faces ?? [], ...faces];
  const then = prompt.needed && prompt.then?.every(sides => sides <= MOST_FACES) ? prompt.then : [];
  const misses = () => (due.edge === 'disadvantage' ? Math.min : Math.max)(...due.faces ?? [], ...faces) < prompt.needed;
  const take = (list, dice) => face => {
    if (!settled()) return;
    if (list.length === dice.length) list.pop(); // it takes the place of the last
    if (list.push(face) < dice.length) unsettle(); // a double tap must not give the next die too
    if (faces.length === wanted.length && (damage.length === then.length || misses())) return tap([...faces, ...misses() ? [] : damage].join(' '));
  };
  const dueOf = (list, dice) => dice[Math.min(list.length, dice.length - 1)], sides = dueOf(faces, wanted), damageSides = dueOf(damage, then);
  const pickedOf = (list, dice) => list.length === dice.length ? list.at(-1) : undefined;
  const rollRest = () => tap(faces.length > 0 ? [...faces, ...faces.length === wanted.length ? damage : [], 'roll'].join(' ') : '');
  return h('.keypad.stack',
    h('.hands', hands.map((hand, i) => [i > 0 && h('i.soft', 'vs'), handOfDice(hand === due ? {...hand, faces: all} : hand, hand === due, hands.length > 1)]),
      faces.length + damage.length > 0 && button('Clear', () => typed.at = '', '.quiet'),
      prompt.needs && h('strong.needs', prompt.needs)),
    prompt.roll_only ? button([icon('d20'), 'Roll'], () => tap(''), '.primary.roll.usual') : [
      due?.one_more && h('p.soft', {role: 'status'}, `One more d${sides}, for the ${due.one_more}.`),
      sides > MOST_FACES && numberForm(`The d${sides} shows`, 'face', face => tap([...faces, face].join(' '))),
      sides <= MOST_FACES && pad(`The d${sides} shows`, sides, take(faces, wanted), {enough: prompt.needed, picked: pickedOf(faces, wanted)}),
      then.length > 0 && h('.then', {class: {due: faces.length === wanted.length}},
        h('.hand', h('b', 'Damage'), then.map((each, i) => die(each, damage[i], i === damage.length))),
        pad(`The damage's d${damageSides} shows`, damageSides, take(damage, then), {picked: pickedOf(damage, then), across: damageSides > 8 ? Math.ceil(damageSides / 2) : damageSides})),
      button([icon('d20'), faces.length > 0 ? 'Roll the rest' : 'Roll'], rollRest, '.primary.roll.usual'),
      due && fold('Change this roll, or give a total',
        chipRow('Give it', MODIFIERS.map(([line, label]) => chip(label, undefined, () => tap(line)))),
        !due.faces_only && numberForm(`${due.who}'s total (${due.explodes ? 'with every explosion added' : `${due.low} to ${due.high}`})`, 'total', total => tap(`=${total}`))),
    ]);
}
