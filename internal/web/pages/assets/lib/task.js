import {redraw} from './dom.js';
import {untilHeard} from './live.js';

/**
 * Something that a form does. It runs once at a time, and keeps its last failure to be shown beside the form.
 * While it is busy, `run` ignores a call, which is a button's double tap, and `queue` waits its turn, as each change of a switch must.
 * @template {any[]} A @param {(...args: A) => unknown} action
 * @returns {{run: (...args: A) => Promise<void>, queue: (...args: A) => Promise<void>, busy: boolean, problem: string, clash?: import('./clash.js').Clash}}
 */
export function task(action) {
  let finished;
  const self = {
    busy: false,
    problem: '',
    async run(/** @type {A} */ ...args) {
      if (self.busy) return;
      await (finished = attempt(args));
    },
    async queue(/** @type {A} */ ...args) {
      while (self.busy) await finished;
      await self.run(...args);
    },
  };
  async function attempt(/** @type {A} */ args) {
    Object.assign(self, {busy: true, problem: ''});
    try {
      await action(...args);
    } catch (error) {
      Object.assign(self, {problem: error.message, clash: error.clash});
      untilHeard(error, () => self.problem === error.message && (self.problem = ''));
    }
    self.busy = false;
    redraw();
  }
  return self;
}
