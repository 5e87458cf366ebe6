/** A still picture of a position, drawn by the real board. */

import { Board } from '../board/board.js';

/**
 * @param {import('../page/page.js').Page} page
 * @param {import('../board/types.js').View} view
 * @param {object} options
 * @param {AbortSignal} options.signal frees the picture
 * @param {boolean} [options.junior]
 * @param {boolean} [options.targets] lights the squares that the pawn can reach
 * @param {boolean} [options.decorative] hides it from screen readers
 * @param {import('../board/types.js').Overlay} [options.overlay]
 */
export function diagram(page, view, { signal, junior = false, targets = false, decorative = false, overlay = {} }) {
  const board = new Board({ still: true });
  board.show({ view, t: page.t, theme: page.boardTheme(junior), targets });
  board.overlay = overlay;
  board.element.className = 'diagram';
  if (decorative) board.element.setAttribute('aria-hidden', 'true');
  signal.addEventListener('abort', () => board.dispose());
  return board.element;
}
