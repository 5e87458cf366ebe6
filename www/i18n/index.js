/** The words of the board and the element, errors included. */

import en from './en.js';
import { catalogue } from './translate.js';

export const messages = catalogue(en, {
  fr: () => import('./fr.js'),
  ko: () => import('./ko.js'),
});

/**
 * Says what went wrong. An error that wraps another names it as `detail.cause`.
 * @param {import('./translate.js').Translate} t from `messages`
 * @param {unknown} error anything with a `code` and perhaps a `detail`
 * @returns {string}
 */
export function errorMessage(t, error) {
  const { code, detail, message } = Object(error);
  if (!t.has(`error.${code}`)) return message || t('error.unknown');
  const values = { ...detail };
  if (values.cause) {
    const cause = values.cause.code ? values.cause : { code: values.cause, detail: { ...values, cause: null } };
    values.cause = errorMessage(t, cause);
  }
  return t(`error.${code}`, values);
}
