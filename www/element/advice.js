/** Fetches the engine's bar and lines when an element first wants them, so that no other embed pays for them. */

import { gameError } from '../game/errors.js';

export class Advice {
  /** @type {ReturnType<typeof import('../coach/analysis/live/embed.js').advise> | null} */
  #shown = null;
  /** @type {{ t: import('../i18n/translate.js').Translate, theme: string } | null} */
  #look = null;
  #controller;
  #board;
  #onFault;

  /**
   * @param {import('../game/controller.js').Controller} controller
   * @param {import('../board/board.js').Board} board
   * @param {(error: unknown) => void} onFault
   */
  constructor(controller, board, onFault) {
    this.#controller = controller;
    this.#board = board;
    this.#onFault = onFault;
  }

  /** @type {(t: import('../i18n/translate.js').Translate, theme: string) => void} */
  show(t, theme) {
    if (!this.#look) this.#load();
    this.#look = { t, theme };
    this.#shown?.show(t, theme);
  }

  hide() {
    this.#shown?.remove();
    this.#shown = this.#look = null;
  }

  async #load() {
    const module = await import('../coach/analysis/live/embed.js').catch(() => null);
    if (!this.#look || this.#shown) return;
    if (!module) return this.#onFault(gameError('load-failed', 'The analysis could not be loaded'));
    this.#shown = module.advise(this.#controller, this.#board, this.#onFault);
    this.#shown.show(this.#look.t, this.#look.theme);
  }
}
