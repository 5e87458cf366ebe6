/** The two areas that a screen fills: the stage for its board, and the side for its panel. A page has only the side. */

/** @import { Screen } from '../page/screen.js' */

export class Frame {
  stage = /** @type {HTMLElement} */ (document.querySelector('.stage'));
  #side = /** @type {HTMLElement} */ (document.querySelector('.side'));
  #page;
  /** The game's own board, which stays in the page and is only ever hidden. */
  #gameBoard;
  /** @type {Screen | null} */
  #shown = null;
  /** How far each page was scrolled when it was left. @type {Map<string, number>} */
  #scrolls = new Map();
  #name = '';
  /** Takes the panel away. */
  #showing = new AbortController();

  /**
   * @param {import('../page/page.js').Page} page
   * @param {HTMLElement} gameBoard
   */
  constructor(page, gameBoard) {
    this.#page = page;
    this.#gameBoard = gameBoard;
    this.stage.replaceChildren(gameBoard);
    page.watch(() => document.documentElement.classList.toggle('junior', this.#shown?.isJunior?.() ?? false));
  }

  /** @param {boolean} busy A screen that is being left takes no more input, or a second press would act on it again. */
  set busy(busy) {
    this.stage.inert = this.#side.inert = busy;
  }

  /** @type {(screen: Screen, name: string) => void} */
  show(screen, name) {
    const before = this.#shown;
    const isGame = screen.board === this.#gameBoard;
    this.#shown = screen;
    this.busy = false;
    if (before?.board !== this.#gameBoard) before?.board?.remove();
    if (screen.board && !isGame) this.stage.prepend(screen.board);
    this.#scrolls.set(this.#name, this.#side.scrollTop);
    this.#name = name;
    document.body.classList.toggle('paged', !screen.board);
    this.#gameBoard.hidden = !isGame;
    this.reveal();
    this.#showing.abort();
    const { signal } = (this.#showing = new AbortController());
    screen.start?.();
    this.#page.draw(this.#side, screen.panel, {
      signal,
      heir: () => screen.board ?? this.#side.querySelector('h2') ?? undefined,
    });
    this.#side.scrollTop ||= this.#scrolls.get(name) ?? 0;
    this.#page.redraw();
    if (isGame && before) screen.board?.focus();
  }

  /** Until now the stage is blank, so that nobody sees or plays a game that is about to be replaced. */
  reveal() {
    this.stage.classList.add('ready');
  }
}
