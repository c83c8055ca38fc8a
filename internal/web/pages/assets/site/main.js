// The static site: the lab alone, set up by its address.

import {newDraft} from '../gm/lab-draft.js';
import {labOn} from '../gm/lab-view.js';
import {problem} from '../lib/controls.js';
import {h, mount} from '../lib/dom.js';
import {themeButton} from '../lib/theme.js';
import {toast} from '../lib/toast.js';
import {clerk, player, siteHost} from './host.js';
import {pack, unpack} from './link.js';

/** Browsers refuse to rewrite an address as often as keys are pressed. */
const SETTLING_MS = 400;

const root = /** @type {HTMLElement} */ (document.getElementById('app'));
const draft = newDraft();
let written = '', timer = 0, trouble = '';

async function writeAddress() {
  clearTimeout(timer);
  written = JSON.stringify(draft);
  history.replaceState(null, '', `#${await pack(draft)}`);
  return location.href;
}

/** The address follows the form. */
function followForm() {
  clearTimeout(timer);
  if (JSON.stringify(draft) !== written) timer = setTimeout(writeAddress, SETTLING_MS);
}

async function open() {
  const [response] = await Promise.all([fetch('catalogue.json'), player.ready(), clerk.ready()]);
  /** @type {import('./host.js').Catalogue} */
  const catalogue = await response.json();
  const lab = labOn(siteHost(catalogue, () => {
    trouble = '';
    return writeAddress();
  }), draft);
  const readAddress = async () => {
    clearTimeout(timer);
    trouble = await unpack(location.hash.slice(1)).then(given => Object.assign(draft, given) && '', error => `This link can’t be used: ${error.message}. Nothing was played.`);
  };
  const view = () => [
    h('header.masthead', h('span.brand', h('img', {src: 'assets/icon.svg', alt: ''}), 'fray'), h('.tools', themeButton())),
    problem(trouble), lab.view(),
    h('footer.colophon', catalogue.games.map(game => `${game.title} is from ${game.credit}. `), 'The examples, the bots and the rulings are fray’s own. ', h('a', {href: 'notices.txt'}, 'Licences')),
    toast(),
  ];
  const isLink = location.hash.length > 1;
  await readAddress();
  root.replaceChildren();
  mount(root, () => {
    const shapes = view();
    if (!trouble) followForm();
    return shapes;
  });
  performance.mark('ready');
  addEventListener('hashchange', () => location.reload());
  if (!trouble) await lab.run(isLink);
}

open().catch(error => {
  root.textContent = `The lab could not start: ${error.message}`;
});
