// Labelled controls. Each shows a value that its caller keeps, and reports changes.

import {h} from './dom.js';
import {icon} from './icons.js';

/** @typedef {import('./dom.js').Child} Child */
/** @typedef {string|{value: string, label: string}} Choice */

const spelt = choice => typeof choice === 'string' ? {value: choice, label: choice} : choice;

/** @param {Child} label @param {(event: Event) => unknown} onclick @param {string} [classes] such as ".primary" */
export const button = (label, onclick, classes = '', props = {}) => h(`button.button${classes}`, {type: 'button', onclick, ...props}, label);

/** @param {Parameters<typeof icon>[0]} name @param {string} label */
export const iconButton = (name, label, onclick, props = {}) => button(icon(name), onclick, '.square.quiet', {'aria-label': label, title: label, ...props});

/** The button that sends its form. @param {Child} label */
export const submit = (label, props = {}) => h('button.button.primary', props, label);

/** @param {string} label @param {Child} control @param {string} [hint] */
export const field = (label, control, hint) => h('label.field', {key: label}, h('span.label', label), control, hint && h('small', hint));

/** @param {string|number|undefined} value @param {(value: string) => unknown} set */
export const textBox = (value, set, props = {}) => h('input', {
  type: 'text', value: value ?? '', oninput: event => set(event.target.value), autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false', ...props,
});

/** @param {string|undefined} value @param {(value: string) => unknown} set */
export const textArea = (value, set, props = {}) => h('textarea', {value: value ?? '', oninput: event => set(event.target.value), spellcheck: 'false', ...props});

/** @param {string|undefined} value @param {Choice[]} choices @param {(value: string) => unknown} set */
export const select = (value, choices, set, props = {}) => h('select', {value: value ?? '', oninput: event => set(event.target.value), ...props},
  choices.map(spelt).map(choice => h('option', {key: choice.value, value: choice.value}, choice.label)));

/** @param {Child} label @param {boolean|undefined} checked @param {(checked: boolean) => unknown} set @param {string} [hint] */
export const checkBox = (label, checked, set, hint, props = {}) => h('label.check',
  h('input', {type: 'checkbox', checked: Boolean(checked), oninput: event => set(event.target.checked), ...props}),
  h('span', label, hint && h('small', hint)));

/** A button that is on or off. @param {Child} label @param {boolean|undefined} pressed */
export const chip = (label, pressed, onclick, props = {}) => h('button.chip', {type: 'button', 'aria-pressed': pressed, onclick, ...props}, label);

/** @param {string} label @param {Child} chips */
export const chipRow = (label, chips) => h('.chip-row', {key: label, role: 'group', 'aria-label': label}, h('span.label', {'aria-hidden': true}, label), h('.chips', chips));

/** One of a few, all in view. @param {string} label @param {string} value @param {Choice[]} choices @param {(value: string) => unknown} set */
export const oneOf = (label, value, choices, set) => chipRow(label,
  choices.map(spelt).map(choice => chip(choice.label, choice.value === value, () => set(choice.value), {key: choice.value})));

/** Tabs within a page. @param {string} label @param {string} value @param {Choice[]} choices @param {(value: string) => unknown} set */
export const tabs = (label, value, choices, set) => h('.tabs', {role: 'group', 'aria-label': label}, choices.map(spelt).map(choice =>
  h('button.tab', {key: choice.value, type: 'button', 'aria-pressed': choice.value === value, onclick: () => set(choice.value)}, choice.label)));

/** @param {string} id the `list` of the text box that it serves @param {string[]} values */
export const suggestions = (id, values) => h('datalist', {id}, values.map(value => h('option', {value})));

/** A button that opens the file chooser. @param {string} label @param {(files: File[]) => unknown} take */
export const fileButton = (label, take, props = {}) => h('label.button.file', label, h('input.unseen', {
  type: 'file',
  onchange({target}) {
    const files = [...target.files];
    target.value = '';
    return files.length > 0 && take(files);
  },
  ...props,
}));

/** The server puts what can be typed between backticks. @param {string} text */
export const withCode = text => text.split('`').map((part, i) => i % 2 ? h('code', part) : part);

/** What is wrong, announced as it appears. @param {string|undefined} text */
export const problem = text => text && h('p.problem', {role: 'alert'}, withCode(text));

/** More, a tap away. @param {string} summary @param {...Child} children */
export const fold = (summary, ...children) => h('details.fold', {key: summary}, h('summary', summary), h('.stack', children));

/** @param {string} title @param {...Child} children */
export const panel = (title, ...children) => h('section.panel.stack', {key: title}, h('h2', title), children);
