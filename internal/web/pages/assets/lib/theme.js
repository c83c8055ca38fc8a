import {iconButton} from './controls.js';
import {redraw} from './dom.js';
import {keep, recall} from './kept.js';

const DARK = '(prefers-color-scheme: dark)';
// A list of its own, since reading `matches` can cost a list its next change event.
const usual = () => matchMedia(DARK).matches ? 'dark' : 'light';
const theme = () => recall('theme') || usual();

function apply() {
  document.documentElement.dataset.theme = theme();
  redraw();
}

const watched = matchMedia(DARK);
watched.addEventListener('change', apply);
apply();

/** Switches between dark and light. Switching back follows the device again. */
export function themeButton() {
  const other = theme() === 'dark' ? 'light' : 'dark';
  return iconButton(other === 'dark' ? 'moon' : 'sun', `Use the ${other} theme`, () => {
    keep('theme', other === usual() ? '' : other);
    apply();
  });
}
