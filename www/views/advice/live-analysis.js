/** The engine's running opinion of a board: a bar, the best lines, and their first moves drawn in place. */

import { h, setText } from '../../ui/dom.js';
import { playerColour } from '../../board/theme.js';
import { ChanceBar } from './chance-bar.js';
import { drawChoices, drawLine } from './drawing.js';
import { figureOf, scoreOf } from './score.js';
import { LINES, RunningSearch } from './running-search.js';

/** @import { Overlay } from '../../board/types.js' */
/** @import { Line } from '../../engine/protocol.js' */
/**
 * @typedef {object} Setting
 * @property {import('../../i18n/translate.js').Translate} t
 * @property {string} theme
 * @property {() => string[]} [inks] the colour of text on each player's paint, where a host may have changed that
 * @property {boolean} wanted whether the engine should think
 */

export const LIVE_ANALYSIS_STYLES = new URL('./live-analysis.css', import.meta.url);
const MOVES_LISTED = 10;

export class LiveAnalysis {
  #chances = new ChanceBar();
  bar = this.#chances.element;
  /** Stands for the bar on a small board for three or four, where the engine has no chances to give. */
  note = h('p', { class: 'no-chance' });
  #rows = Array.from({ length: LINES }, (_, rank) => this.#row(rank));
  list = h('div', { class: 'best-lines', role: 'group' }, ...this.#rows);
  #controller;
  #draw;
  #onFault;
  #search;
  /** @type {Setting | null} */
  #setting = null;
  /** The rank of the line that is pointed at, and so drawn in full. */
  #pointed = -1;

  /**
   * @param {import('../../game/controller.js').Controller} controller
   * @param {{ draw: (overlay: Overlay) => void, onFault: (error: unknown) => void }} to
   */
  constructor(controller, { draw, onFault }) {
    this.#controller = controller;
    this.#draw = draw;
    this.#onFault = onFault;
    this.#search = new RunningSearch({ changed: () => this.#render(), onFault });
  }

  /** @param {Setting} setting To be called whenever it or the game has changed. */
  show(setting) {
    this.#setting = setting;
    const { startPosition, history, view, legalMoves } = this.#controller;
    const thinks = setting.wanted && legalMoves.length > 0;
    this.#search.follow(thinks ? { position: startPosition, moves: history.slice(0, view.ply) } : null);
    this.#render();
  }

  dispose() {
    this.#search.dispose();
  }

  /** @param {number} rank */
  #row(rank) {
    const row = h('button', { type: 'button' }, h('b'), ' ', h('strong'), ' ', h('span'));
    /** @param {boolean} pointed */
    const point = (pointed) => {
      this.#pointed = pointed ? rank : -1;
      this.#render();
    };
    row.addEventListener('click', () => {
      const move = this.#search.lines[rank]?.moves[0];
      try {
        if (move) this.#controller.play(move);
      } catch (error) {
        this.#onFault(error);
      }
    });
    row.addEventListener('pointerenter', ({ pointerType }) => point(pointerType === 'mouse'));
    row.addEventListener('focus', () => row.matches(':focus-visible') && point(true));
    for (const type of ['pointerleave', 'blur']) row.addEventListener(type, () => point(false));
    return row;
  }

  #render() {
    if (!this.#setting) return;
    const { t, theme } = this.#setting;
    const { view } = this.#controller;
    const { lines, state } = this.#search;
    // A host's own colour for a player wins, as it does on the board.
    const paints = view.players.map(
      ({ side }, index) => `var(--quoridor-player-${index + 1}, ${playerColour(theme, side)})`,
    );
    this.list.style.setProperty('--paint', paints[view.turn - 1]);
    const inks = this.#setting.inks?.() ?? [];
    this.list.style.setProperty('--figure', inks[view.turn - 1] ?? null);
    const players = paints.map((paint, index) => ({ paint, ink: inks[index] }));
    this.#showBar(t, players, lines[0]);
    this.list.setAttribute('aria-label', t('lines'));
    this.list.dataset.state = state;
    this.#rows.forEach((row, rank) => {
      const line = lines.at(rank);
      const [first = '', ...rest] = line?.moves.slice(0, MOVES_LISTED) ?? [];
      const texts = [line ? scoreOf(t, line, view) : '', first, rest.join(' ')];
      texts.forEach((text, index) => setText(/** @type {HTMLElement} */ (row.children[index]), text));
      // An empty row stays, so that neither the layout nor the focus jumps between two positions.
      row.setAttribute('aria-disabled', String(!line));
      if (line) row.removeAttribute('aria-label');
      else row.setAttribute('aria-label', t(state === 'thinking' ? 'lines.thinking' : 'lines.none'));
    });
    const pointed = lines[this.#pointed];
    const choices = lines.map((line) => ({ move: line.moves[0], text: figureOf(t, line, view) }));
    this.#draw(pointed ? drawLine(view, pointed.moves) : drawChoices(view, choices));
  }

  /** @type {(t: Setting['t'], players: { paint: string, ink?: string }[], best: Line | undefined) => void} */
  #showBar(t, players, best) {
    const { view, names, legalMoves } = this.#controller;
    const winner = legalMoves.length === 0 ? view.result?.winner : null;
    const chances = winner ? players.map((_, index) => Number(index + 1 === winner)) : best?.chances;
    if (chances) this.bar.hidden = chances.length === 0;
    this.note.hidden = !this.bar.hidden;
    setText(this.note, t('chance.none'));
    const named = players.map((player, index) => ({
      ...player,
      name: names[index] || t('player', { number: index + 1 }),
    }));
    this.#chances.show(t, named, chances?.length ? chances : null, this.#search.state === 'thinking');
  }
}
