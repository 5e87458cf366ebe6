// One worker's life: starts it, carries its messages, and notices when it has died.

import { workerScript } from './assets.js';
import { compileEngine } from './wasm.js';

/** @import { FromWorker, ToWorker } from './protocol.js' */

/** A thinking worker reports ten times a second. Silence is counted in ticks, which stop while a device sleeps. */
const TICK_MS = 1000;
const SILENT_TICKS_ALLOWED = 8;

export class EngineThread {
  /** @type {Promise<Worker | void>} */
  #worker;
  #onMessage;
  #ended = false;
  #scriptUrl = '';
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #watchdog;

  /** @param {(message: FromWorker) => void} onMessage Every kind of death arrives as a `crashed` message. */
  constructor(onMessage) {
    this.#onMessage = onMessage;
    this.#worker = this.#start().catch((error) => this.#crash(error.message));
  }

  /** @param {ToWorker} message */
  send(message) {
    this.#worker.then((worker) => worker?.postMessage(message));
  }

  /** From now on, a long silence means that the worker is dead or stuck. */
  expectAnswer() {
    this.relax();
    let ticks = 0;
    this.#watchdog = setInterval(() => {
      // A slow download of the worker's files is not the worker's silence.
      if (this.#scriptUrl && ++ticks > SILENT_TICKS_ALLOWED) this.#crash('the worker does not answer');
    }, TICK_MS);
  }

  relax() {
    clearInterval(this.#watchdog);
  }

  end() {
    this.#ended = true;
    this.relax();
    this.#worker.then((worker) => {
      worker?.terminate();
      URL.revokeObjectURL(this.#scriptUrl);
    });
  }

  async #start() {
    const [module, { source, type }] = await Promise.all([compileEngine(), workerScript()]);
    if (this.#ended) return;
    // A worker cannot start from another origin's URL, but it can from a blob.
    this.#scriptUrl = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
    const worker = new Worker(this.#scriptUrl, { type, name: 'quoridor-engine' });
    worker.onmessage = ({ data }) => this.#deliver(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#crash(event.message || 'the worker could not start');
    };
    worker.postMessage({ type: 'module', module });
    return worker;
  }

  /** @param {string} cause */
  #crash(cause) {
    this.#deliver({ type: 'crashed', cause });
  }

  /** @param {FromWorker} message */
  #deliver(message) {
    if (!this.#ended) this.#onMessage(message);
  }
}
