// One modal dialog at a time. Its contents are drawn afresh with the page, so they stay live.

import {button, iconButton} from './controls.js';
import {h, redraw} from './dom.js';

/** @typedef {{title: string, body: import('./dom.js').Child, wide?: boolean, leave?: () => void}} Contents `leave` is what Esc and the cross do, if not close it */

/** @type {(() => Contents|undefined)|undefined} */
let current;
let opened = 0;
let whenClosed = () => {};

/** @param {() => Contents|undefined} contents returns nothing once there is nothing left to show @param {() => void} [closed] called when it closes, or another takes its place */
export function openDialog(contents, closed = () => {}) {
  closeDialog();
  [current, whenClosed] = [contents, closed];
  opened++;
}

export function closeDialog() {
  whenClosed();
  [current, whenClosed] = [undefined, () => {}];
  redraw();
}

/** Asks before something that can't be undone. @param {string} title @param {string} text @param {string} verb @param {() => unknown} act */
export function confirmThen(title, text, verb, act) {
  const agree = () => {
    closeDialog();
    return act();
  };
  openDialog(() => ({title, body: [h('p', text), h('.actions', button('Cancel', closeDialog, '', {autofocus: true}), button(verb, agree, '.primary'))]}));
}

let focused = 0;

function show(element, open) {
  if (open && !element.open) element.showModal();
  if (!open && element.open) element.close();
  if (open && focused !== opened) (element.querySelector('[autofocus]') ?? element.querySelector('h2')).focus();
  focused = opened;
}

export function dialog() {
  const contents = current?.();
  const leave = event => {
    if (!contents?.leave) return;
    event.preventDefault();
    contents.leave();
  };
  return h('dialog', {
    class: {wide: contents?.wide},
    'aria-labelledby': contents && 'dialog-title',
    drawn: element => show(element, Boolean(contents)),
    oncancel: leave,
    onkeydown: event => event.key === 'Escape' && leave(event), // a browser lets only the first of two cancels be prevented
    onclose: event => event.target.open || closeDialog(),
  }, contents && [
    h('header', h('h2', {id: 'dialog-title', tabindex: -1}, contents.title), iconButton('close', 'Close', contents.leave ?? closeDialog)),
    h('.dialog-body.stack', {key: opened}, contents.body),
  ]);
}
