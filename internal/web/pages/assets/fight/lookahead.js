// Odds, advice and the win meter. Each is asked for once for a prompt, and dropped when that is past.

import {call} from '../lib/api.js';
import {button, fold, problem} from '../lib/controls.js';
import {closeDialog, openDialog} from '../lib/dialog.js';
import {h, redraw} from '../lib/dom.js';
import {percent} from '../lib/words.js';
import {menu} from './choices.js';
import {answer, fight, moment} from './play.js';

const MOST_ODDS = 12;
const MOST_ADVISED = 8;

let asked = {at: '', replies: new Map()};

/** @param {string} what @param {string} [query] @returns {{value?: any, error?: string}} */
function ask(what, query = '') {
  if (asked.at !== moment()) asked = {at: moment(), replies: new Map()};
  const {id, prompt} = fight(), path = `/fights/${id}/${what}?prompt=${prompt.id}${query}`;
  if (!asked.replies.has(path)) {
    const reply = {};
    asked.replies.set(path, reply);
    call('GET', path).then(value => reply.value = value, error => reply.error = error.message).finally(redraw);
  }
  return asked.replies.get(path);
}

/**
 * Returns what draws the odds of an option on show, or of the dice that are due.
 * Room is kept for them, so that no button moves when they arrive.
 * @returns {(option?: import('./types.js').Option) => import('../lib/dom.js').Child}
 */
export function odds() {
  const {prompt, over} = fight();
  const numbers = prompt.kind === 'dice' ? [0] : menu(prompt).shown.slice(0, MOST_ODDS).map(option => option.number);
  if (over || !prompt.yours || prompt.kind === 'draw' || prompt.owner < 0 || numbers.length === 0) return () => null;
  const {value} = ask('odds', prompt.kind === 'dice' ? '' : `&options=${numbers}`);
  return option => h('span.odds', value?.find(each => each.number === (option?.number ?? 0))?.text);
}

const withMargin = (p, margin) => [percent(p), h('small', ` ±${Math.round(100 * margin)}`)];

function adviceTable({choices, too_close: tooClose}) {
  const take = number => () => {
    closeDialog();
    return answer(`@${number}`);
  };
  const [best, ...others] = choices, ranked = [best, ...others.filter(choice => choice.close), ...others.filter(choice => !choice.close)];
  const table = rows => h('table.advice',
    h('thead', h('tr', h('th', 'Choice'), h('th', 'The side wins'), h('th', `${fight().prompt.who} dies`))),
    h('tbody', rows.map(choice => h('tr',
      h('td', button(choice.label, take(choice.number), '.quiet'), choice.close && h('span.badge', 'too close to call')),
      h('td', withMargin(choice.win, choice.win_margin)), h('td', withMargin(choice.death, choice.death_margin))))));
  return [
    h('p', tooClose ? 'The best choices are too close to call.' : `${best.label} does best.`),
    table(ranked.slice(0, MOST_ADVISED)),
    ranked.length > MOST_ADVISED && fold(`${ranked.length - MOST_ADVISED} more`, table(ranked.slice(MOST_ADVISED))),
    h('small', 'Estimates from playing each choice out many times, with bots on both sides; ± is the 95% margin. Tap a choice to make it.'),
  ];
}

function openAdvice() {
  const at = moment();
  openDialog(() => {
    if (at !== moment()) return undefined;
    const {value, error} = ask('advice');
    return {title: 'Advice', body: value ? adviceTable(value) : problem(error) || h('progress', {'aria-label': 'Playing the choices out'})};
  });
}

/** Offers advice, where a combatant has a choice to make. */
export function adviceButton() {
  const {prompt, over} = fight();
  return !over && prompt.kind === 'choice' && prompt.yours && prompt.owner >= 0 && button('Advice', openAdvice, '.quiet');
}

let lastMeter = {fight: 0};

/** The party's chance to win. The last figure stands, dimmed, while the next is worked out. */
export function winMeter() {
  if (fight().over) return null;
  const {value} = ask('win-chance');
  if (value || lastMeter.fight !== fight().id) lastMeter = {fight: fight().id, ...value};
  const {win, margin} = lastMeter;
  return h('.meter', {class: {stale: !value}, title: 'An estimate, with bots on both sides'},
    h('span', 'Party wins ', win === undefined ? '…' : h('b', withMargin(win, margin))), h('span.bar', {vars: {share: win ?? 0}, 'aria-hidden': true}));
}
