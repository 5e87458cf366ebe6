import { decodeSave, encodeSave, saveFault } from './save-format.js';
import { SafeStorage } from './safe-storage.js';

/** @import { Controller } from '../game/controller.js' */

/** An embed's game, kept under its `persist` key. Whatever is there that this slot did not write is never destroyed. */
export class SaveSlot {
  #key;
  #replacedKey;
  #storage;
  /** What the slot last read or wrote. Anything else under the key is another tab's work. @type {string | null} */
  #known = null;
  /** A fault that `restore` met, which `follow` reports. @type {unknown} */
  #fault = null;

  /** @param {string} key @param {SafeStorage} [storage] */
  constructor(key, storage = new SafeStorage()) {
    this.#key = `game:${key}`;
    this.#replacedKey = `replaced:${key}`;
    this.#storage = storage;
  }

  /**
   * Puts the saved game into the controller. A save that cannot be used leaves the controller alone,
   * and is set aside by the next `save`.
   * @param {Controller} controller
   * @returns {boolean} Whether there was a game to take up.
   */
  restore(controller) {
    const text = this.#storage.get(this.#key);
    if (text === null) return false;
    try {
      controller.restore(decodeSave(text));
      this.#known = text;
      return true;
    } catch (error) {
      this.#fault = saveFault(error);
      return false;
    }
  }

  /** The game that the saved one took the place of, while that can be undone. */
  get replaced() {
    try {
      return decodeSave(this.#storage.get(this.#replacedKey) ?? '');
    } catch {
      return null;
    }
  }

  /**
   * Says whether it could be stored.
   * @param {import('../game/types.js').Snapshot | null} game
   */
  keepReplaced(game) {
    try {
      if (game) this.#storage.set(this.#replacedKey, encodeSave(game));
      else this.#storage.remove(this.#replacedKey);
      return true;
    } catch {
      return false;
    }
  }

  /** Whether the key holds something that this slot has neither restored nor written. */
  get foreign() {
    const text = this.#storage.get(this.#key);
    return text !== null && text !== this.#known;
  }

  /**
   * Throws `storage-full` or `storage-forbidden`.
   * @param {Controller} controller
   */
  save(controller) {
    const text = encodeSave(controller.snapshot());
    if (this.foreign && this.#storage.get(this.#key) !== text) this.#storage.setAside(this.#key);
    this.#storage.set(this.#key, text);
    this.#known = text;
  }

  /**
   * Saves now, after every change, and when the page is hidden with a clock running. When another tab
   * saves under the same key, this one takes that game up, so that the two never drift apart.
   * @param {Controller} controller
   * @param {(error: unknown) => void} [onFault] Told of a damaged save, and once of each spell without storage.
   * @param {EventTarget} [page] Where `storage`, `pagehide` and `visibilitychange` arrive.
   * @returns {() => void} Stops following.
   */
  follow(controller, onFault = () => {}, page = window) {
    let failing = false;
    let adopting = false;
    const save = () => {
      if (adopting) return;
      try {
        this.save(controller);
        failing = false;
      } catch (error) {
        if (!failing) onFault(error);
        failing = true;
      }
    };
    const adopt = () => {
      adopting = true;
      if (this.foreign) this.restore(controller);
      adopting = false;
    };
    const saveClocks = () => controller.clocks?.running && !this.foreign && save();

    const following = new AbortController();
    const { signal } = following;
    controller.addEventListener('change', save, { signal });
    for (const type of ['storage', 'pageshow']) page.addEventListener(type, adopt, { signal });
    for (const type of ['pagehide', 'visibilitychange']) page.addEventListener(type, saveClocks, { signal });
    if (this.#fault) onFault(this.#fault);
    this.#fault = null;
    save();
    return () => {
      saveClocks();
      following.abort();
    };
  }
}
