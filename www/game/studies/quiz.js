/**
 * A chapter that is played step by step. The reader finds each move that is marked `!`, or with no such mark each move
 * of the player who starts. Any other move waits for as long as there is a comment to read.
 */

import { GivenLine, isRight } from '../puzzle/given-line.js';
import { along } from '../tree-paths.js';

/** @param {import('../types.js').TreeNode} node */
export const isQuestion = ({ mark }) => mark === '!' || mark === '!!';

export class Quiz extends GivenLine {
  #firstQuestion = [...this.solution.values()].find(isQuestion);
  #isTour;

  /**
   * @param {ConstructorParameters<typeof GivenLine>[0]} start
   * @param {import('../tree-paths.js').Tree} solution
   * @param {import('../puzzle/go.js').PuzzleTools} tools
   * @param {boolean} [isTour] Without a mark, nothing is asked.
   */
  constructor(start, solution, tools, isTour = false) {
    super(start, solution, tools);
    this.#isTour = isTour;
  }

  /** The player whose moves are asked for. */
  get solver() {
    return (this.#firstQuestion ?? this.after([])[0])?.player ?? 1;
  }

  /** The position on the board, if the author has it. */
  get node() {
    const { history } = this.tools.controller;
    return along(this.solution, history).at(history.length);
  }

  /** Whether the last move on the board is an answer of the reader's. */
  get wasAnswered() {
    return this.asked.length > 0 && this.asksAfter(this.asked.slice(0, -1));
  }

  /** After an answer that leads nowhere further, the one with which the chapter goes on. */
  get usualAnswer() {
    if (!this.wasAnswered || this.after(this.asked).length > 0) return null;
    const usual = this.after(this.asked.slice(0, -1)).find(isRight);
    return usual && usual.move !== this.asked.at(-1) && (usual.children.length > 0 || usual.comment) ? usual : null;
  }

  /** Leaves a comment that has been read. */
  goOn() {
    if (this.phase !== 'telling') return undefined;
    const usual = this.usualAnswer;
    this.asked = usual ? [...this.asked.slice(0, -1), String(usual.move)] : this.playAfter(this.asked);
    if (usual) this.setUp();
    return this.proceed();
  }

  /** Draws the answer, for the reader to play. */
  showAnswer() {
    this.helped = true;
    this.retry();
    this.next = this.answers[0].move;
    this.tools.changed();
  }

  /**
   * @protected
   * @param {string[]} moves
   */
  asksAfter(moves) {
    return this.#firstQuestion || this.#isTour ? this.after(moves).some(isQuestion) : super.asksAfter(moves);
  }

  /** @protected */
  get halt() {
    if (this.usualAnswer) return 'telling';
    const { comment, drawn } = along(this.solution, this.asked)[this.asked.length];
    return super.halt ?? (comment || drawn ? 'telling' : null);
  }
}
