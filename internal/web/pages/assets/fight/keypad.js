// The answer to a prompt for dice: one button for each face of the die that is due.

import {button, chip, chipRow, field, fold, textBox} from '../lib/controls.js';
import {h} from '../lib/dom.js';
import {icon} from '../lib/icons.js';
import {signed} from '../lib/words.js';
import {answer, moment} from './play.js';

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

let typed = {at: '', face: '', total: ''};

function numberForm(label, name, send) {
  return h('form.inline', {key: name, onsubmit: () => send(typed[name].trim())},
    field(label, textBox(typed[name], text => typed[name] = text, {inputmode: 'numeric', required: true, pattern: ' *-?[0-9]+ *'})),
    h('button.button', 'Enter'));
}

/** @param {import('./types.js').Prompt} prompt */
export function keypad(prompt) {
  if (typed.at !== moment()) typed = {at: moment(), face: '', total: ''};
  const hands = prompt.hands ?? [], due = hands.find(hand => hand.asked);
  const sides = due?.dice?.[due.faces?.length ?? 0];
  const enough = prompt.needed ?? Infinity;
  const face = n => h('button.face', {key: n, type: 'button', class: {enough: n >= enough}, onclick: () => answer(String(n))}, n);
  return h('.keypad.stack',
    h('.hands', hands.map((hand, i) => [i > 0 && h('i.soft', 'vs'), handOfDice(hand, hand === due, hands.length > 1)]),
      prompt.needs && h('strong.needs', prompt.needs)),
    due?.one_more && h('p.soft', {role: 'status'}, `One more d${sides}, for the ${due.one_more}.`),
    sides > MOST_FACES && numberForm(`The d${sides} shows`, 'face', answer),
    sides <= MOST_FACES && h('.faces', {role: 'group', 'aria-label': `The d${sides} shows`, vars: {across: sides % 5 === 0 ? 5 : sides % 4 === 0 ? 4 : 3}},
      Array.from({length: sides}, (_, i) => face(i + 1))),
    button([icon('d20'), 'Roll'], () => answer(''), '.primary.roll.usual'),
    due && fold('Change this roll, or give a total',
      chipRow('Give it', MODIFIERS.map(([line, label]) => chip(label, undefined, () => answer(line)))),
      numberForm(`${due.who}'s total (${due.explodes ? 'with every explosion added' : `${due.low} to ${due.high}`})`, 'total', total => answer(`=${total}`))));
}
