import { codedError } from '../ui/errors.js';
import board from './en/board.js';
import { foldersOf, LANGUAGES, matchLanguage } from './languages.js';
import { translator } from './translate.js';

export const english = translator('en', board);

/** The words that a page or an element has asked for, in the language of the moment. Fires `change` with a new `t`. */
export class Words extends EventTarget {
  t = english;
  #language = 'en';
  #parts;
  /** @type {Promise<void>} */
  #loading = Promise.resolve();

  /** @param {string[]} parts Besides the board's. They are fetched by the first `speak`. */
  constructor(...parts) {
    super();
    this.#parts = new Set(['board', ...parts]);
  }

  /** @param {readonly string[]} tags The languages that the reader prefers, best first. */
  speak(tags) {
    this.#language = matchLanguage(tags);
    return this.#load();
  }

  /** @param {string[]} parts Rejects with `load-failed` if they cannot be had even in English. */
  async need(...parts) {
    const missing = parts.filter((part) => !this.#parts.has(part));
    for (const part of missing) this.#parts.add(part);
    try {
      await (missing.length > 0 ? this.#load() : this.#loading);
    } catch (error) {
      for (const part of missing) this.#parts.delete(part);
      throw error;
    }
  }

  #load() {
    /** @type {Promise<void>} */
    const loading = gather(this.#language, [...this.#parts]).then((t) => {
      // Another language or part may have been asked for meanwhile.
      if (loading !== this.#loading) return this.#loading;
      this.t = t;
      return void this.dispatchEvent(new Event('change'));
    });
    return (this.#loading = loading);
  }
}

/**
 * English stands in for whatever a language lacks or cannot fetch.
 * @param {string} language
 * @param {string[]} parts
 */
async function gather(language, parts) {
  /** @param {string} folder */
  const fetchFrom = (folder) =>
    Promise.all(parts.map(async (part) => (await LANGUAGES[folder].parts[part]?.())?.default)).catch(() => null);
  const [base, ...others] = await Promise.all([...new Set(['en', ...foldersOf(language)])].map(fetchFrom));
  if (!base) throw codedError('load-failed', 'The words of the page could not be loaded');
  return translator(others[0] === null ? 'en' : language, Object.assign({}, board, ...base, ...others.flat()));
}
