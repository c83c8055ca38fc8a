import {dialog} from './dialog.js';
import {h, mount} from './dom.js';
import {adrift} from './live.js';
import {themeButton} from './theme.js';
import {toast} from './toast.js';

/** @typedef {import('./dom.js').Child} Child */

/** Draws what every page has around its own part. @param {() => {nav?: Child, tools?: Child, main: Child}} page */
export function frame(page) {
  mount(document.getElementById('app'), () => {
    const {nav, tools, main} = page();
    return [
      h('header.masthead', h('span.brand', h('img', {src: '/assets/icon.svg', alt: ''}), 'fray'), nav, h('.tools', tools, themeButton())),
      adrift(), main, dialog(), toast(),
    ];
  });
}

/** A page that only has something to say. @param {string} title @param {...Child} body */
export const notice = (title, ...body) => h('main.page.narrow.stack', h('section.panel.stack', h('h1', title), body));

/** A report or a handout within the page, in the page's theme. @param {string} title @param {string} src @param {unknown} [version] reloads it */
export const documentFrame = (title, src, version = '') => h('iframe.document', {key: src + version, title, src});
