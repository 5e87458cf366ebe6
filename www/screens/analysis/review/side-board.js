/** A board and a panel that cover the analysis for a while, so that nothing played there enters the record. */

import { bareBoard } from '../../../page/bare-board.js';
import { button } from '../../../ui/controls.js';

/**
 * @typedef {{ stage: HTMLElement, address: () => import('../../../ui/address.js').Address, signal: AbortSignal }} Cover
 *   Its signal uncovers the analysis again.
 */

/**
 * @param {import('../session.js').Analysis} analysis
 * @param {number} ply It starts after so many of the reviewed moves, and the analysis waits after the next one.
 * @param {Cover} cover
 * @param {(move: string) => void} [onMove]
 */
export function sideBoard(analysis, ply, { stage, address, signal }, onMove = () => {}) {
  const { page, wasm, navigation, reviewer, appBoard, controller, junior } = analysis;
  reviewer.goTo(analysis, ply + 1);
  const game = new wasm.Game(controller.startPosition);
  for (const move of reviewer.findings?.moves.slice(0, ply) ?? []) game.explore(move);
  const { board, element } = bareBoard(page, { junior, signal, refusal: (move) => game.refusal(move, true), onMove });
  appBoard.element.hidden = true;
  stage.prepend(element);
  signal.addEventListener('abort', () => {
    element.remove();
    game.free();
    appBoard.element.hidden = false;
    appBoard.element.focus();
  });
  /** @param {Record<string, string>} more The review's address, with these in place of the present ones. */
  const addressWith = (more = {}) => ({ ...address(), retry: '', why: '', ...more });
  /** @param {boolean} focus */
  const backButton = (focus) => button(page.t('retry.back'), () => navigation.back(addressWith()), { focus });
  return { game, board, element, addressWith, backButton };
}
