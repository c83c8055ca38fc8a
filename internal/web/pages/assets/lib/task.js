import {redraw} from './dom.js';
import {untilHeard} from './live.js';

/**
 * Something that a form does. It runs once at a time, and keeps its last failure to be shown beside the form.
 * @template {any[]} A @param {(...args: A) => unknown} action
 * @returns {{run: (...args: A) => Promise<void>, busy: boolean, problem: string}}
 */
export function task(action) {
  const self = {
    busy: false,
    problem: '',
    async run(/** @type {A} */ ...args) {
      if (self.busy) return;
      Object.assign(self, {busy: true, problem: ''});
      try {
        await action(...args);
      } catch (error) {
        self.problem = error.message;
        untilHeard(error, () => self.problem === error.message && (self.problem = ''));
      }
      self.busy = false;
      redraw();
    },
  };
  return self;
}
