import {iconButton, problem, withCode} from '../lib/controls.js';
import {h} from '../lib/dom.js';
import {moment, play, remark} from './play.js';

/** What the table said to the last line. */
export function remarks() {
  const fresh = play.at === moment();
  return [
    fresh && problem(play.refusal),
    h('.remarks', {role: 'status'}, fresh && play.notes.length > 0 && [
      h('div', play.notes.map(note => h('p.as-written', withCode(note)))), iconButton('close', 'Dismiss', () => remark()),
    ]),
  ];
}
