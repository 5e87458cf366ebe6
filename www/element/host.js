/** A loaded element's insides: joins a controller to a board, and keeps both in step with the attributes. */

import { Board } from '../board/board.js';
import { Controller } from '../game/controller.js';
import { codesOf, DEFAULT_SEATS, parseSeats, PERSON } from '../game/seats.js';
import { setText } from '../ui/dom.js';
import { MODES, MOVE_LISTS, read, readChoice, readPly, readSetup, SETUP_ATTRIBUTES, THEMES } from './attributes.js';
import { Controls } from './controls.js';
import { Extras } from './extras/extras.js';
import { PersistedGame } from './persisted-game.js';
import { sceneOf } from './scene.js';
import { TouchGate } from './touch-gate.js';

/** @typedef {Pick<import('./extras/extras.js').Embed, 'element' | 'root' | 'words' | 'notices' | 'emit'>} ElementParts */

/** @type {Record<typeof MODES[number], import('../game/types.js').Mode>} What each mode is to the controller. */
const RULES_OF = { play: 'play', replay: 'replay', analysis: 'analysis', diagram: 'replay', puzzle: 'play' };

export class Host {
  /** False for a page that shows results itself. */
  showsResult = true;
  /** @type {() => Partial<import('../board/types.js').Scene>} What a page tells the board in its own way. */
  amendScene = () => ({});
  #parts;
  #gate;
  /** False in the app, which has controls, advice and saves of its own, and no article to scroll. */
  #guest = true;
  /** @type {typeof MODES[number]} */
  #mode = 'play';
  #theme = 'auto';
  #orientation = 1;
  #moveList = 'auto';
  #opening = { position: '', turn: 1 };
  /** Aborted when the element leaves the page. @type {AbortController | null} */
  #onPage = null;
  /** Events wait while several settings are applied, so that the page hears of one change. */
  #configuring = false;
  /** No clock runs until a person has moved, since a reader may be far from the board. */
  #awaitsReader = true;
  /** The task at which the engine has failed, until there is another. */
  #failedTask = '';

