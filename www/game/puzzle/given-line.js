/** A go at a puzzle whose author has given the solution. */

import { along, nodeOf } from '../tree-paths.js';
import { Go } from './go.js';

/** @import { TreeNode } from '../types.js' */

const PACE_MS = 700;

/** @param {TreeNode} node Any move that an author gives is right, unless its mark says otherwise. */
export const isRight = ({ mark }) => !mark.startsWith('?');

export class GivenLine extends Go {
  /** What the author says to the wrong move that was played. */
  reply = '';

  /**
   * @param {{ position: string, players: number }} start
   * @param {import('../tree-paths.js').Tree} solution
   * @param {import('./go.js').PuzzleTools} tools
   */
  constructor({ position, players }, solution, tools) {
    super(position, tools, players);
    this.solution = solution;
  }

  /** The moves that are right at the present question. */
  get answers() {
    return this.after(this.asked).filter(isRight);
  }

  retry() {
    this.setUp();
    this.proceed();
  }

  /** @param {string} move which has just been played on the board */
  async judge(move) {
    if (this.phase !== 'asking') return;
    const [line, given] = [[...this.asked, move], this.after(this.asked).find((node) => node.move === move)];
    this.point = { ...this.point, move };
    this.next = null;
    if (given && isRight(given)) {
      this.asked = line;
      this.found++;
      await this.proceed();
    } else {
      this.reply = given?.comment ?? '';
      if (given?.children.length) await this.run('refuting', (signal) => this.#playOut(line, 'refuted', signal));
      else this.enter('refuted');
    }
  }

  async showSolution() {
    this.helped = true;
    this.setUp();
    this.point = { ...this.point, move: String(this.answers[0].move) };
    await this.run('showing', (signal) => this.#playOut(this.asked, 'shown', signal));
  }

  /**
   * @protected
   * @param {string[]} moves Gives the moves that the solution has after them.
   */
  after(moves) {
    const { children } = along(this.solution, moves)[moves.length];
    return children.map((id) => nodeOf(this.solution, id));
  }

  /**
   * @protected
   * @param {string[]} moves Whether the reader has to find the move after them.
   */
  asksAfter(moves) {
    const given = this.after(moves);
    return given.some(isRight) && given[0].player === this.after([])[0].player;
  }

  /**
   * @protected
   * @returns {import('./go.js').Phase | null} Null where the next move simply follows.
   */
  get halt() {
    return this.after(this.asked).length === 0 ? 'solved' : this.asksAfter(this.asked) ? 'asking' : null;
  }

  /** @protected Plays on as far as the next halt. */
  async proceed() {
    if (this.halt) return this.enter(this.halt);
    return this.run('judging', async (signal) => {
      while (!this.halt) {
        await this.tools.delay(PACE_MS, signal);
        this.asked = this.playAfter(this.asked);
      }
      return this.halt;
    });
  }

  /**
   * @protected
   * @param {string[]} moves Plays what follows them, and gives the longer line.
   */
  playAfter(moves) {
    const { move } = this.after(moves).find((node) => !this.asksAfter(moves) || isRight(node)) ?? {};
    this.tools.controller.play(String(move));
    return [...moves, String(move)];
  }

  /** @type {<Then>(moves: string[], then: Then, signal: AbortSignal) => Promise<Then>} */
  async #playOut(moves, then, signal) {
    for (let line = moves; this.after(line).length > 0; line = this.playAfter(line)) {
      await this.tools.delay(PACE_MS, signal);
    }
    return then;
  }
}
