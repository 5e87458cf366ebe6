// The page's side of the engine: a queue of searches that outlives the workers which it borrows.

import { fault } from './errors.js';
import { forgetNetwork, loadNetwork } from './network.js';
import { borrow, giveBack } from './pool.js';

/** @import { Fault } from './errors.js' */
/** @import { FromWorker, NetworkKind, Report, SearchRequest } from './protocol.js' */

/**
 * @typedef {object} Job
 * @property {number} id
 * @property {SearchRequest} request
 * @property {boolean} retried
 * @property {Fault} [untold] A crash to tell of once the new worker is seen to think.
 * @property {(report: Report) => void} [onProgress]
 * @property {(report: Report) => void} resolve
 * @property {(reason: unknown) => void} reject
 */

/** How long a search waits for the network before it goes on without, and what share of a clock that may cost. */
const NETWORK_PATIENCE_MS = 15_000;
const NETWORK_CLOCK_SHARE = 0.05;

/** Counted across clients, since a worker may still answer its last borrower. */
let lastId = 0;

export class EngineClient {
  /** @type {Job[]} The first is running. */
  #jobs = [];
  /** @type {import('./thread.js').EngineThread | null} */
  #thread = null;
  /** @type {import('./pool.js').Borrower} */
  #borrower = {
    lent: (thread) => {
      this.#thread = thread;
      this.#runFirst();
    },
    receive: (message) => this.#receive(message),
    endless: () => Boolean(this.#jobs[0]?.request.infinite),
  };
  #networkFaultTold = false;
  #onFault;

  /**
   * @param {{ onFault?: (fault: Fault) => void }} [options] `onFault` hears of the faults that a search
   *   survives: `engine-restarted`, and (once) `network-unavailable`, after which it plays more weakly.
   */
  constructor({ onFault } = {}) {
    this.#onFault = onFault;
  }

  /**
   * Runs a search once the earlier ones have ended; the first one borrows a worker. Rejects with the
   * signal's reason when aborted, and with the code `engine-failed` when a second worker has died on it.
   * @param {SearchRequest} request
   * @param {{ signal?: AbortSignal, onProgress?: (report: Report) => void }} [options]
   * @returns {Promise<Report>}
   */
  search(request, { signal, onProgress } = {}) {
    if (signal?.aborted) return Promise.reject(signal.reason);
    const id = ++lastId;
    const abort = () => this.#remove(id)?.reject(signal?.reason);
    signal?.addEventListener('abort', abort);
    /** @type {Promise<Report>} */
    const result = new Promise((resolve, reject) => {
      // Cloned now, so that a request that cannot be sent fails here.
      this.#jobs.push({ id, request: structuredClone(request), retried: false, onProgress, resolve, reject });
      if (this.#jobs.length === 1) this.#runFirst();
    });
    return result.finally(() => signal?.removeEventListener('abort', abort));
  }

  /** Frees the worker and rejects every search with an `AbortError`. A later search borrows another. */
  dispose() {
    this.#release({ broken: true, leaving: true });
    for (const job of this.#jobs.splice(0)) job.reject(new DOMException('The engine was stopped', 'AbortError'));
  }

  #runFirst() {
    const [job] = this.#jobs;
    if (!job) {
      this.#thread?.send({ type: 'cancel' });
      this.#thread?.relax();
      this.#release();
      return;
    }
    if (!this.#thread) return borrow(this.#borrower);
    this.#thread.send({ type: 'search', id: job.id, request: job.request });
    this.#thread.expectAnswer();
  }

  /** @param {number} id */
  #remove(id) {
    const index = this.#jobs.findIndex((job) => job.id === id);
    if (index < 0) return;
    const [job] = this.#jobs.splice(index, 1);
    if (index === 0) this.#runFirst();
    return job;
  }

  /** @param {Parameters<typeof giveBack>[1]} [options] */
  #release(options) {
    this.#thread = null;
    giveBack(this.#borrower, options);
  }

  /** @param {FromWorker} message */
  #receive(message) {
    if (message.type === 'crashed') return this.#recover(message.cause);
    const [job] = this.#jobs;
    if (job?.id !== message.id) return; // The answer to a search that was cancelled.
    if (job.untold && 'report' in message) {
      const crash = job.untold;
      delete job.untold;
      // Not now: the listener may cancel this very search.
      queueMicrotask(() => this.#onFault?.(crash));
    }
    switch (message.type) {
      case 'progress':
        this.#thread?.expectAnswer();
        job.onProgress?.(message.report);
        break;
      case 'done':
        this.#remove(job.id)?.resolve(message.report);
        break;
      case 'refused': {
        const { cause, code = 'engine-failed', detail = { reason: cause } } = message;
        this.#remove(job.id)?.reject(Object.assign(new Error(cause), { code, detail }));
        break;
      }
      case 'network-wanted':
        this.#supplyNetwork(job, message.kind);
        break;
      case 'network-damaged':
        forgetNetwork(message.kind);
        this.#tellNetworkFault(message.cause);
    }
  }

  /**
   * @param {Job} job
   * @param {NetworkKind} kind
   */
  async #supplyNetwork(job, kind) {
    const thread = this.#thread;
    const stillWanted = () => thread === this.#thread && job === this.#jobs[0];
    thread?.relax();
    const clockShare = (job.request.clock?.left ?? Infinity) * NETWORK_CLOCK_SHARE;
    const bytes = await loadNetwork(kind, Math.min(NETWORK_PATIENCE_MS, clockShare)).catch((cause) => {
      if (stillWanted()) this.#tellNetworkFault(cause);
      return null;
    });
    if (!stillWanted()) return;
    thread?.send({ type: 'network', id: job.id, kind, bytes });
    thread?.expectAnswer();
  }

  /** @param {unknown} cause */
  #tellNetworkFault(cause) {
    if (this.#networkFaultTold) return;
    this.#networkFaultTold = true;
    this.#onFault?.(fault('network-unavailable', cause));
  }

  /**
   * Gives the running search one more try, in a new worker.
   * @param {string} cause
   */
  #recover(cause) {
    this.#release({ broken: true });
    const [job] = this.#jobs;
    if (!job) return;
    if (job.retried) {
      this.#remove(job.id)?.reject(fault('engine-failed', cause));
      return;
    }
    job.retried = true;
    job.untold = fault('engine-restarted', cause);
    this.#runFirst();
  }
}
