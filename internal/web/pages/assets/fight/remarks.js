import {button, iconButton, withCode} from '../lib/controls.js';
import {openDialog} from '../lib/dialog.js';
import {h} from '../lib/dom.js';
import {moment, play, remark} from './play.js';

/** Notes with more letters than this may not fit under the prompt, so they can be opened in a dialog. */
const SHORT_NOTES = 100;

const written = notes => h('div', notes.map(note => h('p.as-written', withCode(note))));
const openNotes = notes => openDialog(() => ({title: 'Notes', wide: true, body: written(notes)}));

/** What the table said to the last line. */
export function remarks() {
  const fresh = play.at === moment();
  return [
    h('.remarks', {role: 'status'}, fresh && play.notes.length > 0 && [
      written(play.notes),
      play.notes.join('').length > SHORT_NOTES && button('Read', () => openNotes(play.notes), '.quiet', {'aria-label': 'Read the notes'}),
      iconButton('close', 'Dismiss', () => remark()),
    ]),
  ];
}
