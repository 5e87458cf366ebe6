/** One go at a puzzle whose author has given the solution. It answers to the same calls as an `Attempt`. */

import { codesOf, PERSON } from '../../game/seats.js';
import { nodeOf } from '../notes/tree-paths.js';

/** @import { TreeNode } from '../../game/types.js' */
/** @import { Phase, Table } from './attempt.js' */

const PACE_MS = 700;

export class GivenLine {
  /** @type {Phase} */
  phase = 'asking';
  found = 0;
  helped = false;
  point = { move: '', reply: '', draws: false };
  /** @type {string | null} */
  next = null;
  #position;
  #solution;
  #table;
  /** The solution's moves up to the present question. @type {TreeNode[]} */
  #asked = [];
  #work = new AbortController();

  /**
   * @param {string} position
   * @param {import('../notes/tree-paths.js').Tree} solution Its variations are right too, unless marked with `?`.
   * @param {Pick<Table, 'controller' | 'beat' | 'names' | 'changed'>} table
   */
  constructor(position, solution, table) {
    this.#position = position;
    this.#solution = solution;
    this.#table = table;
  }

  retry() {
    const { controller, names } = this.#table;
    const seats = codesOf(controller.seats.map(() => PERSON));
    const record = this.#asked.map(({ move }) => move).join(' ');
    this.stop();
    controller.newGame({ seats, names: names(), position: this.#position, record });
    this.#enter('asking');
  }

  restart() {
    this.#asked = [];
    this.found = 0;
    this.retry();
  }

  stop() {
    this.#work.abort();
  }

  /** @param {string} move which has just been played on the board */
  async judge(move) {
    if (this.phase !== 'asking') return;
    const right = this.#after(this.#asked).find((node) => node.move === move && !node.mark.startsWith('?'));
    this.point = { ...this.point, move };
    if (!right) return this.#enter('refuted');
    const line = [...this.#asked, right];
    this.#enter('judging');
    if (!(await this.#playOn(line, ({ player }) => player !== right.player))) return;
    this.#asked = line;
    this.found++;
    this.#enter(this.#after(line).length > 0 ? 'asking' : 'solved');
  }

  async showSolution() {
    this.helped = true;
    this.retry();
    this.point = { ...this.point, move: String(this.#after(this.#asked)[0].move) };
    this.#enter('showing');
    if (await this.#playOn([...this.#asked], () => true)) this.#enter('shown');
  }

  /** @param {TreeNode[]} line */
  #after(line) {
    return nodeOf(this.#solution, line.at(-1)?.id ?? 0).children.map((id) => nodeOf(this.#solution, id));
  }

  /**
   * Plays the solution's next moves while they are wanted, and adds them to the line. False if it was stopped.
   * @param {TreeNode[]} line
   * @param {(node: TreeNode) => boolean} wanted
   */
  async #playOn(line, wanted) {
    const { controller, beat } = this.#table;
    const { signal } = (this.#work = new AbortController());
    for (let [node] = this.#after(line); node && wanted(node); [node] = this.#after(line)) {
      await beat(PACE_MS, signal).catch(() => {});
      if (signal.aborted) return false;
      controller.play(String(node.move));
      line.push(node);
    }
    return true;
  }

  /** @param {Phase} phase */
  #enter(phase) {
    this.phase = phase;
    if (phase === 'asking') this.#table.controller.resume();
    else this.#table.controller.pause();
    this.#table.changed();
  }
}
