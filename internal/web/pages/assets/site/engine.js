// The Go lab, compiled to WebAssembly and running in a worker.

import {capital} from '../lib/words.js';

/** @typedef {import('../gm/lab-draft.js').LabFile} LabFile */
/** @typedef {{verdict: string, page: string, json: string}} Findings */
/**
 * One message about a request. The last has `done`.
 * @typedef {object} Reply
 * @property {number} id
 * @property {boolean} [done]
 * @property {string} [error]
 * @property {import('../gm/lab-draft.js').Menus} [menus]
 * @property {{title: string, files: LabFile[], notes?: string[]}} [plan]
 * @property {number} [progress]
 * @property {Findings} [findings]
 */

/** How long a cancelled job may take to report before its worker is ended. */
const GRACE_MS = 2000;

/** The file is packed here and not by the host, since many hosts don't. */
export const compiled = (async () => {
  const response = await fetch(new URL('../../lab.wasm.bin', import.meta.url));
  if (!response.ok || !response.body) throw new Error(`lab.wasm.bin could not be fetched (${response.status})`);
  const unpacked = response.body.pipeThrough(new DecompressionStream('gzip'));
  return WebAssembly.compileStreaming(new Response(unpacked, {headers: {'Content-Type': 'application/wasm'}}));
})();

/** A worker, which is replaced if it fails or has to be ended. */
export class Engine {
  /** @type {Map<number, (reply: Reply) => void>} */
  #listeners = new Map();
  /** @type {Promise<Worker>|undefined} */
  #worker;
  #asked = 0;

  /** Resolves once it can be asked. */
  ready() {
    this.#worker ??= compiled.then(module => new Promise((resolve, reject) => {
      const worker = new Worker(new URL('worker.js', import.meta.url), {type: 'module'});
      worker.onmessage = ({data}) => {
        resolve(worker);
        const reply = JSON.parse(data);
        this.#listeners.get(reply.id)?.(reply);
      };
      worker.onerror = event => {
        event.preventDefault();
        const why = `The lab stopped: ${event.message ?? 'its worker could not be loaded'}.`;
        reject(new Error(why));
        this.#end(why);
      };
      worker.postMessage(module);
    }));
    return this.#worker;
  }

  /** @param {string} why */
  #end(why) {
    this.#worker?.then(worker => worker.terminate(), () => {});
    this.#worker = undefined;
    for (const [id, listener] of this.#listeners) listener({id, done: true, error: why});
  }

  /** @param {'menus'|'run'} op @param {object} request @param {(reply: Reply) => void} [heard] called with every reply @returns {Promise<Reply>} the last */
  async ask(op, request, heard) {
    const worker = await this.ready(), id = ++this.#asked;
    return new Promise((resolve, reject) => {
      this.#listeners.set(id, reply => {
        heard?.(reply);
        if (!reply.done) return;
        this.#listeners.delete(id);
        if (reply.error) reject(new Error(capital(reply.error)));
        else resolve(reply);
      });
      worker.postMessage(JSON.stringify({id, op, request}));
    });
  }

  /** Stops what it is playing. A single fight that won't end takes the worker with it. */
  async cancel() {
    const id = this.#asked;
    (await this.ready()).postMessage(JSON.stringify({op: 'cancel'}));
    setTimeout(() => this.#listeners.has(id) && this.#end('Cancelled.'), GRACE_MS);
  }
}
