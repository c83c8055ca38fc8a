import {iconButton} from './controls.js';
import {redraw} from './dom.js';
import {keep, recall} from './kept.js';

const prefersDark = matchMedia('(prefers-color-scheme: dark)');
const usual = () => prefersDark.matches ? 'dark' : 'light';
const theme = () => recall('theme') || usual();

function apply() {
  document.documentElement.dataset.theme = theme();
  redraw();
}

prefersDark.addEventListener('change', apply);
apply();

/** Switches between dark and light. Switching back follows the device again. */
export function themeButton() {
  const other = theme() === 'dark' ? 'light' : 'dark';
  return iconButton(other === 'dark' ? 'moon' : 'sun', `Use the ${other} theme`, () => {
    keep('theme', other === usual() ? '' : other);
    apply();
  });
}
