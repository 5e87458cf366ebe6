/** The words of the analysis board and the review. */

import { joined } from '../../../app/words/index.js';
import { catalogue } from '../../../i18n/translate.js';
import { liveWords } from '../live/words/index.js';
import en from './en.js';

const words = catalogue(en, {
  fr: () => import('./fr.js'),
  ko: () => import('./ko.js'),
});

/** @param {import('../../../i18n/translate.js').Translate} t The app's words, which these are joined to. */
export async function loadWords(t) {
  const [own, live] = await Promise.all([words.load(t.language), liveWords.load(t.language)]);
  return joined(own, joined(live, t));
}
