/** A hand over the board that acts out a move again and again, for someone who has not read how. */

import { isFence } from '../board/grid.js';
import { h, icon } from '../ui/view.js';

export const HAND_STYLES = new URL('./pointing-hand.css', import.meta.url);
const HAND =
  'M8 13V3.5a1.5 1.5 0 0 1 3 0V9a1.5 1.5 0 0 1 3 .5a1.5 1.5 0 0 1 3 .8a1.5 1.5 0 0 1 3 .7v5c0 4-2 6-6 6-4 0-5-1-7-4l-3-4c-1-2 1.5-3 2.5-1.5L8 14.5z';

/**
 * @param {import('../page/page.js').Page} page
 * @param {import('../page/app-board.js').AppBoard} appBoard
 * @param {string} move of the player whose turn it is
 */
export function pointingHand(page, { board, controller, element }, move) {
  const { players, turn } = controller.view;
  const to = board.pointOf(move);
  const from = isFence(move) ? board.rackPoint(turn) : board.pointOf(players[turn - 1].pawn ?? '');
  // The board may be turned so that its rows run up the screen.
  const isSideways = Math.abs((board.pointOf('a1')?.x ?? 0) - (board.pointOf('b1')?.x ?? 0)) < 1;
  /** @type {(hand: Element, signal: AbortSignal) => void} */
  function made(_, signal) {
    const resizes = new ResizeObserver(() => page.redraw());
    resizes.observe(element);
    signal.addEventListener('abort', () => resizes.disconnect());
  }
  const props = {
    class: ['pointing-hand', isFence(move) && 'carrying', move.endsWith(isSideways ? 'h' : 'v') && 'upright'],
    style: { '--from': `${from?.x}px ${from?.y}px`, '--to': `${to?.x}px ${to?.y}px` },
  };
  return h('div', { ...props, hidden: !from || !to, made }, icon(HAND));
}
