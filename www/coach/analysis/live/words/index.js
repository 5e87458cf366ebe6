/** The few words that an embed needs in analysis mode. */

import { catalogue } from '../../../../i18n/translate.js';
import en from './en.js';

export const liveWords = catalogue(en, {
  fr: () => import('./fr.js'),
  ko: () => import('./ko.js'),
});
