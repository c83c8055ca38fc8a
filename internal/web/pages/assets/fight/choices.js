// The answer to a choice. A few options are all shown. Many are grouped by verb, then narrowed by weapon and
// variation, which start at the usual ones, so that the usual move is one tap on its target.

import {chip, oneOf} from '../lib/controls.js';
import {h} from '../lib/dom.js';
import {capital, distinct, grouped} from '../lib/words.js';
import {answer, fight, moment} from './play.js';

/** @typedef {import('./types.js').Option} Option */
/** @typedef {import('./types.js').Prompt} Prompt */

/** The most options that are shown without grouping. */
const FEW = 4;
const FACETS = [{name: 'with', label: 'With', none: 'nothing'}, {name: 'how', label: 'How', none: 'plain'}];

/** @type {{at: string, verb?: string, with?: string, how?: string, friends?: boolean}} */
let picked = {at: ''};

/** The options that stay a tap away: a turn's moves at friends, which are seldom wanted unless they are spells. @param {Prompt} prompt */
function atFriends({options = [], owner}) {
  const isTurn = distinct(options.map(option => option.verb)).length > 2;
  return new Set(isTurn ? options.filter(option => option.friend && option.verb !== 'cast' && option.target !== owner) : []);
}

/** What is on show at a prompt. `shown` are the options that have a large button. @param {Prompt} prompt */
export function menu(prompt) {
  if (picked.at !== moment()) picked = {at: moment()};
  const friends = atFriends(prompt), facets = [];
  const options = (prompt.options ?? []).filter(option => friends.has(option) === Boolean(picked.friends));
  if (options.length <= FEW || prompt.kind === 'draw') return {friends, tabs: [], facets, shown: options, others: []};
  const verbs = grouped(options, option => option.verb), verb = picked.verb ?? options[0].verb;
  const tabs = [...verbs.keys()].filter((name, i) => i === 0 || verbs.get(name).length > 1);
  const others = options.filter(option => !tabs.includes(option.verb)).sort((a, b) => Boolean(b.default) - Boolean(a.default));
  if (tabs.length === 1 && verbs.get(verb).length === 1) return {friends, tabs: [], facets, shown: options, others: []};
  let shown = verbs.get(verb);
  for (const facet of FACETS) {
    const of = option => option[facet.name] ?? '', values = distinct(shown.map(of));
    if (values.length < 2 || shown.length <= FEW || shown.some(option => option.target < 0) && shown.length <= 3 * FEW) continue;
    const value = values.includes(picked[facet.name]) ? picked[facet.name] : values[0];
    facets.push({...facet, values, value});
    shown = shown.filter(option => of(option) === value);
  }
  return {friends, tabs, verb, facets, shown, others};
}

/**
 * @param {Prompt} prompt
 * @param {(option: Option) => import('../lib/dom.js').Child} remark what goes under an option, such as its odds
 */
export function choices(prompt, remark) {
  const {friends, tabs, verb, facets, shown, others} = menu(prompt);
  const byTarget = tabs.length > 0 && shown.length > 1 && distinct(shown.map(option => option.target_name)).filter(Boolean).length === shown.length;
  const alike = byTarget && distinct(shown.map(option => option.detail)).length === 1;
  const props = option => ({key: option.number, type: 'button', class: {usual: option.default, selected: option.selected}, onclick: () => answer(`@${option.number}`)});
  const sideOf = option => fight().cards.find(card => card.id === option.target)?.side;
  const large = option => h('button.option', {...props(option), title: byTarget && option.label},
    h('b', {class: {[sideOf(option)]: byTarget}}, byTarget ? option.target_name : option.label), !alike && option.detail && h('span', option.detail), remark(option));
  return h('.choices.stack',
    (tabs.length > 1 || byTarget) && h('.chips.verbs', {role: 'group', 'aria-label': 'Kind of move'}, tabs.map(name =>
      chip(capital(name), name === verb, () => picked = {at: moment(), friends: picked.friends, verb: name}, {key: name}))),
    facets.map(({name, label, none, values, value}) =>
      oneOf(label, value, values.map(each => ({value: each, label: each || none})), each => picked[name] = each)),
    alike && shown[0].detail && h('p.why', !facets.some(facet => facet.name === 'with') && shown[0].with && `With ${shown[0].with}: `, shown[0].detail),
    h('.options', {class: {targets: byTarget || prompt.kind === 'draw'}}, shown.map(large)),
    (others.length > 0 || friends.size > 0) && h('.chips.others',
      others.map(option => h('button.button', {...props(option), title: option.detail}, option.label)),
      friends.size > 0 && chip('Friends…', Boolean(picked.friends), () => picked = {at: moment(), friends: !picked.friends})));
}
