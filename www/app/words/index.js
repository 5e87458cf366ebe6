/** The app's words, kept apart from the board's so that an embed never loads them. */

import { messages } from '../../i18n/index.js';
import { catalogue } from '../../i18n/translate.js';
import en from './en.js';

/** @import { Language, Translate } from '../../i18n/translate.js' */

const words = catalogue(en, {
  fr: () => import('./fr.js'),
  ko: () => import('./ko.js'),
});

/**
 * One translator over two catalogues.
 * @type {(own: Translate, shared: Translate) => Translate}
 */
export function joined(own, shared) {
  /** @type {(key: string, values?: Record<string, unknown>) => string} */
  const translate = (key, values) => (own.has(key) ? own : shared)(key, values);
  return Object.assign(translate, {
    language: own.language,
    has: (/** @type {string} */ key) => own.has(key) || shared.has(key),
  });
}

export const english = joined(words.english, messages.english);

/** @param {Language} language */
export async function loadWords(language) {
  return joined(...(await Promise.all([words.load(language), messages.load(language)])));
}
