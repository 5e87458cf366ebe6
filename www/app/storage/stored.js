/**
 * A few named values under one key, as JSON with a version. A value that is missing or of the wrong type
 * reads as its default. A text that is damaged or of another version is set aside before it is written over.
 * @template {Record<string, unknown>} Values
 */
export class Stored {
  #storage;
  #key;
  #defaults;
  #version;

  /**
   * @param {import('./lasting-storage.js').LastingStorage} storage
   * @param {string} key
   * @param {Values} defaults
   */
  constructor(storage, key, defaults, version = 1) {
    this.#storage = storage;
    this.#key = key;
    this.#defaults = defaults;
    this.#version = version;
  }

  /** @returns {Values} As they are now, whichever tab wrote them. */
  read() {
    const found = this.#parse() ?? {};
    const values = Object.entries(this.#defaults).map(([name, usual]) => {
      const fits = found[name]?.constructor === Object(usual).constructor;
      return [name, fits ? found[name] : structuredClone(usual)];
    });
    return Object.fromEntries(values);
  }

  /** @param {Partial<Values>} changes The other values stay, also those that another tab has just changed. */
  update(changes) {
    const found = this.#parse();
    if (!found) this.#storage.setAside(this.#key);
    this.#storage.set(this.#key, JSON.stringify({ ...found, ...changes, version: this.#version }));
  }

  #parse() {
    try {
      const found = JSON.parse(this.#storage.get(this.#key) ?? '');
      return found.version === this.#version ? found : null;
    } catch {
      return null;
    }
  }
}
