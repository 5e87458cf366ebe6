/** A go at a puzzle whose author has given the solution. */

import { along, nodeOf } from '../tree-paths.js';
import { Go } from './go.js';

/** @import { TreeNode } from '../types.js' */

const PACE_MS = 700;

export class GivenLine extends Go {
  #solution;

  /**
   * @param {string} position
   * @param {import('../tree-paths.js').Tree} solution Its variations are right too, unless marked with `?`.
   * @param {import('./go.js').PuzzleTools} tools
   */
  constructor(position, solution, tools) {
    super(position, tools, tools.controller.seats.length);
    this.#solution = solution;
  }

  /** @param {string} move which has just been played on the board */
  async judge(move) {
    if (this.phase !== 'asking') return;
    const right = this.#after(this.asked).find((node) => node.move === move && !node.mark.startsWith('?'));
    this.point = { ...this.point, move };
    if (!right) return this.enter('refuted');
    await this.run('judging', async (signal) => {
      this.asked = await this.#playOn([...this.asked, move], ({ player }) => player !== right.player, signal);
      this.found++;
      return this.#after(this.asked).length > 0 ? 'asking' : 'solved';
    });
  }

  async showSolution() {
    this.helped = true;
    this.setUp();
    this.point = { ...this.point, move: String(this.#after(this.asked)[0].move) };
    await this.run('showing', async (signal) => {
      await this.#playOn(this.asked, () => true, signal);
      return 'shown';
    });
  }

  /** @param {string[]} moves */
  #after(moves) {
    const { children } = along(this.#solution, moves)[moves.length];
    return children.map((id) => nodeOf(this.#solution, id));
  }

  /**
   * Plays the solution's next moves while they are wanted, and gives the line with them.
   * @type {(moves: string[], wanted: (node: TreeNode) => boolean, signal: AbortSignal) => Promise<string[]>}
   */
  async #playOn(moves, wanted, signal) {
    const { controller, delay } = this.tools;
    const line = [...moves];
    for (let [node] = this.#after(line); node && wanted(node); [node] = this.#after(line)) {
      await delay(PACE_MS, signal);
      controller.play(String(node.move));
      line.push(String(node.move));
    }
    return line;
  }
}
