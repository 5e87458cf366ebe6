/** A hand over the board that acts out a move again and again, for someone who has not read how. */

import { isFence } from '../board/grid.js';
import { h, icon } from '../ui/dom.js';

export const HAND_STYLES = new URL('./pointing-hand.css', import.meta.url);
const HAND =
  'M8 13V3.5a1.5 1.5 0 0 1 3 0V9a1.5 1.5 0 0 1 3 .5a1.5 1.5 0 0 1 3 .8a1.5 1.5 0 0 1 3 .7v5c0 4-2 6-6 6-4 0-5-1-7-4l-3-4c-1-2 1.5-3 2.5-1.5L8 14.5z';

/**
 * @param {import('../page/app-board.js').AppBoard} appBoard
 * @param {AbortSignal} [signal] takes the hand away for good
 * @returns {(move: string | null) => void} Shows a move of the player whose turn it is, or none.
 */
export function pointingHand({ board, controller, element }, signal) {
  const hand = h('div', { class: 'pointing-hand' }, icon(HAND));
  /** @type {string | null} */
  let shown = null;

  function aim() {
    const { players, turn } = controller.view;
    const to = shown && board.pointOf(shown);
    const from = shown && (isFence(shown) ? board.rackPoint(turn) : board.pointOf(players[turn - 1].pawn ?? ''));
    if (!from || !to || signal?.aborted) return hand.remove();
    for (const [name, { x, y }] of Object.entries({ from, to })) hand.style.setProperty(`--${name}`, `${x}px ${y}px`);
    hand.classList.toggle('carrying', isFence(shown ?? ''));
    hand.classList.toggle('upright', shown?.endsWith(isSideways() ? 'h' : 'v'));
    return hand.isConnected || document.body.append(hand);
  }

  /** Whether the board is turned so that its rows run up the screen. */
  const isSideways = () => Math.abs((board.pointOf('a1')?.x ?? 0) - (board.pointOf('b1')?.x ?? 0)) < 1;

  const resizes = new ResizeObserver(aim);
  resizes.observe(element);
  signal?.addEventListener('abort', () => {
    resizes.disconnect();
    hand.remove();
  });
  return (move) => {
    shown = move;
    aim();
  };
}
