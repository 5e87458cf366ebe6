/**
 * An element that stands alone in someone's page: its game comes from its attributes, and it has its own bar and saves.
 */

import { Controller } from '../game/controller.js';
import { PERSON } from '../game/seats.js';
import { setText } from '../ui/dom.js';
import { create, mount } from '../ui/view.js';
import { MOVE_LISTS, read, readChoice, readSetup, SETUP_ATTRIBUTES } from './attributes.js';
import { controls } from './controls.js';
import { Extras } from './extras/extras.js';
import { Host } from './host.js';
import { PersistedGame } from './persisted-game.js';
import { TouchGate } from './touch-gate.js';

export class Embed extends Host {
  /** The position that the attributes, or `load`, last gave. */
  opening = { position: '', turn: 1 };
  bar = create('div', { class: 'controls plaque', role: 'group' });
  #persisted = new PersistedGame(this.controller, (error) => this.report(error));
  #gate = new TouchGate(this.element, this.board.element, () => this.controller.view.position);
  #extras = new Extras(this);
  #drawBar = mount(this.bar, () => controls(this), {
    run: (listener) => {
      listener();
      this.show();
    },
  });
  #moveList = 'auto';
  /** Aborted when the element leaves the page. @type {AbortController | null} */
  #onPage = null;
  /** No clock runs until a person has moved, since a reader may be far from the board. */
  #awaitsReader = true;

  /** @param {import('./host.js').ElementParts} parts */
  constructor(parts) {
    super(parts, new Controller(parts.wasm));
    this.nodes.push(this.bar);
    this.on('replace', () => (this.#awaitsReader = true));
    this.on('move', ({ player }) => {
      if (!this.controller.seats[player - 1].here) return;
      this.#awaitsReader = false;
      this.#persisted.replaced = null;
    });
    this.on('pause', () => this.#holdClocks());
    this.controller.together(() => {
      super.readAttribute('mode');
      this.readSetup();
      this.#readPersist();
      this.readLook();
    });
  }

  get canUndo() {
    return this.controller.canUndo || this.#persisted.replaced !== null;
  }

  start() {
    return this.#extras.loaded;
  }

  beforeUse() {
    this.#persisted.settle();
  }

  newGame() {
    const { controller } = this;
    if (this.parts.notices.has('setup')) return controller.newGame();
    return controller.together(() => {
      this.startFromAttributes();
      if (this.mode === 'replay') controller.goTo(0);
    });
  }

  /** The button, which a reader may press by mistake, and twice. */
  startOver() {
    const { controller } = this;
    const replaced = this.#persisted.replaced ?? (controller.canUndo ? controller.snapshot() : null);
    this.newGame();
    if (replaced?.record !== controller.record) this.#persisted.replaced = replaced;
  }

  undo() {
    const { controller } = this;
    const { replaced } = this.#persisted;
    if (this.#ownGames) return this.newGame();
    this.#persisted.replaced = null;
    return replaced && controller.mode === 'play' ? controller.restore(replaced) : controller.undo();
  }

  /** @type {Host['load']} */
  load(text, notation) {
    this.controller.together(() => {
      super.load(text, notation);
      this.#opened();
    });
  }

  show() {
    super.show();
    const { mode } = this;
    const { t } = this.parts.words;
    this.bar.hidden = this.#hasOwnBar;
    this.bar.setAttribute('aria-label', t('control.label'));
    this.#drawBar();
    setText(this.#gate.invitation, t('hint.tap'));
    const isRead = mode === 'replay' || mode === 'study';
    const wanted = {
      advice: mode === 'analysis',
      autoplay: mode === 'replay',
      diagram: mode === 'diagram',
      drawings: mode === 'replay' && [...this.controller.study.tree.values()].some(({ drawn }) => drawn),
      notes: !this.#hasOwnBar && (this.#moveList === 'auto' ? isRead : this.#moveList === 'show'),
      puzzle: mode === 'puzzle',
      study: mode === 'study',
    };
    this.#extras.show(this.#onPage ? wanted : {});
  }

  resume() {
    this.#onPage = new AbortController();
    this.#gate.watch(this.#onPage.signal);
    this.#persisted.resume();
    super.resume();
    this.#persisted.settle();
    this.show();
  }

  dispose() {
    this.#onPage?.abort();
    this.#onPage = null;
    this.#persisted.dispose();
    this.#extras.show({});
    super.dispose();
  }

  /** @protected */
  changed() {
    // Stopping them is a change too, and is told of in this one's place.
    if (!this.#holdClocks()) super.changed();
  }

  /** @protected */
  scene() {
    return { ...super.scene(), ...(this.#hasOwnBar && { banner: null }) };
  }

  /**
   * @protected
   * @param {string} name
   */
  readAttribute(name) {
    const source = this.#ownGames;
    const isSetup = SETUP_ATTRIBUTES.includes(name) || name === source;
    if (isSetup || name === 'mode') this.#persisted.hold();
    super.readAttribute(name);
    const changesKind = source !== this.#ownGames;
    if (changesKind || name === source) this.readSetup();
    if (changesKind || name === 'persist') this.#readPersist();
    // A key and a set-up that come together are one game, and its save wins whichever was set first.
    else if (isSetup && this.#persisted.switching) this.#persisted.open(this.#key);
  }

  /** @protected */
  startFromAttributes() {
    const { controller } = this;
    const setup = readSetup(this.parts.wasm, this.element);
    super.startFromAttributes(this.#ownGames ? { ...setup, seats: undefined, clock: null } : setup);
    if (this.#ownGames) controller.seats = controller.seats.map(() => PERSON);
    this.#opened();
  }

  /** @protected */
  readLook() {
    const { element } = this;
    super.readLook();
    if (this.#ownGames && !read(element, 'orientation')) this.orientation = this.opening.turn;
    this.parts.notices.check('move-list', () => (this.#moveList = readChoice(element, 'move-list', MOVE_LISTS)));
  }

  get #hasOwnBar() {
    return this.mode === 'diagram' || (this.#ownGames !== '' && this.controller.mode === 'play');
  }

  /** The attribute that holds a puzzle or a study, which puts games on the board by itself. */
  get #ownGames() {
    return this.mode === 'puzzle' ? 'solution' : this.mode === 'study' ? 'study' : '';
  }

  /** Those are always met afresh. */
  get #key() {
    return this.#ownGames ? undefined : read(this.element, 'persist');
  }

  /** Says whether a clock had to be stopped. */
  #holdClocks() {
    const { controller } = this;
    const mustWait = this.#awaitsReader && controller.seats.some(({ here }) => here) && controller.clocks?.running;
    if (mustWait) controller.stopClocks();
    return Boolean(mustWait);
  }

  #opened() {
    const { position, turn } = this.controller.view;
    this.opening = { position, turn };
    this.#persisted.replaced = null;
    this.#extras.end('puzzle');
    this.#extras.end('study');
  }

  #readPersist() {
    const persisted = this.#persisted;
    const hadKey = persisted.hasKey;
    // The game on the board belongs to the old key.
    if (!persisted.open(this.#key) && hadKey && persisted.hasKey) this.readSetup();
  }
}
