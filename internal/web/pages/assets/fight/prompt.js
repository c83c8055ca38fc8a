import {button, problem} from '../lib/controls.js';
import {h} from '../lib/dom.js';
import {capital} from '../lib/words.js';
import {choices} from './choices.js';
import {keypad} from './keypad.js';
import {moment, play, question, settled, tap} from './play.js';

/** @typedef {import('../lib/dom.js').Child} Child */

/** Set while the focus is in the prompt, so that it can be put back there when the button that had it is gone. */
let focusWithin = false;

document.addEventListener('focusin', () => focusWithin = Boolean(document.activeElement.closest('.prompt')));
document.addEventListener('pointerdown', () => focusWithin = false);

const none = () => null;

/** @type {Element|undefined} */
let lastShown;

/** Brings a refusal into view, since the button that was tapped may be a screen below it. @param {Element} element */
function showOnce(element) {
  if (lastShown !== element) element.scrollIntoView({block: 'nearest'});
  lastShown = element;
}

function keepFocus(element) {
  if (focusWithin && document.activeElement === document.body) (element.querySelector('.usual') ?? element).focus({preventScroll: true});
}

/**
 * The question that the fight waits on.
 * @param {import('./types.js').View} view
 * @param {{remark?: (option?: import('./types.js').Option) => Child, aside?: Child}} [extras]
 *   `remark` goes under an option, or with no option under the dice; `aside` goes beside the title
 * @param {...Child} footer
 */
export function prompt(view, {remark = none, aside} = {}, ...footer) {
  const {id, kind, title, why, owner, who, yours} = view.prompt, idle = kind === 'idle';
  const eyebrow = yours ? `${who} ${{choice: 'decides', dice: 'rolls', draw: 'draws'}[kind]}` : `Waiting for ${owner < 0 ? 'the GM' : who}`;
  return h('section.prompt.stack', {class: {yours: yours && !idle, 'with-odds': remark !== none}, 'aria-label': 'Prompt', 'aria-busy': !settled(`${question()} ${owner} ${yours}`), 'data-prompt': id, tabindex: -1, drawn: keepFocus},
    aside && h('.aside', aside),
    h('header', {'aria-live': 'polite', 'aria-atomic': true},
      !idle && h('p.eyebrow', eyebrow), h('h2', title), why && h('p.why', capital(why.join(' · ')))),
    play.slow && h('p.sending', {role: 'status'}, 'Sending…'),
    play.at === moment() && play.refusal && h('div', {key: play.refusal, drawn: showOnce}, problem(play.refusal)),
    yours && !idle && h('.answers.stack', {key: question()},
      kind === 'dice' ? [keypad(view.prompt), remark()] : choices(view.prompt, remark),
      kind === 'draw' && button('Draw for me', () => tap(''), '.primary.roll.usual')),
    footer);
}
