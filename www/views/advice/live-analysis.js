/** The engine's running opinion of a board: a bar, the best lines, and their first moves drawn in place. */

import { playerColour } from '../../board/theme.js';
import { h } from '../../ui/view.js';
import { chanceBar } from './chance-bar.js';
import { drawChoices, drawLine } from './drawing.js';
import { LINES, RunningSearch } from './running-search.js';
import { figureOf, scoreOf } from './score.js';

/** @import { Translate } from '../../i18n/translate.js' */
/**
 * @typedef {object} Look
 * @property {Translate} t
 * @property {string} theme
 * @property {string[]} [inks] the colour of text on each player's paint, where a host may have changed that
 */

export const LIVE_ANALYSIS_STYLES = new URL('./live-analysis.css', import.meta.url);
const MOVES_LISTED = 10;

export class LiveAnalysis {
  #controller;
  /** The rank of the line that is pointed at, and so drawn in full. */
  #pointed = -1;
  /** The last chances that were known. None on a small board for three or four. @type {number[] | null} */
  #known = null;

  /**
   * @param {import('../../game/controller.js').Controller} controller
   * @param {ConstructorParameters<typeof RunningSearch>[0]} listeners
   */
  constructor(controller, listeners) {
    this.#controller = controller;
    this.search = new RunningSearch(listeners);
  }

  /** @param {boolean} wanted Whether the engine should think. To be called whenever that or the game has changed. */
  follow(wanted) {
    const { startPosition, history, view, legalMoves } = this.#controller;
    const thinks = wanted && legalMoves.length > 0;
    this.search.follow(thinks ? { position: startPosition, moves: history.slice(0, view.ply) } : null);
  }

  /** @param {Translate} t */
  overlay(t) {
    const { view } = this.#controller;
    const { lines } = this.search;
    const choices = lines.map((line) => ({ move: line.moves[0], text: figureOf(t, line, view) }));
    return lines[this.#pointed] ? drawLine(view, lines[this.#pointed].moves) : drawChoices(view, choices);
  }

  /** @param {Look} look */
  bar({ t, theme, inks = [] }) {
    const { view, names, legalMoves } = this.#controller;
    const winner = legalMoves.length === 0 ? view.result?.winner : null;
    const chances = winner ? names.map((_, index) => Number(index + 1 === winner)) : this.search.lines[0]?.chances;
    this.#known = chances ?? this.#known;
    if (this.#known?.length === 0) return h('p', { class: 'no-chance' }, t('chance.none'));
    const players = names.map((name, index) => ({
      name: name || t('player', { number: index + 1 }),
      paint: this.#paint(theme, index),
      ink: inks[index],
    }));
    const thinking = this.search.state === 'thinking';
    return chanceBar(t, players, { chances: chances ?? null, widths: this.#known ?? [], thinking });
  }

  /** @param {Look} look An empty row stays, so that neither the layout nor the focus jumps between two positions. */
  lines({ t, theme, inks = [] }) {
    const { view } = this.#controller;
    const { lines, state } = this.search;
    const rows = Array.from({ length: LINES }, (_, rank) => {
      const line = lines.at(rank);
      const [first, ...rest] = line?.moves.slice(0, MOVES_LISTED) ?? [];
      const point = (/** @type {boolean} */ pointed) => (this.#pointed = pointed ? rank : -1);
      const props = {
        type: 'button',
        'aria-disabled': String(!line),
        'aria-label': !line && t(state === 'thinking' ? 'lines.thinking' : 'lines.none'),
        onclick: () => this.#controller.play(first),
        onpointerenter: (/** @type {PointerEvent} */ { pointerType }) => point(pointerType === 'mouse'),
        onfocus: (/** @type {any} */ { target }) => target.matches(':focus-visible') && point(true),
        onpointerleave: () => point(false),
        onblur: () => point(false),
      };
      const score = line && scoreOf(t, line, view);
      return h('button', props, h('b', {}, score), ' ', h('strong', {}, first), ' ', h('span', {}, rest.join(' ')));
    });
    const style = { '--paint': this.#paint(theme, view.turn - 1), '--figure': inks[view.turn - 1] };
    return h('div', { class: 'best-lines', role: 'group', 'aria-label': t('lines'), 'data-state': state, style }, rows);
  }

  /**
   * A host's own colour for a player wins, as it does on the board.
   * @type {(theme: string, index: number) => string}
   */
  #paint(theme, index) {
    return `var(--quoridor-player-${index + 1}, ${playerColour(theme, this.#controller.view.players[index].side)})`;
  }
}
