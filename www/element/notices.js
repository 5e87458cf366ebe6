/** Tells of errors twice: to the reader in place, and to the page as `quoridor-error`. */

import { h, setText } from '../ui/dom.js';
import { errorMessage } from '../i18n/errors.js';

const PASSING_TIME = 8000;

export class Notices {
  element = h('p', { class: 'notice', role: 'alert', hidden: '' });
  /** False for a page that shows passing errors in its own way. */
  showsPassing = true;
  /** @type {Map<string, unknown>} what is wrong now, by its subject */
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

  /** @param {string} subject */
  has(subject) {
    return this.#errors.has(subject);
  }

  /**
   * Applies a setting. If that throws, the error stays in place until the subject is next checked.
   * @param {string} subject
   * @param {() => unknown} apply
   */
  check(subject, apply) {
    const known = this.has(subject) && this.#message(subject, this.#errors.get(subject));
    try {
      apply();
      this.#errors.delete(subject);
    } catch (error) {
      if (this.#message(subject, error) === known) return;
      this.#errors.set(subject, error);
      // Attributes are set one by one, and may only be wrong until the next is set.
      queueMicrotask(() => this.#errors.get(subject) === error && this.#tellPage(subject, error));
    }
    this.show();
  }

  /** @type {(subject: string, error: unknown) => void} It stays in place until it is cleared. */
  hold(subject, error) {
    this.check(subject, () => {
      throw error;
    });
  }

  /** @param {string} subject */
  clear(subject) {
    if (this.#errors.delete(subject)) this.show();
  }

  /** @param {unknown} error something that went wrong once, and is shown for a while */
  report(error) {
    if (this.showsPassing) {
      this.#errors.set('passing', error);
      this.show();
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.clear('passing'), PASSING_TIME);
    }
    queueMicrotask(() => this.#tellPage('passing', error));
  }

  show() {
    this.element.hidden = this.#errors.size === 0;
    const lines = [...this.#errors].map(([subject, error]) => this.#message(subject, error));
    setText(this.element, [...new Set(lines)].join('\n'));
  }

  /** @type {(subject: string, error: unknown) => string} */
  #message(subject, error) {
    return (Object(error).code === 'bad-attribute' ? `${subject}: ` : '') + errorMessage(this.#t(), error);
  }

  /** @type {(subject: string, error: unknown) => void} */
  #tellPage(subject, error) {
    this.#emit('error', { code: Object(error).code ?? 'unknown', message: this.#message(subject, error) });
  }
}
