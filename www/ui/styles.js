// Style sheets are CSS files beside their code, each named by a `new URL` of its path and `import.meta.url`.
// The bundler puts the file's text in the place of that expression, so a shipped page fetches none.

import { codedError } from './errors.js';

/** @typedef {URL | string} Styles A CSS file, or once bundled its text. */

/** @type {Map<Styles, { sheet: CSSStyleSheet, filled: Promise<void> }>} */
const sheets = new Map();

/**
 * Gives a document or a shadow root some style sheets, which all roots share. Strict hosts allow no other way.
 * @param {Document | ShadowRoot} root
 * @param {Styles[]} sources
 * @returns {Promise<unknown>} Resolves when they apply. Bundled ones apply at once.
 */
export function adoptStyles(root, ...sources) {
  const wanted = sources.map(sheetOf);
  root.adoptedStyleSheets = [...new Set([...root.adoptedStyleSheets, ...wanted.map(({ sheet }) => sheet)])];
  return Promise.all(wanted.map(({ filled }) => filled));
}

/** @param {Styles} source */
function sheetOf(source) {
  let made = sheets.get(source);
  if (!made) {
    const sheet = new CSSStyleSheet();
    sheets.set(source, (made = { sheet, filled: fill(sheet, source) }));
  }
  return made;
}

/** @type {(sheet: CSSStyleSheet, source: Styles) => Promise<void>} */
async function fill(sheet, source) {
  if (typeof source === 'string') return sheet.replaceSync(source);
  const response = await fetch(source).catch(() => null);
  if (response?.ok) return sheet.replaceSync(await response.text());
  sheets.delete(source);
  throw codedError('load-failed', `${source} could not be loaded`);
}
