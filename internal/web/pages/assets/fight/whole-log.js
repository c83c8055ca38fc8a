import {call} from '../lib/api.js';
import {button} from '../lib/controls.js';
import {openDialog} from '../lib/dialog.js';
import {h} from '../lib/dom.js';
import {reporting} from '../lib/toast.js';
import {logLines} from './log.js';

/** Shows a fight's log from its first line. */
export const openLog = reporting(async (/** @type {{id: number, title: string, mix?: string}} */ {id, title, mix}) => {
  const lines = await call('GET', `/fights/${id}/log`);
  const body = () => lines.length > 0 ? logLines(lines) : h('p.soft', 'Nothing happened.');
  openDialog(() => ({title: title || 'The log', wide: true, body: [mix && h('small.mix', mix), body()]}));
});

/** @param {import('./types.js').View} view */
export const earlierButton = view => button('Read from the start', () => openLog(view), '.quiet');
