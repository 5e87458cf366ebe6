import { QuoridorGame } from '../element/element.js';
import { Host } from '../element/host.js';
import { labelsOf } from '../game/players.js';
import { keepAwake } from '../ui/wake-lock.js';
import { drawnOn } from '../views/drawings.js';
import { together } from '../views/marks.js';
import { portrait } from '../views/portrait.js';

/** @import { Controller } from '../game/controller.js' */
/** @import { Page } from './page.js' */

/** What the app hands a `<quoridor-game>`: one of its matches, shown in the page's words and by its settings. */
export class AppBoard extends Host {
  /** @type {{ seats: import('../game/seats.js').Seat[], names: string[] } | null} Who played a game that is studied. */
  playedBy = null;
  /**
   * How each character takes what has just happened, by player.
   * @type {Map<number, { mood: 'glad' | 'sad', saying: string }>}
   */
  reactions = new Map();
  /** @type {string | null} The legal fence that is being aimed. */
  previewed = null;
  /** @type {() => import('../board/types.js').Overlay} What a screen adds to the record's own drawings. */
  overlay = () => ({});
  #page;
  /** What the board was last given. */
  #given = { t: /** @type {unknown} */ (null), overlay: '{}' };

  /**
   * A board of its own for a screen, so that nothing done there can touch the game in play.
   * @type {(page: Page, controller: Controller, signal: AbortSignal) => Promise<AppBoard>}
   */
  static open(page, controller, signal) {
    return new Promise((resolve, reject) => {
      const element = new QuoridorGame((parts) => {
        const made = new AppBoard(parts, controller, page, signal);
        element.ready.then(() => resolve(made));
        return made;
      });
      element.ready.catch(reject);
    });
  }

  /**
   * @param {import('../element/host.js').ElementParts} parts
   * @param {Controller} controller
   * @param {Page} page
   * @param {AbortSignal} [signal]
   */
  constructor(parts, controller, page, signal) {
    super(parts, controller);
    this.#page = page;
    for (const type of ['change', 'pause']) this.on(type, () => page.redraw());
    // The next game may have fewer players to face.
    this.on('replace', () => controller.seats[this.orientation - 1] || this.turnTo(1));
    this.board.addEventListener('preview', (event) => {
      this.previewed = Object(event).detail.move;
      page.redraw();
    });
    page.addEventListener('change', () => this.#followPage(), { signal });
    signal?.addEventListener('abort', () => keepAwake(this, false));
  }

  /** @returns {{ seats: import('../game/seats.js').Seat[], names: string[] }} */
  get players() {
    const { controller, playedBy } = this;
    return playedBy?.seats.length === controller.seats.length ? playedBy : controller;
  }

  /** What the page calls each of them. */
  get names() {
    return labelsOf(this.#page.t, this.players);
  }

  get junior() {
    return this.controller.edition === 'junior';
  }

  /** The fence that is being aimed. The board tells of a preview's end only after the game has changed. */
  get supposed() {
    return this.controller.view.fenceMoves.find((move) => move === this.previewed);
  }

  /** @param {number} player Puts their side at the bottom. One past the last is the first again. */
  turnTo(player) {
    this.element.setAttribute('orientation', String(this.controller.seats[player - 1] ? player : 1));
  }

  /**
   * @protected
   * @param {unknown} error
   */
  tell(error) {
    this.#page.report(error);
    this.parts.notices.tellPage(error);
  }

  /** @protected */
  scene() {
    const bare = this.junior && this.controller.mode === 'play';
    const presences = this.players.seats.map(({ level }, index) =>
      level ? { face: portrait(level), ...this.reactions.get(index + 1) } : null,
    );
    const notes = presences.map((_, index) =>
      this.controller.status.leaving.includes(index + 1) ? this.#page.t('leaving') : '',
    );
    // The panel says who has won.
    return { ...super.scene(), t: this.#page.t, names: this.names, bare, presences, notes, banner: null };
  }

  #followPage() {
    const { board, element } = this;
    const { t, settings } = this.#page;
    keepAwake(this, element.isConnected && Boolean(this.controller.clocks?.running));
    element.toggleAttribute('data-crowd', this.controller.seats.length > 2);
    board.muted = !settings.sound;
    board.confirms = settings.confirmMoves;
    const theme = this.#page.boardTheme(this.junior);
    if (theme !== this.theme) element.setAttribute('theme', theme);
    if (t !== this.#given.t) this.show();
    const overlay = together(this.overlay(), drawnOn(this.controller));
    const text = JSON.stringify(overlay);
    if (text !== this.#given.overlay) board.overlay = overlay;
    this.#given = { t, overlay: text };
  }
}
