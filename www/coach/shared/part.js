/** A part of the coach brings its own words and styles, so that they load only with it. */

import { joined } from '../../app/words/index.js';

/** @import { Translate } from '../../i18n/translate.js' */

/** @param {() => CSSStyleSheet} sheet */
export function adopt(sheet) {
  const adopted = document.adoptedStyleSheets;
  if (!adopted.includes(sheet())) document.adoptedStyleSheets = [...adopted, sheet()];
}

/**
 * A part's words joined to the app's. They follow the language, and refresh the app when they have.
 * @param {import('../../app/app.js').App} app
 * @param {ReturnType<typeof import('../../i18n/translate.js').catalogue>} catalogue
 * @returns {Promise<Words>}
 */
export async function wordsOf(app, catalogue) {
  let { language } = app.t;
  /** @type {Translate} */
  let own = await catalogue.load(language);
  const follow = async () => {
    const wanted = (language = app.t.language);
    const loaded = await catalogue.load(wanted);
    if (wanted !== language) return;
    own = loaded;
    app.refresh();
  };
  return (key, values) => {
    if (language !== app.t.language) follow();
    return joined(own, app.t)(key, values);
  };
}

/** @typedef {(key: string, values?: Record<string, unknown>) => string} Words */
