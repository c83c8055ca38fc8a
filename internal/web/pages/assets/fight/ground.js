// Who acts next, who is engaged with whom, and how far apart they stand.

import {h} from '../lib/dom.js';
import {icon} from '../lib/icons.js';
import {capital, counted, grouped} from '../lib/words.js';
import {cardsOf} from './card.js';

/** @typedef {import('./types.js').Card} Card */
/** @typedef {import('./types.js').View} View */

const MOST_NUMBERS = 12;

/** Cards side by side that differ only in their number share a token, as "Goblin 1, 2, 5". @param {Card[]} cards @param {(card: Card) => string} [remark] */
function tokens(cards, remark = () => '') {
  const runs = [];
  for (const card of cards) {
    const {name, number} = card, kind = [name, card.side, card.acting, remark(card), Boolean(number)].join();
    if (runs.at(-1)?.kind !== kind) runs.push({kind, name, card, numbers: []});
    runs.at(-1).numbers.push(number);
  }
  return runs.map(({name, card, numbers}) => h(`span.token.${card.side}`, {class: {acting: card.acting}},
    numbers.length > MOST_NUMBERS ? `${numbers.length} × ${name}` : `${name} ${numbers.join(', ')}`.trim(), remark(card) && h('i', ` ${remark(card)}`)));
}

/** The bag, or the turn order. @param {View} view */
export function order(view) {
  const {heading, waiting} = view.situation;
  return heading && !view.over && h('section.order', h('h2', heading),
    h('.tokens', waiting?.length > 0 ? tokens(cardsOf(view, waiting)) : h('span.soft', 'nobody')));
}

/** Splits cards into knots, in which each is engaged with another, and loners. @param {Card[]} cards @returns {Card[][]} */
function knots(cards) {
  const left = new Map(cards.map(card => [card.id, card])), found = [];
  for (const first of left.values()) {
    const knot = [first];
    left.delete(first.id);
    for (const member of knot) {
      for (const id of member.engaged ?? []) {
        if (left.has(id)) knot.push(left.get(id));
        left.delete(id);
      }
    }
    found.push(knot);
  }
  return found;
}

/** @param {Card} card @returns {{name: string, scene: number, step: number, besides: string}} */
function placeOf({position: {scene, step, besides = []} = {}}) {
  const name = [scene && `scene ${scene}`, step !== undefined && `step ${step}`].filter(Boolean).join(', ');
  return {name, scene: scene ?? 0, step: step ?? 0, besides: besides.join(', ')};
}

/** @param {Card[]} cards */
const placedTokens = cards => tokens(cards, card => placeOf(card).besides);

/** @param {Card[]} knot */
function melee(knot) {
  const [first, ...others] = grouped(knot, card => card.side).values();
  return h('.melee', placedTokens(first), others.map(side => [icon('swords'), h('span.unseen', 'against'), placedTokens(side)]));
}

/** @param {View} view */
export function ground(view) {
  const standing = view.cards.filter(card => !card.status);
  if (view.over || !standing.some(card => card.place || card.engaged)) return null;
  const places = [...grouped(standing, card => placeOf(card).name).values()]
    .map(cards => ({...placeOf(cards[0]), cards}))
    .sort((a, b) => a.scene - b.scene || a.step - b.step);
  return h('section.ground', {'aria-label': 'Who stands where'}, places.map(({name, scene, step, cards}, i) => {
    const groups = knots(cards).map(knot => knot.sort((a, b) => a.id - b.id)), last = places[i - 1];
    const loners = groups.filter(knot => knot.length === 1).flat().filter(card => card.place);
    return [
      last && h('.gap', last.scene === scene ? `${counted(step - last.step, 'step')} apart` : 'out of reach'),
      h('.place', name && h('h3', capital(name)), h('.tokens', groups.filter(knot => knot.length > 1).map(melee), placedTokens(loners))),
    ];
  }));
}
