/** One go at a puzzle: where it stands, and going back. Its two kinds differ in who judges the moves. */

import { codesOf, PERSON } from '../seats.js';

/**
 * @typedef {'asking' | 'judging' | 'refuting' | 'refuted' | 'showing' | 'shown' | 'solved' | 'trapping' | 'trapped'
 *   | 'telling'} Phase
 *
 * @typedef {object} PuzzleTools
 * @property {import('../controller.js').Controller} controller
 * @property {(milliseconds: number, signal: AbortSignal) => Promise<void>} delay
 * @property {() => string[]} names
 * @property {() => void} changed
 * @property {(error: unknown) => void} failed
 */

export class Go {
  /** @type {Phase} */
  phase = 'asking';
  /** The right moves played so far. */
  found = 0;
  /** Whether the solution was seen. */
  helped = false;
  /** What a remark is about: the wrong move with its answer and the chance that it leaves, or the solution. */
  point = { move: '', reply: '', draws: false, chance: 0 };
  /** The move that is about to be played, or with which the rival would win. @type {string | null} */
  next = null;
  /** The moves up to the present question. @type {string[]} */
  asked = [];
  #position;
  #players;
  #work = new AbortController();

  /**
   * @param {string} position
   * @param {PuzzleTools} tools
   */
  constructor(position, tools, players = 2) {
    this.#position = position;
    this.#players = players;
    this.tools = tools;
  }

  /** Goes back to the present question. */
  retry() {
    this.setUp();
    this.enter('asking');
  }

  restart() {
    this.asked = [];
    this.found = 0;
    this.retry();
  }

  stop() {
    this.#work.abort();
    this.next = null;
  }

  /** @protected */
  setUp() {
    const { controller, names } = this.tools;
    const seats = codesOf(Array(this.#players).fill(PERSON));
    this.stop();
    controller.newGame({ seats, names: names(), position: this.#position, record: this.asked.join(' ') });
  }

  /**
   * @protected
   * @param {Phase} phase
   */
  enter(phase) {
    this.phase = phase;
    this.tools.controller.pause(phase !== 'asking');
    this.tools.changed();
  }

  /**
   * @protected
   * @param {Phase} phase while the work lasts
   * @param {(signal: AbortSignal) => Promise<Phase>} work
   */
  async run(phase, work) {
    const { signal } = (this.#work = new AbortController());
    this.enter(phase);
    try {
      const outcome = await work(signal);
      if (!signal.aborted) this.enter(outcome);
    } catch (error) {
      if (signal.aborted) return;
      this.retry();
      this.tools.failed(error);
    }
  }
}
