// Shares out a review among several workers. The verdict is the same however many there are.

import { EngineClient } from './client.js';
import { fault } from './errors.js';
import { MOST_THREADS } from './pool.js';

/** @import { JudgedMove, Review, ReviewRange } from './protocol.js' */
/** @typedef {{ position: string, moves: string[] }} Played */

export class ReviewTeam {
  #clients;
  /** Ends the review that is running. */
  #work = new AbortController();

  /** @param {{ spareCores?: number, onFault: (error: unknown) => void }} options */
  constructor({ spareCores = 0, onFault }) {
    const length = Math.max(1, Math.min((navigator.hardwareConcurrency || 2) - spareCores, MOST_THREADS));
    // Without its network the engine would give another verdict, and that would be stored.
    /** @param {import('./errors.js').Fault} error */
    const hear = (error) =>
      error.code === 'network-unavailable' ? this.#work.abort(fault('load-failed', error)) : onFault(error);
    this.#clients = Array.from({ length }, () => new EngineClient({ onFault: hear }));
  }

  /**
   * Judges every move of a game. Rejects with the signal's reason when aborted.
   * @param {Played} game
   * @param {{ signal: AbortSignal, known?: JudgedMove[], onProgress?: (judged: JudgedMove[]) => void }} options
   * @returns {Promise<Review & { moves: string[] }>}
   */
  async review(game, { signal, known = [], onProgress }) {
    signal.throwIfAborted();
    const work = (this.#work = new AbortController());
    signal.addEventListener('abort', () => work.abort(signal.reason), { signal: work.signal });
    // A part is a round. They differ widely in cost, so each worker takes the next when it is free.
    const parts = Math.ceil(game.moves.length / 2);
    const before = known;
    let taken = 0;
    /** @param {EngineClient} client */
    const takeParts = async (client) => {
      while (taken < parts) {
        const { judged } = await ask(client, game, { part: taken++, parts, known: before }, work.signal);
        known = [...known, ...judged].sort((a, b) => a.ply - b.ply);
        onProgress?.(known);
      }
    };
    try {
      await Promise.all(this.#clients.map(takeParts));
      return { ...(await ask(this.#clients[0], game, { known }, work.signal)), moves: game.moves };
    } finally {
      work.abort();
    }
  }

  /** @type {(game: Played, signal: AbortSignal) => Promise<JudgedMove>} Judges only the last move. */
  async judgeLast(game, signal) {
    return (await ask(this.#clients[0], game, { from: game.moves.length - 1 }, signal)).judged[0];
  }

  dispose() {
    for (const client of this.#clients) client.dispose();
  }
}

/** @type {(client: EngineClient, game: Played, review: ReviewRange, signal: AbortSignal) => Promise<Review>} */
const ask = (client, game, review, signal) =>
  /** @type {Promise<any>} */ (client.search({ ...game, review }, { signal }));
