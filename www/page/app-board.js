import { internalsOf } from '../element/internals.js';
import { isJunior } from '../game/records.js';
import { labelsOf } from '../game/players.js';

/** A board in the app: a `<quoridor-game>` without its own controls, which follows the settings. */
export class AppBoard {
  /** @type {{ seats: import('../game/seats.js').Seat[], names: string[] } | null} Who played a game that is studied. */
  playedBy = null;
  #page;
  #signal;

  /**
   * A appBoard of its own for a screen, so that nothing done there can touch the game in play. Two people sit at it.
   * @param {import('./page.js').Page} page
   * @param {AbortSignal} signal
   */
  static async open(page, signal) {
    const element = document.createElement('quoridor-game');
    element.setAttribute('seats', 'human,human');
    await element.ready;
    return new AppBoard(page, element, signal);
  }

  /**
   * @param {import('./page.js').Page} page
   * @param {HTMLElementTagNameMap['quoridor-game']} element one that has loaded
   * @param {AbortSignal} [signal]
   */
  constructor(page, element, signal) {
    const { controller, board, hideControls, hideResult, amendScene } = internalsOf(element);
    this.#page = page;
    this.#signal = signal;
    this.element = element;
    this.controller = controller;
    this.board = board;
    this.hideResult = hideResult;
    hideControls();
    controller.addEventListener('error', (event) => page.report(Object(event).detail), { signal });
    // The next game may have fewer players to face.
    controller.addEventListener('beforereplace', () => this.orientation > 2 && this.turnTo(1), { signal });
    let t = page.t;
    const speak = () => amendScene(() => ({ t, names: this.names, bare: this.junior && controller.mode === 'play' }));
    speak();
    page.watch(() => {
      if (t === page.t) return;
      t = page.t;
      speak();
    }, signal);
    let theme = 'auto';
    this.watch(() => {
      board.muted = !page.settings.sound;
      board.confirms = page.settings.confirmMoves;
      if (theme === page.boardTheme(this.junior)) return;
      element.setAttribute('theme', (theme = page.boardTheme(this.junior)));
      page.refresh();
    });
  }

  /** What the page calls each player. */
  get names() {
    const { controller, playedBy } = this;
    return labelsOf(this.#page.t, playedBy?.seats.length === controller.seats.length ? playedBy : controller);
  }

  get junior() {
    return isJunior(this.controller.study);
  }

  /** The player whose side is at the bottom. */
  get orientation() {
    return Number(this.element.getAttribute('orientation') ?? 1);
  }

  /** @param {number} player One past the last is the first again. */
  turnTo(player) {
    this.element.setAttribute('orientation', String(this.controller.seats[player - 1] ? player : 1));
  }

  /** @param {() => void} show Called now, and after every change of the game, the settings or the language. */
  watch(show, signal = this.#signal) {
    this.controller.addEventListener('change', show, { signal });
    this.#page.watch(show, signal);
  }
}
