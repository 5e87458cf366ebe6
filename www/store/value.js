import { parseJson } from './save-format.js';

const VERSION = 1;

/**
 * A few named values under one key of web storage, as JSON with a version. Each write changes only its own fields of
 * what is there now, so two tabs never undo each other's. A field that is missing or of the wrong type reads as its
 * default. What the browser will not take is held in memory, and written with the next change.
 * @template {Record<string, unknown>} Fields
 */
export class Value {
  #storage;
  #defaults;
  #onFault;
  /** @type {Partial<Fields> | null} */
  #unwritten = null;

  /**
   * @param {import('./safe-storage.js').SafeStorage} storage
   * @param {string} key
   * @param {Fields} defaults
   * @param {(error: unknown) => void} [onFault] Told once of each spell without storage.
   */
  constructor(storage, key, defaults, onFault = () => {}) {
    this.#storage = storage;
    this.key = key;
    this.#defaults = defaults;
    this.#onFault = onFault;
  }

  /** @returns {Fields} As they are now, whichever tab wrote them. */
  read() {
    return { ...structuredClone(this.#defaults), ...this.chosen };
  }

  /** @returns {Partial<Fields>} Only the fields that have been set. */
  get chosen() {
    return this.fitting({ ...this.#stored, ...structuredClone(this.#unwritten) });
  }

  /**
   * @param {Record<string, unknown>} fields
   * @returns {Partial<Fields>} Those that this value has, and of the right type.
   */
  fitting(fields) {
    const fits = Object.entries(this.#defaults).filter(
      ([name, usual]) => fields[name]?.constructor === Object(usual).constructor,
    );
    return /** @type {Partial<Fields>} */ (Object.fromEntries(fits.map(([name]) => [name, fields[name]])));
  }

  /** @param {Partial<Fields>} changes */
  update(changes) {
    const told = this.#unwritten !== null;
    this.#unwritten = { ...this.#unwritten, ...structuredClone(changes) };
    try {
      const stored = this.#stored;
      // A text that is damaged or of another version is never written over: with no room to set it aside, this throws.
      if (!stored) this.#storage.setAside(this.key);
      this.#storage.set(this.key, JSON.stringify({ ...stored, ...this.#unwritten, version: VERSION }));
      this.#unwritten = null;
    } catch (error) {
      if (!told) this.#onFault(error);
    }
  }

  get #stored() {
    const found = parseJson(this.#storage.get(this.key));
    return found?.version === VERSION ? found : null;
  }
}
