// The answer to a choice. A few options are all shown. Many are grouped by verb, then narrowed by weapon and
// variation, which start at those of the usual move, so that it is one tap on its target.

import {chip, oneOf, tabs} from '../lib/controls.js';
import {h} from '../lib/dom.js';
import {capital, distinct, grouped} from '../lib/words.js';
import {cardsOf} from './card.js';
import {becomesOrder, fromNowOn} from './pace.js';
import {fight, question, tap} from './play.js';

/** @typedef {import('./types.js').Option} Option */
/** @typedef {import('./types.js').Prompt} Prompt */

/** The most options that are shown without grouping. */
const FEW = 4;
/** The most letters that fit under a target's name in a narrow button. */
const SHORT_DETAIL = 20;
const POWER_VERBS = ['cast', 'use', 'also'];
const FACETS = [{name: 'with', label: 'With', none: 'nothing'}, {name: 'how', label: 'How', none: 'plain'}];

/** @type {{at: string, verb?: string, with?: string, how?: string, tucked?: boolean}} */
let picked = {at: ''};

/**
 * The options that stay a tap away: a turn's blows at friends, and a power aimed at the side that it isn't meant for.
 * A power's likely targets are listed first.
 * @param {Prompt} prompt
 */
function unlikely({options = [], owner}) {
  const isTurn = distinct(options.map(option => option.verb)).length > 2;
  const aimed = options.filter(option => option.target >= 0), isPower = option => POWER_VERBS.includes(option.verb);
  const powers = grouped(aimed.filter(isPower), option => option.with);
  return new Set(aimed.filter(option => isPower(option) ? option.friend !== powers.get(option.with)[0].friend : isTurn && option.friend && option.target !== owner));
}

/** What the tap that shows them is called. @param {Option[]} options */
function unlikelyLabel(options) {
  if (options.every(option => option.friend)) return 'Friends…';
  return options.some(option => option.friend) ? 'Other targets…' : 'Foes…';
}

/** Whether options are clearer by their labels than narrowed down to a grid of targets. @param {Option[]} options */
function isShortList(options) {
  const targets = distinct(options.map(option => option.target));
  return targets.includes(-1) ? options.length <= 3 * FEW : targets.length === 1 && options.length <= FEW;
}

/** What is on show at a prompt. `shown` are the options that have a large button. @param {Prompt} prompt */
export function menu(prompt) {
  if (picked.at !== question()) picked = {at: question()};
  const tucked = unlikely(prompt), facets = [];
  const options = (prompt.options ?? []).filter(option => tucked.has(option) === Boolean(picked.tucked));
  const byVerb = grouped(options, option => option.verb);
  const isTab = ([, some], i) => some.length > 1 || i === 0 && some[0].target >= 0;
  const verbs = options.length > FEW ? [...byVerb].filter(isTab).map(([name]) => name) : [];
  if (verbs.length === 0 || prompt.kind === 'draw') return {tucked, verbs: [], facets, shown: options, others: []};
  const usual = options.find(option => option.number === prompt.enter);
  const verb = [picked.verb, usual?.verb].find(each => verbs.includes(each)) ?? verbs[0];
  const others = options.filter(option => !verbs.includes(option.verb)).sort((a, b) => Number(b.default ?? 0) - Number(a.default ?? 0) || Number(b.verb === 'end') - Number(a.verb === 'end'));
  let shown = byVerb.get(verb);
  for (const facet of FACETS) {
    const of = option => option[facet.name] ?? '', values = distinct(shown.map(of));
    if (values.length < 2 || isShortList(shown)) continue;
    const value = [picked[facet.name], usual && of(usual)].find(each => values.includes(each)) ?? values[0];
    facets.push({...facet, values, value});
    shown = shown.filter(option => of(option) === value);
  }
  if (usual?.verb === verb && !shown.includes(usual)) others.unshift(usual); // it is still what Enter does
  return {tucked, verbs, verb, facets, shown, others};
}

/**
 * @param {Prompt} prompt
 * @param {(option: Option) => import('../lib/dom.js').Child} remark what goes under an option, such as its odds
 */
export function choices(prompt, remark) {
  const {tucked, verbs, verb, facets, shown, others} = menu(prompt);
  const shared = of => distinct(shown.map(of)).length === 1 && of(shown[0]);
  const byTarget = verb && shown.length > 1 && distinct(shown.map(option => option.target_name)).filter(Boolean).length === shown.length;
  const label = byTarget && facets.length === 0 && shared(option => option.deed);
  const detail = byTarget && shared(option => option.detail);
  const lineOf = option => becomesOrder(fight(), option) ? {name: 'order', who: [prompt.owner], choice: option.verb} : `@${option.number}`;
  const props = option => ({key: option.number, type: 'button', class: {usual: option.number === prompt.enter}, onclick: () => tap(lineOf(option))});
  const whole = option => h('button.option', props(option), h('b', option.label), option.detail && h('span', option.detail), remark(option));
  const target = option => {
    const [card] = cardsOf(fight(), [option.target]), own = !detail && option.detail;
    return h('button.option', {...props(option), title: option.label}, h('b', {class: {[card?.side]: card}}, option.target_name),
      h('span', own || (card?.hp ? `${card.hp.now}/${card.hp.of} HP` : card?.health)), remark(option));
  };
  const wordy = byTarget && !detail && shown.some(option => option.detail?.length > SHORT_DETAIL);
  return h('.choices.stack',
    verbs.length > 1 && tabs('Kind of move', verb, verbs.map(value => ({value, label: capital(value)})), name => picked = {at: question(), tucked: picked.tucked, verb: name}),
    facets.map(facet => oneOf(facet.label, facet.value, facet.values.map(value => ({value, label: value || facet.none})), value => picked[facet.name] = value)),
    (label || detail) && h('p.why', label && h('b', label, ' '), detail),
    h('.options', {class: {targets: byTarget || prompt.kind === 'draw', wordy}}, shown.map(byTarget ? target : whole)),
    (others.length > 0 || tucked.size > 0) && h('.chips.others',
      others.map(option => h('button.button', {...props(option), title: option.detail}, option.label)),
      tucked.size > 0 && chip(unlikelyLabel([...tucked]), Boolean(picked.tucked), () => picked.tucked = !picked.tucked)),
    fromNowOn(fight()));
}
