// A group of prepared encounters, played in the lab as an adventuring day.

import {address, call} from '../lib/api.js';
import {field, fold, problem, select, withCode} from '../lib/controls.js';
import {openDialog} from '../lib/dialog.js';
import {h, redraw} from '../lib/dom.js';
import {documentFrame} from '../lib/frame.js';
import {task} from '../lib/task.js';
import {percent} from '../lib/words.js';

/** @typedef {{id: string, status: string, progress: number, verdict?: string, error?: string, notes?: string[], report: boolean}} Job */

const POLL_MS = 300;
const RESTS = [{value: 'none', label: 'No rest'}, {value: 'short', label: 'A short rest'}, {value: 'daily', label: 'A daily rest'}, {value: 'long', label: 'A long rest'}];

/** @param {Job} [job] */
const isBusy = job => job?.status === 'waiting' || job?.status === 'running';

/** It runs as it opens, and again whenever a rest is changed. @param {string} group @param {string[]} titles */
export function openDay(group, titles) {
  const rests = titles.slice(1).map(() => 'short');
  /** @type {Job|undefined} */
  let job;
  let closed = false, asked = 0;
  const play = task(async (/** @type {number} */ turn) => {
    if (closed || turn !== asked) return;
    job = undefined;
    job = await call('POST', '/encounters/day', {group, rests});
    while (isBusy(job)) {
      redraw();
      await new Promise(resolve => setTimeout(resolve, POLL_MS));
      const unwanted = closed || turn !== asked;
      job = await call(unwanted ? 'DELETE' : 'GET', `/lab/${job?.id}`);
      if (unwanted) return;
    }
  });
  const run = () => play.queue(++asked);
  const restAfter = (/** @type {string} */ rest, /** @type {number} */ i) => field(`After ${i + 1}. ${titles[i]}`, select(rest, RESTS, picked => {
    rests[i] = picked;
    return run();
  }));

  openDialog(() => ({
    title: `${group || 'These encounters'} as one day`,
    wide: true,
    body: [
      h('.fields.wide-fields', rests.map(restAfter)),
      problem(play.problem || job?.error),
      play.busy && h('label.field', job?.status === 'waiting' ? 'Waiting for an earlier job in the lab' : `Playing: ${percent(job?.progress ?? 0)}`, h('progress', {max: 1, value: job?.progress ?? 0})),
      !play.busy && job?.report && [
        h('p.unseen', {role: 'status'}, job.verdict),
        job.notes && fold('What was changed to fit', h('ul.plain', job.notes.map(note => h('li', withCode(note))))),
        documentFrame('The report', address(`/lab/${job.id}/report`)),
      ],
    ],
  }), () => {
    closed = true;
  });
  return run();
}
