import {button, withCode} from '../lib/controls.js';
import {h, redraw} from '../lib/dom.js';
import {icon} from '../lib/icons.js';

const SECRET = 'Only you see this';

/** @param {import('./types.js').Line} line @param {number} key */
const logLine = (line, key) => h(`li.line.${line.kind}`, {key},
  line.secret && h('span', {role: 'img', 'aria-label': SECRET, title: SECRET}, icon('hidden')),
  line.kind === 'ruling' ? withCode(line.text) : line.text,
  line.dice && h('small.source', ` ${line.dice}`));

/** Each exchange is a headline that opens to show its lines. @param {import('./types.js').Line[]} lines @param {number} [from] how many lines come before these */
export function logLines(lines, from = 0) {
  const items = [];
  for (let i = 0; i < lines.length; i += lines[i].headline?.lines ?? 1) {
    const {headline} = lines[i], own = lines.slice(i, i + (headline?.lines ?? 1));
    items.push(headline ? h('li.exchange', {key: from + i}, h('details',
      h(`summary.line.headline`, {class: {[headline.kind]: true}}, own.some(line => line.secret && line.kind === 'ruling') && icon('hidden'), withCode(headline.text)),
      h('ol.lines', own.map(logLine)))) : logLine(lines[i], from + i));
  }
  return h('ol.lines', items);
}

/** Whether the reader is at the log's end, and so wants to stay there. */
let following = true;
/** The log's size when it was last drawn. Scrolling that comes of a new size is not the reader's. */
let size = '';
/** The box that was last drawn. A new one, as for another fight, starts at its end. */
let box;

/** Brings the log back to its end, to stay there. */
export function followLog() {
  following = true;
}

const sizeOf = element => `${element.clientWidth} ${element.clientHeight}`;

addEventListener('resize', redraw);

/**
 * The latest lines, which follow play unless the reader has scrolled back.
 * @param {import('./types.js').View} view @param {import('../lib/dom.js').Child} [earlier] a way to the lines before these
 * @param {import('../lib/dom.js').Child} [footer] what stays in view under them
 */
export function log(view, earlier, footer) {
  return h('section.log', h('h2', 'Log'), h('.log-scroll', {
    key: view.id, role: 'log', 'aria-label': 'Log', tabindex: 0,
    onscroll({target}) {
      if (size === sizeOf(target)) following = target.scrollHeight - target.scrollTop - target.clientHeight < 2;
    },
    onclick({target}) {
      const opened = target.closest('summary')?.parentElement;
      if (opened) requestAnimationFrame(() => opened.scrollIntoView({block: 'nearest'}));
    },
    drawn(element) {
      if (element !== box && !following) {
        followLog();
        redraw();
      }
      [box, size] = [element, sizeOf(element)];
      if (following) element.scrollTop = element.scrollHeight;
    },
  }, view.log_from > 0 && earlier, view.log.length > 0 ? logLines(view.log, view.log_from) : h('p.soft', 'Nothing has happened yet.')),
  !following && h('.to-latest', button([icon('down'), 'Latest'], followLog)), footer);
}
