/** Keeps the engine on whichever position is shown. */

import { EngineClient } from '../../engine/client.js';

/** @import { Line, SearchRequest } from '../../engine/protocol.js' */

export const LINES = 3;
/** A board that is left open must not drain a battery. */
const THINKING_TIME = 20_000;
/** Lines that changed faster could not be read, nor clicked. */
const NEWS_EVERY = 300;

export class RunningSearch {
  /** @type {Line[]} Best first; empty until the engine has something to say. */
  lines = [];
  /** @type {'idle' | 'thinking' | 'done' | 'failed'} */
  state = 'idle';
  /** A worker of its own, so that a page's `analyse()` never waits for it. */
  #engine;
  #changed;
  #onFault;
  #question = '';
  #search = new AbortController();

  /** @param {{ changed: () => void, onFault: (error: unknown) => void }} listeners */
  constructor({ changed, onFault }) {
    this.#engine = new EngineClient({ onFault });
    this.#changed = changed;
    this.#onFault = onFault;
  }

  /** @param {Pick<SearchRequest, 'position' | 'moves'> | null} game What to think about, or null to rest. */
  follow(game) {
    const question = game ? JSON.stringify(game) : '';
    if (question === this.#question) return;
    this.#question = question;
    this.#search.abort();
    this.lines = [];
    this.state = game ? 'thinking' : 'idle';
    if (game) this.#think(game);
  }

  dispose() {
    this.follow(null);
    this.#engine.dispose();
  }

  /** @param {Pick<SearchRequest, 'position' | 'moves'>} game */
  async #think(game) {
    const search = (this.#search = new AbortController());
    let [firstNews, lastNews] = [Infinity, -Infinity];
    /** @param {{ lines: Line[] }} report */
    const onProgress = ({ lines }) => {
      const now = performance.now();
      firstNews = Math.min(firstNews, now);
      if (lines.length === 0 || now - lastNews < NEWS_EVERY) return;
      lastNews = now;
      this.lines = lines;
      if (now - firstNews > THINKING_TIME) {
        search.abort();
        this.state = 'done';
      }
      this.#changed();
    };
    try {
      const request = { ...game, lines: LINES, infinite: true };
      const { lines } = await this.#engine.search(request, { signal: search.signal, onProgress });
      if (search.signal.aborted) return;
      this.lines = lines;
      this.state = 'done';
    } catch (error) {
      if (search.signal.aborted) return;
      this.state = 'failed';
      this.#onFault(error);
    }
    this.#changed();
  }
}
