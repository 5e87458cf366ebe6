import { Board, BOARD_STYLES } from '../board/board.js';
import { adoptStyles } from '../ui/styles.js';
import { create } from '../ui/view.js';

/**
 * A board with no game behind it, for setting things up or trying them out.
 * @param {import('./page.js').Page} page
 * @param {{ junior: boolean, signal: AbortSignal } & ConstructorParameters<typeof Board>[0]} options
 */
export function bareBoard(page, { junior, signal, ...options }) {
  const board = new Board(options);
  const element = create('div', { class: 'bare-board' });
  const root = element.attachShadow({ mode: 'open', delegatesFocus: true });
  adoptStyles(root, BOARD_STYLES);
  board.element.style.height = '100%';
  root.append(board.element);
  board.resume();
  page.watch(() => {
    board.muted = !page.settings.sound;
    board.confirms = page.settings.confirmMoves;
    board.show({ t: page.t, theme: page.boardTheme(junior) });
  }, signal);
  signal.addEventListener('abort', () => board.dispose());
  return { board, element };
}
