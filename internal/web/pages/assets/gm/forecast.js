// The chances of tonight's party in a prepared encounter, kept up to date as either changes.

import {call} from '../lib/api.js';
import {h, redraw} from '../lib/dom.js';
import {counted, percent} from '../lib/words.js';
import {characters, savedCreatures} from './catalogue.js';

/** @typedef {{p: number, low: number, high: number}} Chance */
/** @typedef {{win: Chance, death: Chance, fights: number, party: string[], notes?: string[]}} Forecast */
/** While it is `stale` it is of how things were a moment ago. @typedef {{value?: Forecast, error?: string, stale: boolean}} Latest */

/** @type {Map<string, {version: string, value?: Forecast, error?: string}>} */
const answers = new Map();
let asking = false;

/** What the campaign was last seen to be, and a count of its changes. @type {{party?: unknown, sheets: string, creatures?: unknown, changes: number}} */
const seen = {sheets: '', changes: 0};

/**
 * The party is looked at only as it comes from the server, since a tick of presence shows before it is saved.
 * The creatures are loaded afresh whenever they or the house rules may have changed.
 */
function campaignVersion() {
  const sheets = seen.party === characters() ? seen.sheets : JSON.stringify(characters());
  if (sheets !== seen.sheets || seen.creatures !== savedCreatures()) seen.changes++;
  Object.assign(seen, {party: characters(), sheets, creatures: savedCreatures()});
  return seen.changes;
}

/**
 * For a view to call as it draws. One is asked for at a time, so that a long list holds up no tap.
 * @param {string} slot where it is shown @param {{text: string}} draft @returns {Latest}
 */
export function forecast(slot, draft) {
  const version = JSON.stringify([campaignVersion(), draft]), last = answers.get(slot), stale = last?.version !== version;
  if (stale && !asking) {
    asking = true;
    call('POST', '/encounters/forecast', draft).then(value => ({value}), error => ({error: error.message})).then(answer => {
      answers.set(slot, {version, ...answer});
      asking = false;
      redraw();
    });
  }
  return {...last, stale};
}

/** @param {Latest} latest */
export function chances({value, stale}) {
  const figure = (/** @type {string} */ label, /** @type {'win'|'death'} */ key) => {
    const chance = value?.[key];
    const shown = chance ? percent(Math.min(Math.max(chance.p, 0.001), 0.999)) : stale ? '…' : '–'; // a sample makes nothing certain
    return h(`.chance.${key}`, {title: chance && `From ${percent(chance.low)} to ${percent(chance.high)}, by ${counted(value.fights, 'simulated fight')}`},
      h('b', shown), ' ', h('small', label), h('span.gauge', {vars: {share: chance?.p ?? 0}, 'aria-hidden': true}));
  };
  return h('.chances', {class: {stale}}, figure('to win', 'win'), figure('a death', 'death'));
}
