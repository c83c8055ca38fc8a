// A player's phone during play: their prompt first, then their sheet, everyone's cards and the log.

import {cardsOf, roster, smallCard} from '../fight/card.js';
import {ground, order} from '../fight/ground.js';
import {heading} from '../fight/heading.js';
import {log, logLines} from '../fight/log.js';
import {adviceButton, odds} from '../fight/lookahead.js';
import {assumed, standingOrders} from '../fight/pace.js';
import {fight, question, rule} from '../fight/play.js';
import {prompt} from '../fight/prompt.js';
import {remarks} from '../fight/remarks.js';
import {sheet} from '../fight/sheet.js';
import {earlierButton} from '../fight/whole-log.js';
import {address} from '../lib/api.js';
import {panel, tabs} from '../lib/controls.js';
import {openDialog} from '../lib/dialog.js';
import {h} from '../lib/dom.js';
import {live} from '../lib/live.js';
import {reporting} from '../lib/toast.js';

const BUZZ_MS = 60;
const TABS = [{value: 'play', label: 'Play'}, {value: 'sheet', label: 'Sheet'}, {value: 'log', label: 'Log'}];

let tab = 'play';
let summoned = '';
/** The lines of a fight's log that came last, all at once. */
let news = {fight: 0, from: 0, to: 0};

/** @param {import('../fight/types.js').Card} opened */
function openCard({id}) {
  openDialog(() => {
    const [card] = fight() ? cardsOf(fight(), [id]) : [];
    return card && {title: card.label, body: sheet(fight(), card)};
  });
}

/** Brings each of this player's prompts into view, and buzzes when the move comes round to them. @param {Element} page @param {boolean} asked */
function summon(page, asked) {
  const now = asked ? question() : '';
  document.title = asked ? 'Your move · fray' : 'fray';
  if (now !== summoned) page.querySelector(now ? '.prompt' : '.own')?.scrollIntoView({block: 'nearest'});
  if (now && !summoned && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  summoned = now;
}

/**
 * The last exchange, with all that came in the same breath, such as the bots' turns.
 * @param {import('../fight/types.js').View} view
 */
function justNow({id, log: lines, log_from: first}) {
  const to = first + lines.length, starts = [];
  if (news.fight !== id || news.to !== to) news = {fight: id, from: news.fight === id ? Math.min(news.to, to) : to, to};
  for (let i = 0; i < lines.length; i += lines[i].headline?.lines ?? 1) starts.push(i);
  const isDeed = i => lines[i].headline ? lines[i].headline.kind !== 'ruling' : !['turn', 'round', 'ruling', 'recap'].includes(lines[i].kind);
  const latest = starts.filter(isDeed).slice(-2)[0] ?? 0, fresh = starts.filter(i => i <= news.from - first).at(-1) ?? 0;
  const start = Math.min(latest, fresh);
  return lines.length > 0 && h('section.latest', {'aria-label': 'Just now'}, logLines(lines.slice(start), first + start));
}

/** @param {import('../fight/types.js').View} view */
function playTab(view) {
  const {settings} = live.state;
  return [
    h('.own', cardsOf(view, view.yours).map(card => smallCard(view, card, openCard))),
    view.prompt.kind !== 'idle' && prompt(view, {remark: settings.odds ? odds() : undefined, aside: settings.advice && adviceButton()}),
    remarks(),
    justNow(view), assumed(view),
    order(view), ground(view), roster(view, openCard),
  ];
}

/** @param {import('../fight/types.js').View} view */
function sheetTab(view) {
  const own = cardsOf(view, view.yours);
  return [
    own.map(card => panel(card.label, sheet(view, card), standingOrders(view, card, reporting(rule)))),
    own.length === 0 && h('p.empty', 'None of your characters is in this fight.'),
    h('a.button', {href: address(`/fights/${view.id}/handout`), target: '_blank', rel: 'noopener'}, 'Read the rules'),
  ];
}

export function seatPage() {
  const view = fight(), asked = view.prompt.yours && view.prompt.kind !== 'idle';
  const labelled = TABS.map(each => each.value === 'play' && asked && tab !== 'play' ? {...each, label: 'Your move!'} : each);
  const turnTo = picked => {
    tab = picked;
    scrollTo(0, 0);
  };
  return h('main.phone.stack', {class: {asked}, 'data-tab': tab, drawn: page => summon(page, asked)},
    heading(view),
    {play: playTab, sheet: sheetTab, log: () => log(view, earlierButton(view))}[tab](view),
    h('nav.dock', tabs('Pages', tab, labelled, turnTo)));
}
