// A sound for "your move", since an iPhone can't vibrate. It is off until the player asks for it.

import {checkBox} from '../lib/controls.js';
import {keep, recall} from '../lib/kept.js';

const NOTES_HZ = [660, 880];
const NOTE_S = 0.14;

/** @type {AudioContext|undefined} */
let audio;

const wanted = () => recall('sound') === 'on';

/** A browser lets sound start only from a tap, and Safari stops it whenever the page is put away. */
function wake() {
  if (!wanted()) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => undefined);
}

document.addEventListener('click', wake);

export function chime() {
  if (!audio || !wanted()) return;
  for (const [i, frequency] of NOTES_HZ.entries()) {
    const note = audio.createOscillator(), loudness = audio.createGain(), start = audio.currentTime + i * NOTE_S;
    note.frequency.value = frequency;
    loudness.gain.setValueAtTime(0.3, start);
    loudness.gain.exponentialRampToValueAtTime(0.01, start + 2 * NOTE_S);
    note.connect(loudness).connect(audio.destination);
    note.start(start);
    note.stop(start + 2 * NOTE_S);
  }
}

export const chimeSwitch = () => checkBox('Play a sound when it is my move', wanted(), on => {
  keep('sound', on ? 'on' : '');
  wake();
  chime();
}, 'The phone must be unlocked, with this page in front and its ringer on.');
