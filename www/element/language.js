/** Follows the language that an element inherits from its page. */

import { Words } from '../i18n/words.js';

export class InheritedLanguage {
  words = new Words();
  #element;
  #observer = new MutationObserver(() => this.load());

  /** @param {Element} element */
  constructor(element) {
    this.#element = element;
  }

  load() {
    return this.words.speak([languageOf(this.#element)]);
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

/**
 * Looks through any shadow roots above the element.
 * @param {Element} element
 * @returns {string}
 */
function languageOf(element) {
  const root = element.getRootNode();
  return element.closest('[lang]')?.getAttribute('lang') ?? (root instanceof ShadowRoot ? languageOf(root.host) : '');
}
