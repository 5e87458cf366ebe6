import { parseJson } from './save-format.js';

const VERSION = 1;

/**
 * A few named values under one key of web storage, as JSON with a version. Each write changes only its own fields of
 * what is there now, so two tabs never undo each other's. A field that is missing or of the wrong type reads as its
 * default. What the browser will not take is held in memory, and written with the next change.
 *
 * A browser writes web storage to disk up to a minute late, so each write is counted, and also given to a `mirror`.
 * @template {Record<string, unknown>} Fields
 */
export class Value {
  #storage;
  #defaults;
  #onFault;
  #mirror;
  /** @type {Partial<Fields> | null} */
  #unwritten = null;

  /**
   * @param {import('./safe-storage.js').SafeStorage} storage
   * @param {string} key
   * @param {Fields} defaults
   * @param {object} [listeners]
   * @param {(error: unknown) => void} [listeners.onFault] Told once of each spell without storage.
   * @param {(key: string, text: string) => Promise<unknown>} [listeners.mirror]
   */
  constructor(storage, key, defaults, { onFault = () => {}, mirror } = {}) {
    this.#storage = storage;
    this.key = key;
    this.#defaults = defaults;
    this.#onFault = onFault;
    this.#mirror = mirror;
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

  /**
   * @param {Partial<Fields>} changes They are read back at once.
   * @returns {Promise<unknown> | void} Resolves when they are on disk, or cannot be.
   */
  update(changes) {
    const told = this.#unwritten !== null;
    this.#unwritten = { ...this.#unwritten, ...structuredClone(changes) };
    try {
      const stored = this.#stored;
      const fields = { ...stored, ...this.#unwritten, version: VERSION };
      const text = JSON.stringify({ ...fields, writes: (Number(stored?.writes) || 0) + 1 });
      const isNews = JSON.stringify(fields) !== JSON.stringify(stored ?? { version: VERSION });
      // A text that is damaged or of another version is never written over: with no room to set it aside, this throws.
      if (isNews && !stored) this.#storage.setAside(this.key);
      if (isNews) this.#storage.set(this.key, text);
      this.#unwritten = null;
      return isNews ? this.#mirror?.(this.key, text).catch(() => {}) : undefined;
    } catch (error) {
      return told ? undefined : this.#onFault(error);
    }
  }

  /** @param {unknown} text The mirror's. It is taken up if web storage lost the last writes. */
  recover(text) {
    const mirrored = parseJson(String(text));
    const isReadable = this.#stored !== null || this.#storage.get(this.key) === null;
    if (!isReadable || !(mirrored?.writes > (this.#stored?.writes ?? 0))) return;
    try {
      this.#storage.set(this.key, String(text));
    } catch {
      this.#unwritten = mirrored;
    }
  }

  get #stored() {
    const found = parseJson(this.#storage.get(this.key));
    return found?.version === VERSION ? found : null;
  }
}
