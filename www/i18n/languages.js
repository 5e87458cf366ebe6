/** The registry of words: a folder for each language or region, with a file for each part of the page. */

import enUS from './en-US/index.js';
import en from './en/index.js';
import fr from './fr/index.js';
import ko from './ko/index.js';

/** @type {Record<string, import('./translate.js').Language>} By language tag. */
export const LANGUAGES = { en, 'en-US': enUS, fr, ko };

/**
 * The folders that a tag draws on, from the general to the particular: `fr` and then `fr-CA`, if there is one.
 * @param {string} tag
 */
export const foldersOf = (tag) =>
  Object.keys(LANGUAGES)
    .filter((folder) => `${tag}-`.startsWith(`${folder}-`))
    .sort();

/**
 * The first of the tags (such as `navigator.languages`) whose language we speak, with its region; else English.
 * @param {readonly string[]} tags
 */
export const matchLanguage = (tags) => tags.map(wellFormed).find((tag) => foldersOf(tag).length > 0) ?? 'en';

/** @param {string} tag */
function wellFormed(tag) {
  try {
    return Intl.getCanonicalLocales(tag.replaceAll('_', '-'))[0];
  } catch {
    return tag.toLowerCase().split(/[-_]/)[0];
  }
}
