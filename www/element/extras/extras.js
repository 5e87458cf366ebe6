/** What only some embeds show. Each is fetched when an element first wants it, so that no other embed pays for it. */

import { fetched } from '../../ui/on-demand.js';

/** @import { Embed } from '../embed.js' */

/**
 * Adds itself to an embed until the signal is aborted. What it returns is called whenever the game, an attribute or
 * the language has changed.
 * @typedef {(embed: Embed, signal: AbortSignal) => Promise<() => void>} Extra
 */

const EXTRAS = {
  advice: () => import('./advice.js'),
  autoplay: () => import('./autoplay.js'),
  diagram: () => import('./diagram.js'),
  drawings: () => import('./drawings.js'),
  notes: () => import('./notes.js'),
  puzzle: () => import('./puzzle.js'),
  study: () => import('./study.js'),
};

/** @typedef {keyof typeof EXTRAS} ExtraName */

export class Extras {
  #embed;
  /** @type {Map<ExtraName, { ending: AbortController, loading: Promise<void>, refresh?: () => void }>} */
  #shown = new Map();

  /** @param {Embed} embed */
  constructor(embed) {
    this.#embed = embed;
  }

  /** Resolves once each that is wanted is there, or has failed and said so. */
  get loaded() {
    return Promise.all([...this.#shown.values()].map(({ loading }) => loading));
  }

  /** @param {Partial<Record<ExtraName, boolean>>} wanted */
  show(wanted) {
    for (const name of /** @type {ExtraName[]} */ (Object.keys(EXTRAS))) {
      if (!wanted[name]) this.end(name);
      else if (this.#shown.has(name)) this.#shown.get(name)?.refresh?.();
      else this.#begin(name);
    }
  }

  /** @param {ExtraName} name If it is still wanted, the next `show` begins it afresh. */
  end(name) {
    const extra = this.#shown.get(name);
    this.#shown.delete(name);
    extra?.ending.abort();
  }

  /** @param {ExtraName} name */
  #begin(name) {
    const ending = new AbortController();
    const { signal } = ending;
    const loading = fetched(EXTRAS[name]())
      .then((add) => add(this.#embed, signal))
      .then((refresh) => {
        if (signal.aborted) return;
        Object.assign(this.#shown.get(name) ?? {}, { refresh });
        refresh();
      })
      .catch((error) => void (signal.aborted || this.#embed.report(error)));
    this.#shown.set(name, { ending, loading });
  }
}
