/** A still picture of a position, drawn by the real board. */

import { Board } from '../board/board.js';
import { isJunior, withGame } from '../game/records.js';
import { h } from '../ui/view.js';

/**
 * It is painted once for each text, and shows the end of a record.
 * @param {Pick<import('../page/screen.js').CommonTools, 'page' | 'wasm'>} tools
 * @param {{ text: string, notation?: string }} source
 * @param {object} [options]
 * @param {number} [options.ply]
 * @param {string} [options.name] tells it from another picture of the same text
 * @param {boolean} [options.junior] also where the text does not say so
 * @param {string} [options.theme] in the place of the page's
 * @param {boolean} [options.facing] from the side of the player to move
 * @param {boolean} [options.targets] lights the squares that the pawn can reach
 * @param {boolean} [options.described] to screen readers
 * @param {(game: import('../game/types.js').WasmGame) => import('../board/types.js').Overlay} [options.overlay]
 */
export function diagram(
  { page, wasm }, source, { ply, name, junior, theme, facing, targets = false, described = false, overlay } = {},
) {
  /** @type {(place: HTMLElement, signal: AbortSignal) => void} */
  function made(place, signal) {
    const board = new Board({ still: true });
    withGame(wasm, source, (game) => {
      if (ply !== undefined) game.goTo(ply);
      const view = game.view(false);
      board.show({
        view,
        orientation: facing ? view.turn : 1,
        t: page.t,
        theme: theme ?? page.boardTheme(junior || isJunior(game)),
        targets,
        bare: !described,
      });
      board.overlay = overlay?.(game) ?? {};
    });
    place.append(board.element);
    signal.addEventListener('abort', () => board.dispose());
  }
  return h('div', {
    key: `${source.text} ${source.notation} ${ply} ${name} ${page.settings.theme}`,
    class: 'diagram',
    'aria-hidden': !described,
    made,
  });
}
