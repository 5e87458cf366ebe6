/** A go at a puzzle that the engine judges: by its exact solver where the win is proven, and else by a search. */

import { codedError } from '../../ui/errors.js';
import { Go } from './go.js';

/**
 * @typedef {object} Puzzle
 * @property {string} position which is also its id
 * @property {number} toFind how many right moves solve it
 * @property {string[]} wins the first moves that are known to be right
 * @property {number} [chance] what the best move is worth; without it, the player to move has a proven win
 * @property {string} [trap] a wrong first move and its refutation, parted by spaces
 *
 * @typedef {{ move: string, plies: number | null, chance: number }} Best `plies` is positive if the mover wins
 */

/** Enough for any position with two fences left. */
const SOLVING_NODES = 1_500_000;
const [JUDGING_NODES, SHOWING_NODES] = [50_000, 10_000];
/** Without a proof, a move that keeps all but this much of the best one's chance is as good. */
const AS_GOOD = 0.05;
/** The first moves of a line hold its point, and the rest is a walk. */
const PACE = { slowMoves: 3, slow: 700, quick: 300 };
/** A line that is drawn or not proven has no end to show. */
const MOVES_WITHOUT_END = 6;

/** @template {Puzzle} [Asked=Puzzle] */
export class Attempt extends Go {
  #engine;

  /**
   * @param {Asked} puzzle
   * @param {import('./go.js').PuzzleTools & { engine: Pick<import('../types.js').Engine, 'search'> }} tools
   */
  constructor(puzzle, tools) {
    super(puzzle.position, tools);
    this.#engine = tools.engine;
    this.puzzle = puzzle;
    this.isProven = puzzle.chance === undefined;
  }

  /** @param {string} move which has just been played on the board */
  async judge(move) {
    if (this.phase !== 'asking') return;
    const { controller, delay } = this.tools;
    await this.run('judging', async (signal) => {
      if (controller.result || (!this.isProven && this.puzzle.wins.includes(move))) return 'solved';
      const reply = await this.#best(JUDGING_NODES, signal);
      if (!this.#isRight(move, reply)) {
        this.point = { move, reply: reply.move, draws: reply.plies === 0, chance: 1 - reply.chance };
        this.enter('refuting');
        await this.#playOut(reply, signal);
        return 'refuted';
      }
      if (this.found + 1 >= this.puzzle.toFind) return 'solved';
      await delay(PACE.slow, signal);
      controller.play(reply.move);
      this.found++;
      this.asked = controller.history;
      return 'asking';
    });
  }

  /** Plays the answer to the present question, and what follows it. */
  async showSolution() {
    const { wins, chance = 1 } = this.puzzle;
    this.helped = true;
    this.setUp();
    await this.run('judging', async (signal) => {
      const best = this.isProven ? await this.#best(0, signal) : { move: wins[0], plies: null, chance };
      this.point = { move: best.move, reply: '', draws: false, chance };
      this.enter('showing');
      await this.#playOut(best, signal);
      return 'shown';
    });
  }

  /** Plays the likeliest wrong first move, and its refutation. */
  async showTrap() {
    const { controller, delay } = this.tools;
    const moves = this.puzzle.trap?.split(' ') ?? [];
    [this.asked, this.found] = [[], 0];
    this.point = { ...this.point, move: moves[0] };
    this.setUp();
    await this.run('trapping', async (signal) => {
      for (const move of moves) {
        await delay(PACE.slow, signal);
        controller.play(move);
      }
      return 'trapped';
    });
  }

  /** @type {(move: string, reply: Best) => boolean} */
  #isRight(move, reply) {
    const { chance, trap } = this.puzzle;
    if (chance === undefined) return Number(reply.plies) < 0;
    return 1 - reply.chance >= chance - AS_GOOD && move !== trap?.split(' ')[0];
  }

  /** @type {(nodes: number, signal: AbortSignal) => Promise<Best>} `nodes` count only without a proof. */
  async #best(nodes, signal) {
    const { controller } = this.tools;
    const request = { position: controller.view.position, moves: [], nodes: this.isProven ? SOLVING_NODES : nodes };
    const { lines } = await this.#engine.search(request, { signal });
    signal.throwIfAborted();
    const [{ moves, plies, chance }] = lines;
    if (this.isProven && typeof plies !== 'number') throw codedError('engine-failed', 'The position was not solved');
    return { move: moves[0], plies, chance: Number(chance) };
  }

  /** @type {(first: Best, signal: AbortSignal) => Promise<void>} */
  async #playOut(first, signal) {
    const { controller, delay, changed } = this.tools;
    for (let played = 0; !controller.result; played++) {
      const { move, plies } = played === 0 ? first : await this.#best(SHOWING_NODES, signal);
      if (!(plies && this.isProven) && played >= MOVES_WITHOUT_END) return;
      const lastOfRival = plies === 1 && this.phase === 'refuting';
      this.next = played === 0 || lastOfRival ? move : null;
      changed();
      // The board would celebrate the rival's last step, so it is only pointed at.
      if (lastOfRival) return;
      await delay(played < PACE.slowMoves || !this.isProven ? PACE.slow : PACE.quick, signal);
      this.next = null;
      controller.play(move);
    }
  }
}
