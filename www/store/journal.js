/**
 * Revisions in `localStorage`, until IndexedDB has them. It takes them at once, so they outlive a tab that closes or
 * crashes. A browser may keep them from the disk for a minute, so only IndexedDB outlives the browser's being killed.
 */

import { readSaved } from './entry.js';
import { parseJson, saveFault } from './save-format.js';

/** @import { Saved } from './entry.js' */

const PREFIX = 'journal/';

export class Journal {
  #wasm;
  #storage;
  #onFault;
  /**
   * Reading a text replays its game, so the last one of each id is remembered.
   * @type {Map<string, { text: string, saved: Saved | null }>}
   */
  #known = new Map();

  /**
   * @param {import('../game/types.js').Wasm} wasm
   * @param {import('./safe-storage.js').SafeStorage} storage
   * @param {(error: unknown) => void} onFault Told of a text that cannot be read.
   */
  constructor(wasm, storage, onFault) {
    this.#wasm = wasm;
    this.#storage = storage;
    this.#onFault = onFault;
  }

  get ids() {
    return this.#storage.keys(PREFIX).map((key) => key.slice(PREFIX.length));
  }

  /** @param {string} id What cannot be read is set aside. */
  read(id) {
    const text = this.#storage.get(PREFIX + id);
    if (text === null) return null;
    if (this.#known.get(id)?.text !== text) this.#known.set(id, { text, saved: this.#decode(id, text) });
    return this.#known.get(id)?.saved ?? null;
  }

  /** @param {Saved} saved Throws `storage-full` or `storage-forbidden`. */
  write(saved) {
    const key = PREFIX + saved.id;
    if (!this.read(saved.id)) this.#storage.setAside(key);
    const text = JSON.stringify(saved);
    this.#storage.set(key, text);
    this.#known.set(saved.id, { text, saved });
  }

  /** @param {string} id */
  remove(id) {
    this.#storage.remove(PREFIX + id);
    this.#known.delete(id);
  }

  /** @type {(id: string, text: string) => Saved | null} */
  #decode(id, text) {
    try {
      return readSaved(this.#wasm, parseJson(text));
    } catch (error) {
      this.#storage.setAsideIfRoom(PREFIX + id);
      this.#onFault(saveFault(error));
      return null;
    }
  }
}
