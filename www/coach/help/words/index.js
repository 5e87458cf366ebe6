import { catalogue } from '../../../i18n/translate.js';
import en from './en.js';

export const words = catalogue(en, {
  fr: () => import('./fr.js'),
  ko: () => import('./ko.js'),
});
