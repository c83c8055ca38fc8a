// The line into which the GM can type anything that the terminal takes.

import {fight, refuse, send, travel} from '../fight/play.js';
import {textBox, withCode} from '../lib/controls.js';
import {h} from '../lib/dom.js';
import {icon} from '../lib/icons.js';
import {commands} from './catalogue.js';

const ID = 'line';

let text = '';
/** The id of the fight that the text is for. */
let typedFor;
/** The fight as it stood when typing began, unless a line was still on its way. An answer is meant for that prompt. */
let begun;
/** Lines go one at a time, so that each answers the prompt that the one before led to. */
let queue = Promise.resolve(true);
let waiting = 0;
const past = [];
let recalled = 0;

const commandNamed = () => commands().find(command => command.name === text.trim().split(' ')[0].toLowerCase());

function type(typed) {
  if (text === '') begun = waiting === 0 ? fight() : undefined;
  text = typed;
}

/** What Enter sends for an empty line. It never throws a turn away, as an empty line in a script may. */
function usualLine() {
  const {kind, enter: usual, hint} = fight().prompt;
  if (kind === 'choice' && !usual) throw new Error(`There is no usual answer here. ${hint}`);
  return kind === 'choice' ? `@${usual}` : '';
}

function enter() {
  const line = text, meant = line && !commandNamed() && begun?.id === fight().id ? begun.prompt : undefined;
  if (line.trim() && past.at(-1) !== line) past.push(line);
  [text, begun, recalled] = ['', undefined, past.length];
  queue = (waiting++ > 0 ? queue : Promise.resolve(true))
    .then(fine => fine && send(line.trim() ? line : usualLine(), meant).then(() => true))
    .catch(error => {
      text ||= line;
      refuse(error);
      return false;
    })
    .finally(() => waiting--);
  return queue;
}

/** @param {KeyboardEvent} event */
function press(event) {
  const way = {ArrowUp: -1, ArrowDown: +1}[event.key];
  if (way) {
    event.preventDefault();
    recalled = Math.min(Math.max(recalled + way, 0), past.length);
    [text, begun] = [past[recalled] ?? '', undefined];
  }
  if (event.key === 'Escape') text = '';
  if (event.key === 'Enter' && event.repeat) event.preventDefault();
}

// Typing anywhere on the fight's page goes to the line, and Ctrl+Z there undoes.
document.addEventListener('keydown', event => {
  const line = document.getElementById(ID), control = event.ctrlKey || event.metaKey;
  if (!line || document.querySelector('dialog[open]') || event.altKey) return;
  if (document.activeElement.matches('input, textarea, select') && (event.target !== line || text !== '')) return;
  if (control && /^[zy]$/i.test(event.key)) {
    event.preventDefault();
    travel(event.shiftKey || /y/i.test(event.key) ? 'redo' : 'undo');
  } else if (!control && (/^\S$/.test(event.key) || event.key === 'Enter' && event.target === document.body)) {
    if (event.key === '/' && event.target !== line) event.preventDefault();
    line.focus();
  }
});

export function commandLine() {
  if (typedFor !== fight().id) [typedFor, text, begun] = [fight().id, '', undefined];
  const command = commandNamed(), {hint = '', options, enter: number} = fight().prompt, usual = options?.[number - 1];
  return h('form.command-line', {onsubmit: enter},
    h('.inline',
      textBox(text, type, {id: ID, 'data-first': true, 'aria-label': 'Type an answer or a command', 'aria-describedby': 'line-hint', placeholder: 'Type an answer or a command', onkeydown: press}),
      h('button.button.square', {'aria-label': 'Send the line'}, icon('enter'))),
    h('small', {id: 'line-hint'}, command ? h('code', `${command.name} ${command.usage}`) : [usual && h('b', `Enter: ${usual.label}. `), withCode(hint)]));
}
