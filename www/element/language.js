/** Follows the language that an element inherits from its page. */

import { messages } from '../i18n/index.js';
import { languageOf } from '../i18n/translate.js';

export class InheritedLanguage {
  t = messages.english;
  #element;
  #changed;
  #observer = new MutationObserver(() => this.load());

  /**
   * @param {Element} element
   * @param {() => void} changed
   */
  constructor(element, changed) {
    this.#element = element;
    this.#changed = changed;
  }

  async load() {
    const language = languageOf(this.#element);
    const t = await messages.load(language);
    // The page may have changed its mind while the file was on its way.
    if (language !== languageOf(this.#element) || t.language === this.t.language) return;
    this.t = t;
    this.#changed();
  }

  watch() {
    /** @type {Node | null} */
    let node = this.#element;
    while (node) {
      /** @type {Node} */
      const root = node.getRootNode();
      this.#observer.observe(root, { attributeFilter: ['lang'], subtree: true });
      node = root instanceof ShadowRoot ? root.host : null;
    }
    this.load();
  }

  unwatch() {
    this.#observer.disconnect();
  }
}
