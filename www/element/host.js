/**
 * A loaded element's insides: shows a controller on a board, tells the page what happens, and follows the attributes.
 */

import { Board } from '../board/board.js';
import { DEFAULT_SEATS, namesOf, parseSeats, PERSON } from '../game/seats.js';
import { STEP_KEYS } from '../ui/step-keys.js';
import { badValue, MODES, read, readChoice, readSetup, SETUP_ATTRIBUTES, THEMES } from './attributes.js';

/**
 * @typedef {object} ElementParts What an element gives its host.
 * @property {HTMLElement} element whose attributes are read
 * @property {ShadowRoot} root
 * @property {import('../engine/wasm.js').Wasm} wasm
 * @property {import('../i18n/words.js').Words} words
 * @property {import('./notices.js').Notices} notices
 * @property {(type: string, detail: unknown) => void} emit
 */

/** @type {Record<typeof MODES[number], import('../game/types.js').Mode>} What each mode is to the controller. */
const RULES_OF = {
  play: 'play',
  replay: 'replay',
  analysis: 'analysis',
  diagram: 'replay',
  puzzle: 'play',
  study: 'replay',
};

/** An embed extends it with all that a board needs when it stands alone, and the app with its own settings. */
export class Host {
  /** @type {typeof MODES[number]} */
  mode = 'play';
  theme = 'auto';
  orientation = 1;
  /** The task at which the engine has failed, until there is another. */
  #failedTask = '';

