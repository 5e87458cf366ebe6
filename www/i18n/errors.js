import { codedError } from '../ui/errors.js';

/** @param {any} error A Rust panic has no code of its own. */
const codeOf = (error) => (error?.name === 'RuntimeError' ? 'internal' : error?.code);

/**
 * Says what went wrong, and where if it was in a record or a position.
 * @param {import('./translate.js').Translate} t
 * @param {unknown} error anything with a `code` and perhaps a `detail`
 * @returns {string}
 */
export function errorMessage(t, error) {
  const { detail = {}, message } = Object(error);
  const code = codeOf(error);
  const { where, move, text, suggestion } = detail;
  /** @type {(keys: string[]) => string} */
  const say = (keys) => {
    const key = keys.map((name) => `error.${name}`).find(t.has);
    return key ? t(key, detail) : message || t('error.unknown');
  };
  if (where === 'position' && move) return t('error.position.fence', { move, cause: say([code]) });
  if (where === 'position' && code === 'unreadable' && text === undefined) return t('error.position.fields');
  const cause = say([`${where}.${code}`, code]);
  if (where !== 'record') return cause;
  const advice = suggestion ? ` ${t('error.record.suggestion', detail)}` : '';
  return t('error.record.move', { ...detail, cause }) + advice;
}

/**
 * An error for a caller outside the page's own code, with its message in words.
 * @type {(t: import('./translate.js').Translate, error: unknown) => unknown}
 */
export function worded(t, error) {
  const code = codeOf(error);
  return typeof code === 'string' ? codedError(code, errorMessage(t, error), Object(error).detail) : error;
}
