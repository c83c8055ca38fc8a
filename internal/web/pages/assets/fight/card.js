import {h} from '../lib/dom.js';
import {icon} from '../lib/icons.js';
import {capital, counted, grouped} from '../lib/words.js';
import {cardReserves} from './reserves.js';

/** @typedef {import('./types.js').Card} Card */
/** @typedef {import('./types.js').View} View */

/** With more cards than this, a screen that nobody can scroll draws them small. */
const CROWD = 12;

/** @param {View} view @param {number[]} [ids] */
export const cardsOf = (view, ids = []) => ids.flatMap(id => view.cards.find(card => card.id === id) ?? []);

/** HP as a number and a bar, or health in words where the numbers aren't shown. @param {Partial<Card>} card */
export function health({hp, health: words, status}) {
  if (!hp) return h('span.health.in-words', status ? '' : words);
  const share = Math.min(Math.max(hp.now / (hp.of || 1), 0), 1);
  return h('span.health', {class: {low: share <= 0.5, dire: share <= 0.25}},
    h('span.bar', {vars: {share}, 'aria-hidden': true}),
    h('span.hp', h('b', String(hp.now).replace('-', '−')), `/${hp.of}`, h('span.unseen', ' HP')));
}

/** The damage counted against Armor. @param {Card} card */
export function tally({tally: gauge, status}) {
  if (!gauge || status) return null;
  const words = `${gauge.now} damage against Armor ${gauge.of}`;
  return h('span.tally', {class: {breached: gauge.now > gauge.of && gauge.now > 0}, title: words, role: 'img', 'aria-label': words},
    icon('shield'), gauge.now > 0 ? `${gauge.now}/${gauge.of}` : gauge.of);
}

/** Minor Wounds are only counted. @param {Card} card */
function marks(card) {
  const every = card.marks ?? [], minor = every.filter(mark => mark.kind === 'minor');
  const alike = [...grouped(every.filter(mark => mark.kind !== 'minor' && !mark.repeats), mark => mark.name.toLowerCase().replaceAll('-', ' ')).values()];
  return every.length > 0 && h('span.marks', alike.map(all => {
    const mark = all.at(-1), times = all.filter(each => each.kind === mark.kind).length;
    return h(`span.mark.${mark.kind}`, {title: mark.text}, mark.name, times > 1 && ` ×${times}`);
  }), minor.length > 0 && h('span.mark.minor', {title: minor.map(mark => mark.name).join(', ')}, counted(minor.length, 'Minor Wound')));
}

const botMark = () => h('span.by-bot', {role: 'img', 'aria-label': 'played by a bot', title: 'Played by a bot'}, icon('bot'));

/** @param {View} view @param {Card} card @param {((card: Card) => void)|undefined} open */
export function smallCard(view, card, open) {
  const engaged = cardsOf(view, card.engaged).map(other => other.label);
  const props = {key: card.id, class: {acting: card.acting, out: card.status}, 'aria-current': card.acting ? 'true' : null};
  return h(`${open ? 'button' : 'div'}.card.${card.side}`, open ? {...props, type: 'button', onclick: () => open(card)} : props,
    h('span.card-head',
      h('span.name', card.label),
      card.bot && !card.status && botMark(),
      card.status && h('span.status', card.status), tally(card)),
    (!card.status || card.side === 'party') && [health(card), marks(card), cardReserves(card)],
    engaged.length > 0 && h('span.engaged', icon('swords'), h('span.unseen', 'engaged with '), engaged.join(', ')));
}

/**
 * Everyone's card, by side.
 * @param {View} view @param {(card: Card) => void} [open] what a tap on a card does
 * @param {Record<string, import('../lib/dom.js').Child>} [extras] what goes under a side's cards
 */
export function roster(view, open, extras = {}) {
  const sides = grouped(view.cards, card => card.side);
  const outnumbered = sides.get('foes')?.length > Math.max(sides.get('party')?.length ?? 0, 3) + 1;
  return h('.roster', {class: {outnumbered, crowded: view.cards.length > CROWD}}, ['party', 'foes', 'bystanders'].map(side => {
    const cards = sides.get(side) ?? [], standing = cards.filter(card => !card.status).length;
    const allBots = cards.length > 1 && cards.every(card => card.bot);
    return (cards.length > 0 || extras[side]) && h(`section.side.${side}`, {key: side, 'aria-label': capital(side)},
      h('h2', capital(side), allBots && botMark(), cards.length > 0 && h('small', standing === cards.length ? standing : `${standing} of ${cards.length}`)),
      h('.cards', cards.map(card => smallCard(view, allBots ? {...card, bot: false} : card, open))), extras[side]);
  }));
}

let actor;

/** Where the cards scroll by themselves, each turn brings its actor's into view. @param {Element} board */
export function showActor(board) {
  const card = board.querySelector('.card.acting');
  if (card !== actor && board.scrollHeight > board.clientHeight) card?.scrollIntoView({block: 'nearest'});
  actor = card;
}
