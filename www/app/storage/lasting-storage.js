import { SafeStorage } from '../../game/storage.js';

/**
 * Storage that never refuses. What the browser will not take is held in memory, where the library and its
 * export still find it, and is written as soon as there is room.
 */
export class LastingStorage extends SafeStorage {
  /** Told once of each spell without storage. @type {(error: unknown) => void} */
  onFault = () => {};
  /** @type {Map<string, string>} */
  #unwritten = new Map();
  #browser;

  /** @param {() => import('../../game/storage.js').Store} [store] */
  constructor(store) {
    super(store);
    this.#browser = new SafeStorage(store);
  }

  /** Whether something would be gone after a reload. */
  get failing() {
    return this.#unwritten.size > 0;
  }

  /** @param {string} key */
  get(key) {
    return this.#unwritten.get(key) ?? super.get(key);
  }

  /** @param {string} key @param {string} text */
  set(key, text) {
    const told = this.failing;
    try {
      super.set(key, text);
      this.#unwritten.delete(key);
      this.#catchUp();
    } catch (error) {
      this.#unwritten.set(key, text);
      if (!told) this.onFault(error);
    }
  }

  /** @param {string} key */
  remove(key) {
    this.#unwritten.delete(key);
    this.#browser.remove(key);
    this.#catchUp();
  }

  /** @param {string} start */
  keys(start) {
    return [...new Set([...super.keys(start), ...[...this.#unwritten.keys()].filter((key) => key.startsWith(start))])];
  }

  /** @param {string} key */
  setAside(key) {
    try {
      this.#browser.setAside(key);
    } catch {
      // With no room for a copy, it is safer where it is than in memory.
    }
  }

  #catchUp() {
    try {
      for (const [key, text] of this.#unwritten) {
        super.set(key, text);
        this.#unwritten.delete(key);
      }
    } catch {
      // Still no room, as the player has been told.
    }
  }
}
