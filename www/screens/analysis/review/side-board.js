/** A board and a panel that cover the analysis for a while, so that nothing played there enters the record. */

import { bareBoard } from '../../../page/bare-board.js';
import { h } from '../../../ui/dom.js';

/** @typedef {{ stage: HTMLElement, panel: HTMLElement, address: () => import('../../../ui/address.js').Address }} Covered */

/**
 * @param {import('../session.js').Analysis} analysis
 * @param {number} ply It starts after so many of the reviewed moves, and the analysis waits after the next one.
 * @param {Covered} screen
 * @param {(move: string) => void} [onMove]
 */
export function sideBoard(analysis, ply, screen, onMove = () => {}) {
  const { page, wasm, navigation, reviewer, controller, junior } = analysis;
  reviewer.goTo(analysis, ply + 1);
  const game = new wasm.Game(controller.startPosition);
  for (const move of reviewer.findings?.moves.slice(0, ply) ?? []) game.explore(move);
  const closing = new AbortController();
  const { signal } = closing;
  const refusal = (/** @type {string} */ move) => game.refusal(move, true);
  const { board, element: stage } = bareBoard(page, { junior, signal, refusal, onMove });
  const panel = h('div', { class: 'subpanel' });
  const opener = document.activeElement;
  const hidden = /** @type {HTMLElement[]} */ ([...screen.stage.children, ...screen.panel.children]);
  /** @param {boolean} open */
  const cover = (open) => {
    analysis.covered = open;
    for (const element of hidden) element.hidden = open;
  };
  cover(true);
  screen.stage.prepend(stage);
  screen.panel.append(panel);
  analysis.signal.addEventListener('abort', () => closing.abort(), { signal });
  signal.addEventListener('abort', () => game.free());
  /** @param {Record<string, string>} more The review's address, with these in place of the present ones. */
  const addressWith = (more = {}) => ({ ...screen.address(), retry: '', why: '', ...more });

  return {
    game,
    board,
    stage,
    panel,
    signal,
    addressWith,
    back: analysis.button('retry.back', () => navigation.back(addressWith()), { signal }),
    close() {
      closing.abort();
      stage.remove();
      panel.remove();
      cover(false);
      (opener instanceof HTMLElement && opener.offsetParent ? opener : analysis.appBoard.element).focus();
    },
  };
}
