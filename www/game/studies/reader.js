/** Someone's way through a study, on the board of the app or of an embed. */

import { namesIn, withRecord } from '../records.js';
import { PERSON } from '../seats.js';
import { treeOf } from '../study.js';
import { Quiz } from './quiz.js';

/** @import { PuzzleTools } from '../puzzle/go.js' */

export class Reader {
  index = 0;
  /** Null in a chapter that is only read. @type {Quiz | null} */
  quiz = null;
  #wasm;
  #tools;

  /**
   * @param {import('../types.js').Wasm} wasm
   * @param {import('./format.js').Contents} study
   * @param {Omit<PuzzleTools, 'names'>} tools
   * @param {AbortSignal} signal
   */
  constructor(wasm, study, tools, signal) {
    this.#wasm = wasm;
    this.study = study;
    this.#tools = tools;
    this.controller = tools.controller;
    this.controller.addEventListener('move', (event) => this.quiz?.judge(Object(event).detail.move), { signal });
    signal.addEventListener('abort', () => this.quiz?.stop());
  }

  get chapter() {
    return this.study.chapters[this.index];
  }

  get hasNext() {
    return this.index + 1 < this.study.chapters.length;
  }

  /** The position on the board with its notes, if the author has it. */
  get node() {
    return this.quiz ? this.quiz.node : this.controller.study.tree.get(this.controller.view.node);
  }

  /**
   * @param {number} index
   * @param {string[]} [moves] that lead to the position to show. A quiz always begins at its start.
   */
  open(index, moves = []) {
    const { controller } = this;
    this.quiz?.stop();
    this.index = index;
    const { record, isQuiz, isTour } = this.chapter;
    this.quiz = isQuiz || isTour ? withRecord(this.#wasm, record, (game) => this.#quizOf(game)) : null;
    controller.together(() => {
      controller.mode = this.quiz ? 'play' : 'replay';
      if (this.quiz) return this.quiz.restart();
      controller.load(record, 'modern');
      controller.seats = controller.seats.map(() => PERSON);
      return controller.study.select(controller.study.find(moves) ?? 0);
    });
    this.#tools.changed();
  }

  /** @param {import('../types.js').WasmGame} game */
  #quizOf(game) {
    const [names, start] = [namesIn(game), { position: game.startPosition(), players: game.players() }];
    return new Quiz(start, treeOf(game), { ...this.#tools, names: () => names }, this.chapter.isTour);
  }
}
