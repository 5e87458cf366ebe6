import { revised } from './entry.js';
import { covers, settle } from './merge.js';

/** @import { Content, Entry, Saved } from './entry.js' */

/** An entry that a screen shows. The screen saves through it, and hears of what anyone else does to it. */
export class OpenEntry {
  #games;
  #onNews;
  #saving = false;

  /**
   * @param {import('./games.js').Games} games
   * @param {Entry} entry
   * @param {(entry: Entry | null) => void} onNews Gets null when it has been deleted.
   * @param {{ signal: AbortSignal, draft?: boolean }} options A `draft` enters the library with its first change that
   *   is not blank.
   */
  constructor(games, entry, onNews, { signal, draft = false }) {
    this.draft = draft;
    this.#games = games;
    this.entry = entry;
    this.#onNews = (/** @type {Entry | null} */ news) => signal.aborted || onNews(news);
    games.addEventListener('saved', (event) => this.#saving || this.#hear(Object(event).detail), { signal });
  }

  /** @param {Partial<Content>} changes */
  save(changes) {
    const revision = revised(this.#games.wasm, this.entry, changes);
    this.entry = revision;
    this.draft &&= revision.summary.blank;
    if (this.draft) return;
    this.#saving = true;
    const latest = this.#games.put(revision);
    this.#saving = false;
    // Another tab's work was found in the way. The screen is in the middle of a change, so it hears of that afterwards.
    if (latest !== revision) queueMicrotask(() => this.#hear(latest));
  }

  /** For a tab that was asleep, and so may have missed the news. */
  async catchUp() {
    const [latest] = await this.#games.latest([this.entry.id]);
    if (latest) this.#hear(latest);
  }

  /** @param {Saved} saved */
  #hear(saved) {
    if (saved.id !== this.entry.id || covers(this.entry, saved)) return;
    this.draft = false;
    // What this screen has saved is settled where it is stored, and heard of from there.
    const latest = settle(this.#games.wasm, saved, this.entry, () => {});
    this.#onNews('deleted' in latest ? null : (this.entry = latest));
  }
}
