/** Fills in messages. Knows no particular one. */

/** @typedef {Record<string, any>} Values */
/** @typedef {Record<string, string | ((values: Values) => string)>} Messages */
/**
 * @typedef {object} Language
 * @property {string} [name] In its own tongue. A region has none, and is chosen by the browser.
 * @property {Record<string, () => Promise<{ default: Messages }>>} parts
 */
/**
 * Gives the message of a key, with each `{name}` replaced by its value. `language` has the reader's region too.
 * @typedef {((key: string, values?: Values) => string) & { language: string, has: (key: string) => boolean }} Translate
 */

/**
 * @param {string} language
 * @param {Messages} messages
 * @returns {Translate}
 */
export function translator(language, messages) {
  /** @param {string} key */
  const has = (key) => Object.hasOwn(messages, key);
  /** @type {(key: string, values?: Values) => string} */
  const translate = (key, values = {}) => {
    // A sentence about "You" may have a form of its own, in the second person.
    const own = values.name === messages.you && messages[`you.${key}`];
    const message = own || (has(key) ? messages[key] : key);
    const template = typeof message === 'function' ? message(values) : message;
    return template.replace(/\{(\w+)\}/g, (_, name) => String(values[name] ?? '?'));
  };
  return Object.assign(translate, { language, has });
}
