// Telling a player that the GM has changed whom they play, even if the phone was asleep at the time.

import {button} from '../lib/controls.js';
import {h} from '../lib/dom.js';
import {keep, recall} from '../lib/kept.js';

/** @typedef {{id: number, characters: string[]}} Seat */

/** Notes that the player knows whom their seat plays. @param {Seat} seat */
export const acknowledge = ({id, characters}) => keep('played', JSON.stringify({seat: id, characters}));

/** The seat that this phone last knew itself to have. @returns {{seat?: number, characters: string[]}} */
export const lastPlayed = () => JSON.parse(recall('played') || '{"characters": []}');

/** @param {Seat} seat */
export function movedNotice(seat) {
  const known = lastPlayed();
  if (known.seat !== seat.id) {
    acknowledge(seat);
    return null;
  }
  const gone = known.characters.filter(name => !seat.characters.includes(name)), come = seat.characters.filter(name => !known.characters.includes(name));
  return gone.length + come.length > 0 && h('.warning.moved', {role: 'alert'},
    h('span', gone.length > 0 && `You no longer play ${gone.join(' or ')}. `, come.length > 0 && `You now play ${come.join(' and ')}.`),
    button('OK', () => acknowledge(seat)));
}
