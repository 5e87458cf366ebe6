/** A loaded element's insides: joins a controller to a board, and keeps both in step with the attributes. */

import { Board } from '../board/board.js';
import { Controller } from '../game/controller.js';
import { SaveSlot } from '../store/save-slot.js';
import { DEFAULT_SEATS, parseSeats } from '../game/seats.js';
import { Advice } from './advice/loader.js';
import { MODES, read, readChoice, readSetup, SETUP_ATTRIBUTES, THEMES } from './attributes.js';
import { Controls } from './controls.js';
import { sceneOf } from './scene.js';

/**
 * @typedef {object} Face
 * @property {HTMLElement} element whose attributes are read
 * @property {import('../i18n/words.js').Words} words
 * @property {import('./notices.js').Notices} notices
 * @property {(type: string, detail: unknown) => void} emit
 */

export class Host {
  /** False for a page that shows results itself. */
  showsResult = true;
  #face;
  #advice;
  #theme = 'auto';
  #orientation = 1;
  /** @type {SaveSlot | null} */
  #slot = null;
  /** @type {(() => void) | null} */
  #stopSaving = null;
  #onPage = false;
  /** Events wait while several settings are applied, so that the page hears of one change. */
  #configuring = false;

  /**
   * @param {import('../engine/wasm.js').Wasm} wasm
   * @param {Face} face
   */
  constructor(wasm, face) {
    this.#face = face;
    const controller = (this.controller = new Controller(wasm));
    controller.pause();
    this.board = new Board({ refusal: (move) => controller.refusal(move), onMove: (move) => this.#play(move) });
    this.controls = new Controls(controller, this.board);
    this.#advice = new Advice({
      controller,
      board: this.board,
      words: face.words,
      onFault: (e) => face.notices.report(e),
    });

    /** @type {(type: string, listener: (detail: any) => void) => void} */
    const on = (type, listener) => controller.addEventListener(type, (event) => listener(Object(event).detail));
    on('change', () => this.#configuring || this.#changed());
    on('move', ({ move, player, position }) => {
      // A listener may ask where things are on the board.
      this.show();
      face.emit('move', { move, player, position });
    });
    on('gameover', ({ winner, reason }) => face.emit('gameover', { winner, reason }));
    on('error', (error) => face.notices.report(error));
  }

  /** Takes every attribute, as an element does once it has loaded. */
  start() {
    this.#configure(() => {
      this.#readMode();
      this.#readSetup();
      this.#readPersist();
    });
    this.#readLook();
  }

  /** @param {string} name of the attribute that has changed */
  attributeChanged(name) {
    const { view } = this.controller;
    this.#configure(() => {
      if (name === 'mode') this.#readMode();
      else if (name === 'persist') this.#readPersist();
      else if (name === 'seats') this.#readSeats();
      else if (SETUP_ATTRIBUTES.includes(name)) this.#readSetup();
    });
    this.#readLook();
    if (view !== this.controller.view || name === 'theme' || name === 'orientation') this.#changed();
  }

  show() {
    const { t } = this.#face.words;
    const scene = { ...sceneOf(this.controller, t), theme: this.#theme, orientation: this.#orientation };
    this.board.show(this.showsResult ? scene : { ...scene, banner: null });
    this.controls.show(t);
    // A page that has controls of its own also gives its own advice, or none.
    const advised = this.controller.mode === 'analysis' && this.#onPage && !this.controls.element.hidden;
    if (advised) this.#advice.show(this.#theme);
    else this.#advice.hide();
  }

  resume() {
    this.#onPage = true;
    this.board.resume();
    this.#configure(() => {
      // Another tab or element may have played on meanwhile.
      if (this.#slot?.foreign) this.#slot.restore(this.controller);
      this.controller.resume();
    });
    this.#startSaving();
    this.show();
  }

  dispose() {
    this.#onPage = false;
    this.#stopSaving?.();
    this.#stopSaving = null;
    this.#advice.hide();
    this.controller.dispose();
    this.board.dispose();
  }

  #changed() {
    this.show();
    this.#face.emit('change', { position: this.controller.view.position });
  }

  /** @param {() => void} change */
  #configure(change) {
    this.#configuring = true;
    try {
      change();
    } finally {
      this.#configuring = false;
    }
  }

  /** @param {string} move */
  #play(move) {
    try {
      this.controller.play(move);
    } catch (error) {
      // Through the controller, where a page that shows errors itself listens for them.
      this.controller.dispatchEvent(new CustomEvent('error', { detail: error }));
    }
  }

  #readMode() {
    const { element, notices } = this.#face;
    notices.check('mode', () => (this.controller.mode = readChoice(element, 'mode', MODES)));
  }

  #readLook() {
    const { element, notices } = this.#face;
    const players = this.controller.seats.map((_, index) => String(index + 1));
    notices.check('theme', () => (this.#theme = readChoice(element, 'theme', THEMES)));
    notices.check('orientation', () => (this.#orientation = Number(readChoice(element, 'orientation', players))));
  }

  #readSetup() {
    this.#face.notices.check('setup', () => {
      this.controller.newGame(readSetup(this.#face.element));
      if (this.controller.mode === 'replay') this.controller.goTo(0);
    });
  }

  #readSeats() {
    const { element, notices } = this.#face;
    notices.check('seats', () => {
      const codes = read(element, 'seats');
      const seats = codes ? parseSeats(codes) : DEFAULT_SEATS;
      if (seats.length === this.controller.seats.length && !notices.has('setup')) this.controller.seats = seats;
      else this.#readSetup();
    });
  }

  #readPersist() {
    this.#stopSaving?.();
    this.#stopSaving = null;
    const key = read(this.#face.element, 'persist');
    this.#slot = key ? new SaveSlot(key) : null;
    this.#slot?.restore(this.controller);
    if (this.#onPage) this.#startSaving();
  }

  #startSaving() {
    this.#stopSaving ??= this.#slot?.follow(this.controller, (error) => this.#face.notices.report(error)) ?? null;
  }
}
