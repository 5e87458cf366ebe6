/** What the page's parts share: the game in play, the settings, the storage, and ways to tell the player. */

import { errorMessage } from '../i18n/index.js';
import { onDemand } from './on-demand.js';
import { Keeper } from './storage/keeper.js';
import { Stored } from './storage/stored.js';
import { openDialog } from './ui/dialog.js';
import { toast } from './ui/toast.js';

/** @import { Activity, ActivityOptions } from './activity.js' */
/** @import { Setup, Wasm } from '../game/types.js' */

/**
 * A board on the page, with the game behind it.
 * @typedef {import('../element/internals.js').Internals & { element: HTMLElementTagNameMap['quoridor-game'] }} Table
 */

/** The record's tag for the edition, which so travels with every save and link. */
const EDITION = 'Edition';

/** @param {{ tag: (name: string) => string | null | undefined }} game */
export const isJunior = (game) => game.tag(EDITION)?.toLowerCase() === 'junior';

/** Fires `change` when the game, a setting or the activity has changed. */
export class App extends EventTarget {
  stage = /** @type {HTMLElement} */ (document.querySelector('.stage'));
  side = /** @type {HTMLElement} */ (document.querySelector('.side'));
  /** A place in the game's panel, under the status, for parts that are loaded later. */
  extras = document.createElement('div');
  /** @type {Activity | null} */
  activity = null;
  #table;
  /** Each reason for which the clocks and computers wait. @type {Set<symbol>} */
  #holds = new Set();
  /** Faults met before there were words for them. @type {unknown[] | null} */
  #earlyFaults = [];
  #boardTheme = 'auto';

  /**
   * @param {Table} table
   * @param {{ wasm: Wasm, storage: import('./storage/lasting-storage.js').LastingStorage,
   *   preferences: import('./preferences.js').Preferences }} parts
   */
  constructor(table, { wasm, storage, preferences }) {
    super();
    this.#table = table;
    this.element = table.element;
    this.controller = table.controller;
    this.board = table.board;
    this.wasm = wasm;
    this.storage = storage;
    this.preferences = preferences;
    this.keeper = new Keeper(this);

    table.hideControls();
    storage.onFault = (error) => this.report(error);
    this.controller.addEventListener('error', (event) => this.report(Object(event).detail));
    this.controller.addEventListener('change', () => this.refresh());
    preferences.addEventListener('change', () => this.refresh());
    this.refresh();
  }

  /** The app's words and the board's, in the language of the moment. */
  get t() {
    return this.preferences.t;
  }

  /** @returns {Table} The board in view: an activity's, or else the game's. */
  get shown() {
    return this.activity ?? this.#table;
  }

  /** Brings the page in step with the game and the settings. */
  refresh() {
    const theme = this.boardTheme(isJunior(this.controller.study));
    if (theme !== this.#boardTheme) this.element.setAttribute('theme', (this.#boardTheme = theme));
    document.documentElement.classList.toggle('junior', this.shown.element.getAttribute('theme') === 'junior');
    this.board.muted = !this.preferences.values.sound;
    this.dispatchEvent(new Event('change'));
  }

  /** @param {boolean} junior */
  boardTheme(junior) {
    return junior ? 'junior' : this.preferences.values.theme;
  }

  /**
   * Calls `show` now and after every change.
   * @param {() => void} show
   * @param {AbortSignal} [signal]
   */
  watch(show, signal) {
    this.addEventListener('change', show, { signal });
    show();
  }

  /**
   * Starts a game. The one that it replaces stays in the library.
   * @param {Setup} setup
   * @param {{ junior?: boolean }} [options]
   */
  newGame(setup, { junior = false } = {}) {
    this.controller.newGame(setup);
    this.label(junior);
  }

  rematch() {
    const junior = isJunior(this.controller.study);
    this.controller.rematch();
    this.label(junior);
  }

  /** Dates the game today, and names its edition if that is Junior. */
  label(junior = false) {
    const now = new Date();
    const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
    this.controller.study.setTag('Date', parts.map((part) => String(part).padStart(2, '0')).join('.'));
    if (junior) this.controller.study.setTag(EDITION, 'Junior');
  }

  /** @param {AbortSignal} signal Stops the game's clocks and computers until then. */
  holdUntil(signal) {
    if (signal.aborted) return;
    const hold = Symbol();
    this.#holds.add(hold);
    if (!this.controller.paused) this.controller.pause();
    signal.addEventListener('abort', () => {
      this.#holds.delete(hold);
      if (this.#holds.size === 0) this.controller.resume();
    });
  }

  /**
   * Opens a dialog, while which the game waits.
   * @param {string} title
   * @param {string} [kind] a class for the style sheets
   */
  dialog(title, kind) {
    const dialog = openDialog({ title, kind, closeLabel: this.t('close') });
    this.holdUntil(dialog.signal);
    return dialog;
  }

  /**
   * Puts another board and panel in the game's place, until the activity closes.
   * @param {ActivityOptions} options
   * @returns {Promise<Activity>}
   */
  async startActivity(options) {
    return /** @type {Activity} */ (await onDemand(() => import('./activity.js'))(this, options));
  }

  /**
   * Values that last between visits, in a format with a version.
   * @template {Record<string, unknown>} Values
   * @param {string} name
   * @param {Values} defaults
   * @param {number} [version]
   */
  stored(name, defaults, version) {
    return new Stored(this.storage, name, defaults, version);
  }

  /**
   * Does what the player asked for, and tells them if it fails.
   * @param {(app: App) => unknown} action
   */
  async run(action) {
    try {
      await action(this);
    } catch (error) {
      this.report(error);
    }
  }

  /**
   * @param {string} text
   * @param {Omit<import('./ui/toast.js').ToastOptions, 'closeLabel'>} [options]
   */
  toast(text, options) {
    return toast(text, { ...options, closeLabel: this.t('dismiss') });
  }

  /** @param {unknown} error */
  report(error) {
    if (this.#earlyFaults) this.#earlyFaults.push(error);
    else this.toast(errorMessage(this.t, error), { fault: true, stays: /^(storage|save)-/.test(Object(error).code) });
  }

  /** Called once the language has loaded. */
  showFaults() {
    const faults = this.#earlyFaults ?? [];
    this.#earlyFaults = null;
    for (const fault of faults) this.report(fault);
  }
}
