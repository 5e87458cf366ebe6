/** Has the engine judge a game, and holds what it found. */

import { ReviewTeam } from '../../../engine/review-team.js';
import { hasReasons } from '../../../store/review.js';
import { draw } from '../../../views/advice/drawing.js';
import { along } from '../../../game/tree-paths.js';

/** @import { JudgedMove } from '../../../engine/protocol.js' */
/** @import { Controller } from '../../../game/controller.js' */
/** @typedef {import('../../../store/review.js').StoredReview} Findings */

export const MARKS = /** @type {const} */ ({ inaccuracy: '?!', mistake: '?', blunder: '??' });
/** The same tones as in the panel, but light enough for the board's wood. */
export const INKS = { inaccuracy: '#8ec5ff', mistake: '#ffc15e', blunder: '#ff6a5c' };

export class Reviewer {
  /** What is shown, which grows while a review runs. @type {Findings | null} */
  findings = null;
  /** The last review that was finished. @type {Findings | null} */
  #kept = null;
  /** @type {AbortController | null} */
  #run = null;
  #team;
  #changed;
  #finished;
  #onFault;

  /**
   * @param {{ changed: () => void, finished: (findings: Findings) => void, onFault: (error: unknown) => void }}
   *   listeners
   */
  constructor({ changed, finished, onFault }) {
    this.#team = new ReviewTeam({ onFault });
    this.#changed = changed;
    this.#finished = finished;
    this.#onFault = onFault;
  }

  /** @param {Findings | null} findings as the library has them */
  adopt(findings) {
    this.#kept = findings;
    if (!this.#run) this.findings = findings;
  }

  get running() {
    return this.#run !== null;
  }

  /** The moves that were marked, in the order of the game. */
  get errors() {
    return this.findings?.judged.filter(({ judgement }) => judgement) ?? [];
  }

  /** @param {string[]} moves Whether just these have been reviewed. */
  covers(moves) {
    return this.#kept?.moves.join() === moves.join();
  }

  /** Whether it was made by version 1, and is worth making again. */
  get lacksReasons() {
    return this.#kept !== null && !hasReasons(this.#kept);
  }

  /** @param {Controller} controller Whether the position shown is one of the reviewed game's. */
  follows({ history, view }) {
    const moves = this.findings?.moves;
    return moves !== undefined && history.slice(0, view.ply).every((move, ply) => move === moves[ply]);
  }

  /** @param {Controller} controller The verdict on the move that led to the position shown. */
  verdict(controller) {
    if (!this.follows(controller)) return undefined;
    return this.findings?.judged.find(({ ply }) => ply === controller.view.ply - 1);
  }

  /**
   * The mark on a bad move and the better one beside it; among three or four, whatever the engine would have played.
   * @param {Controller} controller
   * @returns {import('../../../board/types.js').Overlay}
   */
  drawing(controller) {
    const verdict = this.verdict(controller);
    const { lastMove, players } = controller.view;
    if (!verdict || !lastMove || verdict.best === verdict.move) return {};
    const { judgement, best, move } = verdict;
    if (!judgement && verdict.before !== null) return {};
    const overlay = draw([{ move: best, from: lastMove.from ?? players[lastMove.player - 1].pawn, text: best }]);
    if (judgement && move !== 'pass') {
      overlay.labels.push({ at: move, text: MARKS[judgement], colour: INKS[judgement] });
    }
    return overlay;
  }

  /** @type {(analysis: import('../session.js').Analysis, ply: number) => void} Shows the game after so many moves. */
  goTo({ tree, controller }, ply) {
    const nodes = along(tree, this.findings?.moves ?? []);
    controller.study.select(nodes[Math.min(ply, nodes.length - 1)].id);
  }

  /** @type {(position: string, moves: string[]) => Promise<void>} Resolves when it has ended, however it did. */
  async run(position, moves) {
    if (this.#run || moves.length === 0) return;
    const { signal } = (this.#run = new AbortController());
    /** @param {JudgedMove[]} judged */
    const onProgress = (judged) => {
      this.findings = { judged, total: moves.length, turningPoint: null, accuracy: [], phases: [], moves };
      this.#changed();
    };
    onProgress([]);
    try {
      this.#kept = await this.#team.review({ position, moves }, { signal, onProgress });
      this.#finished(this.#kept);
    } catch (error) {
      if (!signal.aborted) this.#onFault(error);
    }
    this.findings = this.#kept;
    this.#run = null;
    this.#changed();
  }

  cancel() {
    this.#run?.abort();
  }

  /**
   * Judges another move in the place of one of the game's.
   * @type {(position: string, before: string[], move: string, signal: AbortSignal) => Promise<JudgedMove>}
   */
  judge(position, before, move, signal) {
    return this.#team.judgeLast({ position, moves: [...before, move] }, signal);
  }

  dispose() {
    this.cancel();
    this.#team.dispose();
  }
}
