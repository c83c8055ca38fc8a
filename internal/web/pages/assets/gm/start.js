import {remark} from '../fight/play.js';
import {call, requestKey} from '../lib/api.js';
import {live} from '../lib/live.js';

/** Kept until a start succeeds, so that trying again after a lost reply starts no second fight. */
let pending = {asked: '', request: ''};

/** Starts a fight, and shows it. @param {Record<string, unknown>} encounter */
export async function startFight(encounter) {
  const asked = JSON.stringify(encounter), from = location.hash;
  if (pending.asked !== asked) pending = {asked, request: requestKey()};
  const {fight, notes} = await call('POST', '/fights', {pace: 'usual', ...encounter, request: pending.request});
  pending.asked = '';
  if (live.state.fight?.id !== fight.id) live.state.fight = fight;
  remark(notes);
  if (location.hash === from) location.hash = '/fight'; // a slow reply doesn't fetch the GM back from another page
}
