// `localStorage`, which may be full, or forbidden so that even naming it throws.

import { codedError } from '../ui/errors.js';

/** @typedef {Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>} WebStorage */

const PREFIX = 'quoridor:';

/** @param {unknown} error why the browser would not store something */
const storageFault = (error) =>
  Object(error).name === 'QuotaExceededError'
    ? codedError('storage-full', 'The game cannot be saved: the storage is full')
    : codedError('storage-forbidden', 'The game cannot be saved: the browser allows no storage here');

/** Reading never throws. Writing throws `storage-full` or `storage-forbidden`, and keeps the old value. */
export class SafeStorage {
  #store;

  /** @param {() => WebStorage} store */
  constructor(store = () => localStorage) {
    this.#store = store;
  }

  /** @param {string} key */
  get(key) {
    try {
      return this.#store().getItem(PREFIX + key);
    } catch {
      return null;
    }
  }

  /** @param {string} key @param {string} text */
  set(key, text) {
    try {
      this.#store().setItem(PREFIX + key, text);
    } catch (error) {
      throw storageFault(error);
    }
  }

  /** @param {string} key */
  remove(key) {
    if (this.get(key) !== null) this.#store().removeItem(PREFIX + key);
  }

  /** @param {string} start @returns {string[]} The keys that begin so. */
  keys(start) {
    try {
      const store = this.#store();
      const all = Array.from({ length: store.length }, (_, index) => store.key(index) ?? '');
      return all.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
    } catch {
      return [];
    }
  }

  /**
   * Moves a value to a free key `aside:KEY:N`, where nothing overwrites it. Throws if it cannot.
   * @param {string} key
   */
  setAside(key) {
    const text = this.get(key);
    if (text === null) return;
    let number = 1;
    while (this.get(`aside:${key}:${number}`) !== null) number++;
    this.set(`aside:${key}:${number}`, text);
    this.remove(key);
  }

  /** @param {string} key For a value that nothing is about to overwrite. */
  setAsideIfRoom(key) {
    try {
      this.setAside(key);
    } catch {
      // It is as safe where it is.
    }
  }
}
