/** What every screen may ask of the page round it: its words and settings, and ways to tell the player something. */

import { darkScheme } from '../board/theme.js';
import { errorMessage } from '../i18n/errors.js';
import { matchLanguage } from '../i18n/languages.js';
import { Words } from '../i18n/words.js';
import { openDialog } from '../ui/dialog.js';
import { copyFrom } from '../ui/files.js';
import { adoptStyles } from '../ui/styles.js';
import { toast, withdrawToasts } from '../ui/toast.js';
import { mount } from '../ui/view.js';

/** @typedef {import('../store/store.js').Values['settings']} StoredSettings */
/** @typedef {ReturnType<StoredSettings['read']>} Settings */

export const THEMES = ['auto', 'light', 'dark', 'contrast'];

/** Fires `change` whenever it is drawn again, and `cover` when a dialog opens or closes. */
export class Page extends EventTarget {
  /** Whether a dialog is open. */
  covered = false;
  #words = new Words('app');
  #stored;
  /** @type {Promise<unknown> | null} */
  #drawing = null;

  /** @param {StoredSettings} stored */
  constructor(stored) {
    super();
    this.#stored = stored;
    this.settings = this.#readSettings();
    this.#words.addEventListener('change', () => this.redraw());
    /** Resolves when the page first speaks the player's language. */
    this.ready = this.#apply();
    darkScheme().addEventListener('change', () => this.#apply());
    addEventListener('languagechange', () => this.#apply());
    addEventListener('storage', ({ key }) => key?.endsWith(`:${stored.key}`) && this.#apply());
  }

  get t() {
    return this.#words.t;
  }

  /** @param {Partial<Settings>} changes */
  set(changes) {
    this.#stored.update(changes);
    return this.#apply();
  }

  /**
   * Fetches what a screen or a dialog brings with it.
   * @param {{ words?: string[], styles?: import('../ui/styles.js').Styles[] }} needs
   */
  async prepare({ words = [], styles = [] }) {
    await Promise.all([this.#words.need(...words), adoptStyles(document, ...styles)]);
  }

  /** @param {boolean} junior */
  boardTheme(junior) {
    const { theme } = this.settings;
    return junior && theme !== 'contrast' ? 'junior' : theme;
  }

  /** Draws every view again, once the present step has ended. Resolves when that is done. */
  redraw() {
    return (this.#drawing ??= Promise.resolve().then(() => {
      this.#drawing = null;
      this.dispatchEvent(new Event('change'));
    }));
  }

  /**
   * Calls `follow` now and at every drawing, for what is no view: a canvas, a search, the tab's title.
   * @param {() => unknown} follow
   * @param {AbortSignal} [signal]
   */
  watch(follow, signal) {
    this.addEventListener('change', follow, { signal });
    follow();
  }

  /**
   * Keeps a view drawn. Whatever its listeners change is shown, and whatever they throw is told.
   * @param {Element} root
   * @param {() => import('../ui/view.js').View} view
   * @param {{ heir?: () => HTMLElement | undefined, signal?: AbortSignal }} [options]
   */
  draw(root, view, options = {}) {
    const redraw = mount(root, view, { ...options, run: (listener) => this.run(listener) });
    this.addEventListener('change', redraw, { signal: options.signal });
  }

  /**
   * As `draw`, in a dialog. Gives a signal that is aborted when it closes.
   * @param {string} kind a class for the style sheets
   * @param {() => import('../ui/dialog.js').DialogView} view
   */
  dialog(kind, view) {
    const closable = () => ({ ...view(), closeLabel: this.t('close') });
    const { redraw, signal } = openDialog(kind, closable, (listener) => this.run(listener));
    this.addEventListener('change', redraw, { signal });
    this.#cover(true);
    signal.addEventListener('abort', () => this.#cover(false));
    return signal;
  }

  /**
   * Does what the player asked for, shows what has changed, and tells them if it fails.
   * @param {() => unknown} action
   * @param {string} [topic] for something that is tried again, which takes away the last try's error
   */
  async run(action, topic) {
    if (topic) withdrawToasts(topic);
    this.redraw();
    try {
      const outcome = action();
      if (!(outcome instanceof Promise)) return;
      await outcome;
    } catch (error) {
      this.report(error, topic);
    }
    this.redraw();
  }

  /**
   * @param {string} text
   * @param {Omit<import('../ui/toast.js').ToastOptions, 'closeLabel'>} [options]
   */
  toast(text, options) {
    return toast(text, { ...options, closeLabel: this.t('dismiss') });
  }

  /** @param {string} topic Takes away the notices that are no longer true. */
  withdraw(topic) {
    withdrawToasts(topic);
  }

  /**
   * @param {unknown} error It is told once there are words for it.
   * @param {string} [topic] Without one, the first word of its code, such as `storage`.
   */
  report(error, topic = String(Object(error).code).split('-')[0]) {
    const stays = /^(storage|save|values)-/.test(Object(error).code);
    this.ready.catch(() => {}).then(() => this.toast(errorMessage(this.t, error), { fault: true, stays, topic }));
  }

  /** @param {string} name of a field */
  async copy(name) {
    const field = /** @type {HTMLInputElement} */ (
      document.querySelector(`${this.covered ? 'dialog ' : ''}[name=${name}]`)
    );
    this.toast(this.t((await copyFrom(field)) ? 'copied' : 'copy-by-hand'));
  }

  /** @param {boolean} covered */
  #cover(covered) {
    this.covered = covered;
    this.dispatchEvent(new Event('cover'));
  }

  #readSettings() {
    const stored = this.#stored.read();
    return { ...stored, theme: THEMES.includes(stored.theme) ? stored.theme : 'auto' };
  }

  async #apply() {
    const { theme, language } = (this.settings = this.#readSettings());
    const root = document.documentElement;
    root.dataset.theme = theme === 'auto' ? (darkScheme().matches ? 'dark' : 'light') : theme;
    const backdrop = getComputedStyle(root).getPropertyValue('--backdrop');
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', backdrop);
    // The browser's region holds for a chosen language too, so that dates read as they do elsewhere on the device.
    const regional = navigator.languages.filter((tag) => tag.startsWith(`${language}-`));
    const tags = [...regional, language, ...navigator.languages];
    root.lang = matchLanguage(tags);
    this.redraw();
    await this.#words.speak(tags);
  }
}
