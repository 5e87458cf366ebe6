/** The player's settings, and their effect on the page as a whole: its colours and its language. */

import { darkScheme } from '../board/theme.js';
import { matchLanguage } from '../i18n/translate.js';
import { Stored } from './storage/stored.js';
import { english, loadWords } from './words/index.js';

export const THEMES = ['auto', 'light', 'dark'];

const DEFAULTS = {
  theme: 'auto',
  /** `auto` follows the browser. */
  language: 'auto',
  sound: true,
  gameHelp: false,
};

/** @typedef {typeof DEFAULTS} Settings */
/** @typedef {{ [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings]} Switch */

/** Fires `change` when a setting has taken effect, whichever tab changed it. */
export class Preferences extends EventTarget {
  t = english;
  /** @type {Settings} */
  values = DEFAULTS;
  #stored;

  /** @param {import('./storage/lasting-storage.js').LastingStorage} storage */
  constructor(storage) {
    super();
    this.#stored = new Stored(storage, 'settings', DEFAULTS);
    /** Resolves when the page first speaks the player's language. */
    this.applied = this.#apply();
    darkScheme().addEventListener('change', () => this.#apply());
    addEventListener('languagechange', () => this.#apply());
    addEventListener('storage', ({ key }) => key?.endsWith(':settings') && this.#apply());
  }

  /** @param {Partial<Settings>} changes */
  set(changes) {
    this.#stored.update(changes);
    return this.#apply();
  }

  async #apply() {
    const stored = this.#stored.read();
    const { theme } = (this.values = { ...stored, theme: THEMES.includes(stored.theme) ? stored.theme : 'auto' });
    const root = document.documentElement;
    root.dataset.theme = theme === 'auto' ? (darkScheme().matches ? 'dark' : 'light') : theme;
    const table = getComputedStyle(root).getPropertyValue('--table');
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', table);

    const language = (root.lang = matchLanguage([stored.language, ...navigator.languages]));
    if (language !== this.t.language) {
      const t = await loadWords(language);
      // Another language may have been chosen meanwhile.
      if (language === root.lang) this.t = t;
    }
    this.dispatchEvent(new Event('change'));
  }
}
