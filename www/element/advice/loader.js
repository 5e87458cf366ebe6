/** Fetches the engine's bar and lines when an element first wants them, so that no other embed pays for them. */

import { onDemand } from '../../ui/on-demand.js';

/**
 * @typedef {object} Advised
 * @property {import('../../game/controller.js').Controller} controller
 * @property {import('../../board/board.js').Board} board
 * @property {import('../../i18n/words.js').Words} words
 * @property {(error: unknown) => void} onFault
 */

const advise = onDemand(() => import('./under-board.js'));

export class Advice {
  #advised;
  #theme = 'auto';
  /** @type {AbortController | null} */
  #showing = null;
  /** @type {(() => void) | null} */
  #refresh = null;

  /** @param {Advised} advised */
  constructor(advised) {
    this.#advised = advised;
  }

  /** @param {string} theme */
  show(theme) {
    this.#theme = theme;
    this.#refresh?.();
    if (this.#showing) return;
    const { signal } = (this.#showing = new AbortController());
    advise(this.#advised, () => this.#theme, signal).then((refresh) => {
      if (!signal.aborted) this.#refresh = refresh;
    }, this.#advised.onFault);
  }

  hide() {
    this.#showing?.abort();
    this.#showing = this.#refresh = null;
  }
}
