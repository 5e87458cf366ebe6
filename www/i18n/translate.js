/** Picks a language and fills in its messages. Knows no particular message. */

/** @typedef {'en' | 'fr' | 'ko'} Language */
/** @typedef {Record<string, any>} Values */
/** @typedef {Record<string, string | ((values: Values) => string)>} Messages */
/**
 * Gives the message of a key, with each `{name}` replaced by its value.
 * @typedef {((key: string, values?: Values) => string) & {
 *   language: Language,
 *   has: (key: string) => boolean,
 * }} Translate
 */

/** @type {readonly Language[]} */
export const LANGUAGES = ['en', 'fr', 'ko'];

/**
 * The first of the tags (such as `navigator.languages`) that we speak, else English.
 * @param {readonly string[]} tags
 * @returns {Language}
 */
export function matchLanguage(tags) {
  for (const tag of tags) {
    const primary = tag.toLowerCase().split(/[-_]/)[0];
    const language = LANGUAGES.find((known) => known === primary);
    if (language) return language;
  }
  return 'en';
}

/**
 * The language that an element inherits, through any shadow roots above it.
 * @param {Element} element
 * @returns {Language}
 */
export function languageOf(element) {
  const holder = element.closest('[lang]');
  if (holder) return matchLanguage([holder.getAttribute('lang') ?? '']);
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? languageOf(root.host) : 'en';
}

/**
 * @param {Language} language
 * @param {Messages} messages
 * @returns {Translate}
 */
export function translator(language, messages) {
  /** @param {string} key */
  const has = (key) => Object.hasOwn(messages, key);
  /** @type {(key: string, values?: Values) => string} */
  const translate = (key, values = {}) => {
    const message = has(key) ? messages[key] : key;
    const template = typeof message === 'function' ? message(values) : message;
    return template.replace(/\{(\w+)\}/g, (_, name) => String(values[name] ?? '?'));
  };
  return Object.assign(translate, { language, has });
}

/**
 * A folder of language files. English is always at hand; the others are fetched when asked
 * for, and English stands in for one that cannot be fetched.
 * @param {Messages} english
 * @param {Record<Exclude<Language, 'en'>, () => Promise<{ default: Messages }>>} others
 */
export function catalogue(english, others) {
  const fallback = translator('en', english);
  return {
    english: fallback,
    /**
     * @param {Language} language
     * @returns {Promise<Translate>}
     */
    async load(language) {
      if (language === 'en') return fallback;
      try {
        return translator(language, { ...english, ...(await others[language]()).default });
      } catch {
        return fallback;
      }
    },
  };
}
