// A player's phone during play: their prompt first, then their sheet, everyone's cards and the log.

import {cardsOf, roster, smallCard} from '../fight/card.js';
import {ground, order} from '../fight/ground.js';
import {heading} from '../fight/heading.js';
import {log, logLines} from '../fight/log.js';
import {adviceButton, odds} from '../fight/lookahead.js';
import {assumed} from '../fight/pace.js';
import {answer, fight, moment, play, question} from '../fight/play.js';
import {prompt} from '../fight/prompt.js';
import {remarks} from '../fight/remarks.js';
import {sheet} from '../fight/sheet.js';
import {earlierButton} from '../fight/whole-log.js';
import {button, problem, tabs} from '../lib/controls.js';
import {closeDialog, openDialog} from '../lib/dialog.js';
import {h} from '../lib/dom.js';
import {icon} from '../lib/icons.js';
import {live} from '../lib/live.js';
import {chime} from './chime.js';
import {ownSheets} from './own-sheets.js';

const BUZZ_MS = 60;
const TAKE_BACK = 'Take back my last entry';
const TABS = [{value: 'play', label: 'Play'}, {value: 'sheet', label: 'Sheet'}, {value: 'log', label: 'Log'}];

let tab = 'play';
let summoned = '';
/** Set while a card is open. */
let reading = false;
/** The lines of a fight's log that came last, all at once. */
let news = {fight: 0, from: 0, to: 0};

const yourMove = () => summoned && button('Your move!', () => {
  tab = 'play';
  closeDialog();
}, '.primary');

/** @param {import('../fight/types.js').Card} opened */
function openCard({id}) {
  openDialog(() => {
    const [card] = fight() ? cardsOf(fight(), [id]) : [];
    return card && {title: card.label, body: [yourMove(), sheet(fight(), card)]};
  }, () => reading = false);
  reading = true;
}

/** Brings each of this player's prompts into view, and when the move comes round to them says so, and closes a card that would hide it. @param {Element} page @param {boolean} asked */
function summon(page, asked) {
  const now = asked ? question() : '';
  document.title = asked ? 'Your move · fray' : 'fray';
  if (now !== summoned) page.querySelector(now ? '.prompt' : '.own')?.scrollIntoView({block: 'nearest'});
  if (now && !summoned) {
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
    if (reading) closeDialog();
    chime();
  }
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
  const isDeed = i => !['turn', 'round', 'ruling', 'recap'].includes((lines[i].headline ?? lines[i]).kind);
  const latest = starts.findLast(isDeed) ?? 0, fresh = starts.findLast(i => i <= news.from - first) ?? 0;
  const start = Math.min(latest, fresh);
  return lines.length > 0 && h('section.latest', {'aria-label': 'Just now'}, logLines(lines.slice(start), first + start));
}

/** @param {import('../fight/types.js').View} view */
function playTab(view) {
  const {settings} = live.state;
  // A keypad fills a small screen, so there the way back goes beside its title.
  const rolling = view.prompt.yours && view.prompt.kind === 'dice';
  const takeBack = label => view.can_take_back && button([icon('undo'), label], () => answer({name: 'undo'}), '.quiet', {'aria-label': TAKE_BACK});
  return [
    h('.own', cardsOf(view, view.yours).map(card => smallCard(view, card, openCard))),
    view.prompt.kind === 'idle' ? play.at === moment() && problem(play.refusal) : prompt(view, {remark: settings.odds ? odds() : undefined, aside: rolling ? takeBack('Take back') : settings.advice && adviceButton()}),
    remarks(),
    view.can_take_back && !rolling && h('div', takeBack(TAKE_BACK)),
    justNow(view), assumed(view),
    order(view), ground(view), roster(view, openCard),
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
    {play: playTab, sheet: ownSheets, log: () => log(view, earlierButton(view))}[tab](view),
    h('nav.dock', tabs('Pages', tab, labelled, turnTo)));
}
