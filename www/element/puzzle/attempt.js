/** One go at a puzzle. The exact solver judges each move, answers it, and plays lines out. */

import { codesOf, PERSON } from '../../game/seats.js';
import { codedError } from '../../ui/errors.js';

/**
 * @typedef {object} Puzzle
 * @property {string} position which is also its id; the player to move wins
 * @property {'fence' | 'guard' | 'tempo' | 'race'} theme
 * @property {number} difficulty 1 to 5
 * @property {number} toFind how many winning moves solve it
 * @property {string[]} wins the first moves that win
 *
 * @typedef {'asking' | 'judging' | 'refuting' | 'refuted' | 'showing' | 'shown' | 'solved'} Phase
 * @typedef {{ move: string, plies: number }} Best `plies` is positive if the mover wins, and 0 in a draw
 *
 * @typedef {object} Table
 * @property {import('../../game/controller.js').Controller} controller
 * @property {Pick<import('../../game/types.js').Engine, 'search'>} engine
 * @property {(milliseconds: number, signal: AbortSignal) => Promise<void>} beat
 * @property {() => string[]} names
 * @property {() => void} changed
 * @property {(error: unknown) => void} failed
 */

/** Enough for any position with two fences left. */
const SOLVING = { moves: [], nodes: 1_500_000 };
/** The first moves of a line hold its point, and the rest is a walk. */
const PACE = { slowMoves: 3, slow: 700, quick: 300 };
/** A drawn line has no end. */
const MOVES_OF_A_DRAW = 6;

/** @template {Pick<Puzzle, 'position' | 'toFind'>} [Asked=Puzzle] */
export class Attempt {
  /** @type {Phase} */
  phase = 'asking';
  /** The winning moves played so far. */
  found = 0;
  /** Whether the solution was seen. */
  helped = false;
  /** What a remark is about: the wrong move and its answer, or the solution. */
  point = { move: '', reply: '', draws: false };
  /** The move that is about to be played, or with which the rival would win. @type {string | null} */
  next = null;
  #table;
  /** The moves up to the present question. @type {string[]} */
  #asked = [];
  #work = new AbortController();

  /**
   * @param {Asked} puzzle
   * @param {Table} table
   */
  constructor(puzzle, table) {
    this.puzzle = puzzle;
    this.#table = table;
  }

  /** Goes back to the present question. */
  retry() {
    this.stop();
    this.#setUp();
    this.#enter('asking');
  }

  restart() {
    this.#asked = [];
    this.found = 0;
    this.retry();
  }

  stop() {
    this.#work.abort();
    this.next = null;
  }

  /** @param {string} move which has just been played on the board */
  async judge(move) {
    if (this.phase !== 'asking') return;
    const { controller, beat } = this.#table;
    await this.#run('judging', async (signal) => {
      if (controller.result) return 'solved';
      const reply = await this.#best(signal);
      if (reply.plies >= 0) {
        this.point = { move, reply: reply.move, draws: reply.plies === 0 };
        this.#enter('refuting');
        await this.#playOut(signal);
        return 'refuted';
      }
      if (this.found + 1 >= this.puzzle.toFind) return 'solved';
      await beat(PACE.slow, signal);
      controller.play(reply.move);
      this.found++;
      this.#asked = controller.history;
      return 'asking';
    });
  }

  /** Plays the win from the present question to the end. */
  async showSolution() {
    this.helped = true;
    this.stop();
    this.#setUp();
    await this.#run('judging', async (signal) => {
      this.point = { move: (await this.#best(signal)).move, reply: '', draws: false };
      this.#enter('showing');
      await this.#playOut(signal);
      return 'shown';
    });
  }

  #setUp() {
    const { controller, names } = this.#table;
    const { position } = this.puzzle;
    controller.newGame({ seats: codesOf([PERSON, PERSON]), names: names(), position, record: this.#asked.join(' ') });
  }

  /** @param {Phase} phase */
  #enter(phase) {
    this.phase = phase;
    if (phase === 'asking') this.#table.controller.resume();
    else this.#table.controller.pause();
    this.#table.changed();
  }

  /**
   * @param {Phase} phase while the work lasts
   * @param {(signal: AbortSignal) => Promise<Phase>} work
   */
  async #run(phase, work) {
    const { signal } = (this.#work = new AbortController());
    this.#enter(phase);
    try {
      const outcome = await work(signal);
      if (!signal.aborted) this.#enter(outcome);
    } catch (error) {
      if (signal.aborted) return;
      this.retry();
      this.#table.failed(error);
    }
  }

  /** @type {(signal: AbortSignal) => Promise<Best>} */
  async #best(signal) {
    const { controller, engine } = this.#table;
    const { lines } = await engine.search({ ...SOLVING, position: controller.view.position }, { signal });
    signal.throwIfAborted();
    const [{ moves, plies }] = lines;
    if (typeof plies !== 'number') throw codedError('engine-failed', 'The position was not solved');
    return { move: moves[0], plies };
  }

  /** @param {AbortSignal} signal */
  async #playOut(signal) {
    const { controller, beat, changed } = this.#table;
    for (let played = 0; !controller.result; played++) {
      const { move, plies } = await this.#best(signal);
      if (plies === 0 && played >= MOVES_OF_A_DRAW) return;
      const lastOfRival = plies === 1 && this.phase === 'refuting';
      this.next = played === 0 || lastOfRival ? move : null;
      changed();
      // The board would celebrate the rival's last step, so it is only pointed at.
      if (lastOfRival) return;
      await beat(played < PACE.slowMoves ? PACE.slow : PACE.quick, signal);
      this.next = null;
      controller.play(move);
    }
  }
}