  /**
   * @param {ElementParts} parts
   * @param {import('../game/controller.js').Controller} controller It is paused until the element is on a page.
   */
  constructor(parts, controller) {
    this.parts = parts;
    this.element = parts.element;
    this.controller = controller;
    this.board = new Board({ refusal: (move) => controller.refusal(move), onMove: (move) => this.#play(move) });
    /** What the element shows. */
    this.nodes = [this.board.element];
    controller.pause();
    parts.root.addEventListener('keydown', (event) => this.#step(/** @type {KeyboardEvent} */ (event)));

    this.on('change', () => this.changed());
    this.on('pause', () => this.show());
    // The next game may start from the position that is shown.
    this.on('replace', () => this.board.callOff());
    this.on('move', ({ move, player, position }) => {
      // A listener may ask where things are on the board.
      this.show();
      parts.emit('move', { move, player, position });
    });
    this.on('gameover', ({ winner, reason }) => parts.emit('gameover', { winner, reason }));
    this.on('error', (error) => this.report(error));
  }

  /** @returns {Promise<unknown> | void} What the element's `ready` waits for, once it is showing this host. */
  start() {}

  /** @param {string} name of the attribute that has changed */
  attributeChanged(name) {
    this.controller.together(() => {
      this.readAttribute(name);
      this.readLook();
    });
    if (name === 'theme' || name === 'orientation') this.changed();
    else this.show();
  }

  /** Called before each of the element's methods. */
  beforeUse() {}

  newGame() {
    this.controller.newGame();
  }

  undo() {
    this.controller.undo();
  }

  /** @type {(text: string, notation?: string) => void} */
  load(text, notation) {
    this.controller.load(text, notation);
  }

  show() {
    if (this.#failedTask !== this.#task) {
      this.#failedTask = '';
      this.parts.notices.clear('engine');
    }
    this.board.show(this.scene());
  }

  /** The element has come onto a page. */
  resume() {
    this.board.resume();
    this.controller.resume();
  }

  dispose() {
    this.controller.dispose();
    this.board.dispose();
  }

  /** @param {unknown} error */
  report(error) {
    const lasts = Object(error).code === 'engine-failed' && this.mode !== 'puzzle';
    this.tell(error, lasts);
    if (!lasts) return;
    this.#failedTask = this.#task;
    this.show();
  }

  /**
   * Tells the reader and the page of an error.
   * @protected
   * @type {(error: unknown, lasts: boolean) => void}
   */
  tell(error, lasts) {
    if (lasts) this.parts.notices.hold('engine', error);
    else this.parts.notices.report(error);
  }

  /**
   * @protected
   * @type {(type: string, listener: (detail: any) => void) => void}
   */
  on(type, listener) {
    this.controller.addEventListener(type, (event) => listener(Object(event).detail));
  }

  /** @protected */
  changed() {
    this.show();
    this.parts.emit('change', { position: this.controller.view.position });
  }

  /**
   * @protected
   * @returns {Partial<import('../board/types.js').Scene>}
   */
  scene() {
    const { controller, theme, orientation } = this;
    const { view, mode, names, canMove, thinking, status } = controller;
    const { t } = this.parts.words;
    // Seats say who plays on from here, which is not who played a recorded game.
    const seats = controller.seats.map((seat) => (mode === 'play' ? seat : PERSON));
    /** @type {(seat: import('../game/seats.js').Seat, index: number) => string} */
    const noteOn = ({ level }, index) =>
      status.leaving.includes(index + 1) ? t('leaving') : level ? t('level', { level }) : '';
    const ours = seats.flatMap(({ here }, index) => (here ? index + 1 : []));
    const isWaiting = ours.length === 1 && ours[0] !== status.turn && !status.result && !controller.lookingBack;
    return {
      ...{ view, t, theme, orientation, ours },
      waiting: isWaiting ? ours[0] : null,
      names: namesOf(t, { seats, names }),
      notes: seats.map(noteOn),
      interactive: canMove,
      thinking: thinking && !this.#failedTask ? status.turn : null,
      clocks: () => controller.clocks,
      // Someone who studies a game wants to see its last position.
      banner: mode === 'play' ? 'large' : 'slim',
      help: `help.${mode}`,
    };
  }

  /**
   * @protected
   * @param {string} name
   */
  readAttribute(name) {
    const { element, controller } = this;
    const { notices } = this.parts;
    if (name === 'mode') {
      notices.check('mode', () => (controller.mode = RULES_OF[(this.mode = readChoice(element, 'mode', MODES))]));
    } else if (name === 'start-ply') {
      notices.check('start-ply', () => {
        const value = read(element, 'start-ply')?.toLowerCase() ?? (this.mode === 'replay' ? '0' : 'end');
        const id = /^(\d+|end)$/.test(value) ? null : controller.study.find(value.split(/\s+/));
        if (id === undefined) throw badValue(value, '12, end, e2 e8');
        if (controller.mode === 'play') return;
        if (id) controller.study.select(id);
        else controller.goTo(value === 'end' ? Infinity : Number(value));
      });
    } else if (name === 'seats' && this.mode !== 'puzzle') {
      notices.check('seats', () => {
        const codes = read(element, 'seats');
        const seats = codes ? parseSeats(codes) : DEFAULT_SEATS;
        if (seats.length === controller.seats.length && !notices.has('setup')) controller.seats = seats;
        else this.readSetup();
      });
    } else if (SETUP_ATTRIBUTES.includes(name)) this.readSetup();
  }

  /** @protected */
  readSetup() {
    this.parts.notices.check('setup', () => this.startFromAttributes());
  }

  /** @protected */
  startFromAttributes(setup = readSetup(this.parts.wasm, this.element)) {
    this.controller.newGame(setup);
    this.readAttribute('start-ply');
  }

  /** @protected */
  readLook() {
    const { element } = this;
    const { notices } = this.parts;
    const players = this.controller.seats.map((_, index) => String(index + 1));
    notices.check('theme', () => (this.theme = readChoice(element, 'theme', THEMES)));
    notices.check('orientation', () => (this.orientation = Number(readChoice(element, 'orientation', players))));
  }

  /** Differs whenever the engine is asked something else. */
  get #task() {
    const { mode, seats, status, view } = this.controller;
    return `${mode} ${seats.map(({ code }) => code)} ${mode === 'play' ? status.node : view.position}`;
  }

  /** @param {KeyboardEvent} event of a key that the board has not taken */
  #step(event) {
    const { controller } = this;
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    const step = STEP_KEYS[event.key];
    if (controller.mode === 'play' || modified || event.target instanceof HTMLInputElement || !step) return;
    event.preventDefault();
    event.stopPropagation();
    controller.goTo(controller.view.ply + step);
  }

  /** @param {string} move */
  #play(move) {
    try {
      this.controller.play(move);
    } catch (error) {
      this.report(error);
    }
  }
}
