// A long list to pick one thing from, which opens in place under a button. A form is a dialog already, so it can't be another.

import {button, field, textBox} from '../lib/controls.js';
import {h, isTouch} from '../lib/dom.js';

/** @typedef {{name: string, detail?: string, take: () => unknown}} Offer */

/** What has been typed to find something, for each picker that is open. @type {WeakMap<object, string>} */
const seeking = new WeakMap();

/** The picker that has just been opened, whose box is still to get the focus. @type {object|undefined} */
let arriving;

/** @param {object} owner tells it from the other pickers @param {string} label the button's @param {Offer[]} offers @param {string} [hint] */
export function picker(owner, label, offers, hint) {
  const typed = seeking.get(owner), isOpen = typed !== undefined, sought = (typed ?? '').trim().toLowerCase();
  const byName = offers.filter(offer => offer.name.toLowerCase().includes(sought));
  const found = [...byName, ...offers.filter(offer => !byName.includes(offer) && offer.detail?.toLowerCase().includes(sought))];
  /** @param {Offer} offer */
  const pick = offer => {
    seeking.delete(owner);
    return offer.take();
  };
  /** @param {KeyboardEvent} event */
  const onkeydown = event => {
    if (event.key !== 'Enter') return undefined;
    event.preventDefault();
    return sought && found.length > 0 && pick(found.find(offer => offer.name.toLowerCase() === sought) ?? found[0]);
  };
  const toggle = () => {
    arriving = owner;
    if (!seeking.delete(owner)) seeking.set(owner, '');
  };
  /** @param {HTMLElement} panel */
  const drawn = panel => {
    if (arriving !== owner) return;
    arriving = undefined;
    panel.scrollIntoView({block: 'center'});
    if (!isTouch()) panel.querySelector('input')?.focus();
  };
  return {
    button: button(label, toggle, '.add', {'aria-expanded': isOpen}),
    panel: isOpen && h('.library.stack', {drawn},
      field('Find', textBox(typed, to => seeking.set(owner, to), {type: 'search', onkeydown}), hint),
      h('.ready', found.map(offer => h('button.option', {key: offer.name, type: 'button', onclick: () => pick(offer)}, h('b', offer.name), h('span', offer.detail)))),
      found.length === 0 && h('p.soft', 'None has those words.')),
  };
}
