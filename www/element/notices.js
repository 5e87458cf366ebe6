/** Tells of errors twice: to the reader in place, and to the page as `quoridor-error`. */

import { setText } from '../ui/dom.js';
import { create } from '../ui/view.js';
import { errorMessage } from '../i18n/errors.js';

const PASSING_TIME = 8000;

export class Notices {
  element = create('p', { class: 'notice', role: 'alert', hidden: '' });
  /** @type {Map<string, unknown>} what is wrong now, by its topic */
  #errors = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #t;
  #emit;

  /**
   * @param {() => import('../i18n/translate.js').Translate} t
   * @param {(type: string, detail: unknown) => void} emit
   */
  constructor(t, emit) {
    this.#t = t;
    this.#emit = emit;
  }

  /** @param {string} topic */
  has(topic) {
    return this.#errors.has(topic);
  }

  /**
   * Applies a setting. If that throws, the error stays in place until the topic is next checked.
   * @param {string} topic
   * @param {() => unknown} apply
   */
  check(topic, apply) {
    const known = this.has(topic) && this.#message(topic, this.#errors.get(topic));
    try {
      apply();
      this.#errors.delete(topic);
    } catch (error) {
      if (this.#message(topic, error) === known) return;
      this.#errors.set(topic, error);
      // Attributes are set one by one, and may only be wrong until the next is set.
      queueMicrotask(() => this.#errors.get(topic) === error && this.#fire(topic, error));
    }
    this.show();
  }

  /** @type {(topic: string, error: unknown) => void} It stays in place until it is cleared. */
  hold(topic, error) {
    this.check(topic, () => {
      throw error;
    });
  }

  /** @param {string} topic */
  clear(topic) {
    if (this.#errors.delete(topic)) this.show();
  }

  /** @param {unknown} error something that went wrong once, and is shown for a while */
  report(error) {
    this.#errors.set('passing', error);
    this.show();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.clear('passing'), PASSING_TIME);
    this.tellPage(error);
  }

  /** @param {unknown} error one that the reader is told of in another way */
  tellPage(error) {
    queueMicrotask(() => this.#fire('passing', error));
  }

  show() {
    this.element.hidden = this.#errors.size === 0;
    const lines = [...this.#errors].map(([topic, error]) => this.#message(topic, error));
    setText(this.element, [...new Set(lines)].join('\n'));
  }

  /** @type {(topic: string, error: unknown) => string} */
  #message(topic, error) {
    return (Object(error).code === 'bad-attribute' ? `${topic}: ` : '') + errorMessage(this.#t(), error);
  }

  /** @type {(topic: string, error: unknown) => void} */
  #fire(topic, error) {
    this.#emit('error', { code: Object(error).code ?? 'unknown', message: this.#message(topic, error) });
  }
}
