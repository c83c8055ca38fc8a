import {h} from '../lib/dom.js';
import {capital, signed} from '../lib/words.js';
import {cardsOf, health, tally} from './card.js';
import {calling, reserves, triggerList} from './reserves.js';

/** @typedef {import('./types.js').Mark} Mark */

const MARK_KINDS = {condition: 'Condition', tag: 'Effect', minor: 'Minor Wound', major: 'Major Wound'};

/** @param {import('./types.js').Stat} stat */
function statBox({name, now, base, signed: isModifier}) {
  const written = isModifier ? signed : String, changed = now !== base && (base !== 0 || isModifier);
  return h('.stat', {class: {lowered: changed && now < base}}, h('dt', name), h('dd', written(now), changed && h('small', `/${written(base)}`)));
}

/** @param {Mark} mark */
const spaced = ({kind, name}) => kind === 'condition' ? name.replaceAll('-', ' ') : name;

/** The condition that a wound stands for in the list, if it has one of its own name. @param {import('./types.js').Card} card @param {Mark} wound */
const conditionOf = (card, wound) => card.marks.find(mark => mark.repeats && spaced(mark).toLowerCase() === wound.name.toLowerCase().replaceAll('-', ' '));

const list = (title, lines) => lines?.length > 0 && h('section', {key: title}, h('h3', title), h('ul.plain', lines.map(line => h('li', capital(line)))));

/**
 * All that is known of a combatant, with each wound and condition explained.
 * @param {import('./types.js').View} view @param {import('./types.js').Card} card
 * @param {(mark: Mark) => import('../lib/dom.js').Child} [beside] what goes beside a mark
 */
export function sheet(view, card, beside) {
  const engaged = cardsOf(view, card.engaged).map(other => other.label).join(', ');
  const facts = [card.status ?? (card.hp && card.health), card.place, engaged && `engaged with ${engaged}`].filter(Boolean);
  return h(`.sheet.stack.${card.side}`,
    calling(card),
    h('.vitals', health(card), tally(card)),
    reserves(card),
    facts.length > 0 && h('p.soft', capital(facts.join(' · '))),
    card.marks?.length > 0 && h('ul.explained', card.marks.filter(mark => !mark.repeats).map(mark => h(`li.${mark.kind}`,
      h('div', h('b', capital(spaced(mark))), ' ', h('small', MARK_KINDS[mark.kind]), mark.text && h('p', mark.text)), beside?.(conditionOf(card, mark) ?? mark)))),
    card.scores && h('dl.stats.scores', card.scores.map(statBox)),
    card.stats && h('dl.stats', card.stats.map(statBox)),
    list(card.slots ? `Weapons and gear · ${card.slots.now} of ${card.slots.of} slots` : 'Weapons and gear', card.gear), triggerList(card), list('Traits', card.traits),
    card.notes && h('section', {key: 'notes'}, h('h3', 'Notes'), h('p.as-written', card.notes)));
}