  /**
   * @param {import('../engine/wasm.js').Wasm} wasm
   * @param {ElementParts} parts
   */
  constructor(wasm, parts) {
    this.#parts = parts;
    const controller = (this.controller = new Controller(wasm));
    controller.pause();
    const board = new Board({ refusal: (move) => controller.refusal(move), onMove: (move) => this.#play(move) });
    const onFault = this.#report.bind(this);
    this.board = board;
    this.controls = new Controls(controller, board, { undo: () => this.undo(), new: () => this.#startOver() });
    this.persisted = new PersistedGame(controller, onFault);
    this.#gate = new TouchGate(parts.element, board.element, () => controller.view.position);
    const [theme, opening] = [() => this.#theme, () => this.#opening.position];
    this.extras = new Extras({ ...parts, wasm, controller, board, bar: this.controls.element, theme, opening, onFault });

    /** @type {(type: string, listener: (detail: any) => void) => void} */
    const on = (type, listener) => controller.addEventListener(type, (event) => listener(Object(event).detail));
    on('beforereplace', () => (this.#awaitsReader = true));
    on('change', () => {
      const waits = this.#guest && this.#awaitsReader && controller.seats.some(({ here }) => here);
      // Stopping them is a change too, and is told of in this one's place.
      if (waits && controller.clocks?.running) controller.stopClocks();
      else if (!this.#configuring) this.#changed();
    });
    on('move', ({ move, player, position }) => {
      if (controller.seats[player - 1].here) {
        this.#awaitsReader = false;
        this.persisted.replaced = null;
      }
      // A listener may ask where things are on the board.
      this.show();
      parts.emit('move', { move, player, position });
    });
    // The next game may start from the position that is shown.
    on('beforereplace', () => this.board.callOff());
    on('gameover', ({ winner, reason }) => parts.emit('gameover', { winner, reason }));
    on('error', onFault);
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
    const wasPuzzle = this.#mode === 'puzzle';
    this.#configure(() => {
      if (name === 'persist') return this.#readPersist();
      if (name === 'start-ply') return this.#readPly();
      if (name === 'mode') {
        this.persisted.hold();
        this.#readMode();
        if (wasPuzzle === (this.#mode === 'puzzle')) return;
        this.#readSetup();
        return this.#readPersist();
      }
      if (!SETUP_ATTRIBUTES.includes(name) && !(name === 'solution' && wasPuzzle)) return;
      this.persisted.hold();
      if (name === 'seats' && !wasPuzzle) this.#readSeats();
      else this.#readSetup();
      // A key and a set-up that come together are one game, and its save wins whichever was set first.
      if (this.persisted.switching) this.persisted.open(this.#key);
    });
    this.#readLook();
    if (view !== this.controller.view || name === 'theme' || name === 'orientation') this.#changed();
    else this.show();
  }

  /** Leaves the bar, the advice, the clocks and every touch to the page. */
  handOver() {
    this.#guest = false;
    this.#onPage?.abort();
    this.show();
  }

  newGame() {
    const { controller } = this;
    if (!this.#guest || this.#parts.notices.has('setup')) return controller.newGame();
    this.#configure(() => {
      this.#newGame();
      if (this.#mode === 'replay') controller.goTo(0);
    });
    return this.#changed();
  }

  undo() {
    const { controller, persisted } = this;
    const { replaced } = persisted;
    if (this.#mode === 'puzzle') return this.newGame();
    persisted.replaced = null;
    return replaced && controller.mode === 'play' ? controller.restore(replaced) : controller.undo();
  }

  /** @type {(text: string, notation?: import('../game/types.js').Notation) => void} */
  load(text, notation) {
    this.#configure(() => this.controller.load(text, { notation }));
    this.#opened();
    this.#changed();
  }

  show() {
    const { controller, controls } = this;
    const { words, notices } = this.#parts;
    const { t } = words;
    const mode = this.#mode;
    if (this.#failedTask !== this.#task) {
      this.#failedTask = '';
      notices.clear('engine');
    }
    const scene = { ...sceneOf(controller, t), theme: this.#theme, orientation: this.#orientation };
    Object.assign(scene, this.amendScene());
    if (this.#failedTask) scene.thinking = null;
    const ownBar = mode === 'diagram' || mode === 'puzzle';
    this.board.show(this.showsResult && !ownBar ? scene : { ...scene, banner: null });
    controls.element.hidden = ownBar || !this.#guest;
    controls.show(t, controller.canUndo || this.persisted.replaced !== null);
    setText(this.#gate.invitation, t('hint.tap'));
    const wanted = {
      advice: mode === 'analysis',
      autoplay: mode === 'replay',
      diagram: mode === 'diagram',
      notes: this.#moveList === 'auto' ? mode === 'replay' : this.#moveList === 'show' && !ownBar,
      puzzle: mode === 'puzzle',
    };
    this.extras.show(this.#guest && this.#onPage ? wanted : {});
  }

  resume() {
    this.#onPage = new AbortController();
    if (this.#guest) this.#gate.watch(this.#onPage.signal);
    this.board.resume();
    this.#configure(() => {
      this.persisted.resume();
      this.controller.resume();
    });
    this.persisted.settle();
    this.show();
  }

  dispose() {
    this.#onPage?.abort();
    this.#onPage = null;
    this.persisted.dispose();
    this.extras.show({});
    this.controller.dispose();
    this.board.dispose();
  }

  /** Differs whenever the engine is asked something else. */
  get #task() {
    const { mode, seats, status, view } = this.controller;
    return `${mode} ${codesOf(seats)} ${mode === 'play' ? status.node : view.position}`;
  }

  /** A puzzle is always met afresh. */
  get #key() {
    return this.#mode === 'puzzle' ? undefined : read(this.#parts.element, 'persist');
  }

  #changed() {
    this.show();
    this.#parts.emit('change', { position: this.controller.view.position });
  }

  /** @param {() => unknown} change */
  #configure(change) {
    this.#configuring = true;
    try {
      change();
    } finally {
      this.#configuring = false;
    }
  }

  /** @param {unknown} error */
  #report(error) {
    const { notices } = this.#parts;
    const lasts = Object(error).code === 'engine-failed' && this.#mode !== 'puzzle';
    if (lasts && this.#guest) notices.hold('engine', error);
    else notices.report(error);
    if (!lasts) return;
    this.#failedTask = this.#task;
    this.show();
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

  /** The button, which a reader may press by mistake, and twice. */
  #startOver() {
    const { controller, persisted } = this;
    const replaced = persisted.replaced ?? (controller.canUndo ? controller.snapshot() : null);
    this.newGame();
    if (replaced?.record !== controller.record) persisted.replaced = replaced;
    this.show();
  }

  #newGame() {
    const { controller } = this;
    const setup = readSetup(this.#parts.element);
    const isPuzzle = this.#mode === 'puzzle';
    controller.newGame(isPuzzle ? { ...setup, seats: undefined, clock: null } : setup);
    if (isPuzzle) controller.seats = controller.seats.map(() => PERSON);
    this.#readPly();
    this.#opened();
  }

  #opened() {
    const { position, turn } = this.controller.view;
    this.#opening = { position, turn };
    this.persisted.replaced = null;
    this.extras.end('puzzle');
  }

  #readMode() {
    const { element, notices } = this.#parts;
    notices.check('mode', () => {
      this.#mode = readChoice(element, 'mode', MODES);
      this.controller.mode = RULES_OF[this.#mode];
    });
  }

  #readLook() {
    const { element, notices } = this.#parts;
    const players = this.controller.seats.map((_, index) => String(index + 1));
    const solver = this.#mode === 'puzzle' && !read(element, 'orientation') && this.#opening.turn;
    notices.check('theme', () => (this.#theme = readChoice(element, 'theme', THEMES)));
    notices.check('move-list', () => (this.#moveList = readChoice(element, 'move-list', MOVE_LISTS)));
    notices.check('orientation', () => {
      this.#orientation = solver || Number(readChoice(element, 'orientation', players));
    });
  }

  #readSetup() {
    this.#parts.notices.check('setup', () => this.#newGame());
  }

  #readPly() {
    const { element, notices } = this.#parts;
    notices.check('start-ply', () => {
      const ply = readPly(element) ?? (this.#mode === 'replay' ? 0 : Infinity);
      if (this.controller.mode !== 'play') this.controller.goTo(ply);
    });
  }

  #readSeats() {
    const { element, notices } = this.#parts;
    notices.check('seats', () => {
      const codes = read(element, 'seats');
      const seats = codes ? parseSeats(codes) : DEFAULT_SEATS;
      if (seats.length === this.controller.seats.length && !notices.has('setup')) this.controller.seats = seats;
      else this.#readSetup();
    });
  }

  #readPersist() {
    const { persisted } = this;
    const hadKey = persisted.hasKey;
    // The game on the board belongs to the old key.
    if (!persisted.open(this.#key) && hadKey && persisted.hasKey) this.#readSetup();
  }
}
