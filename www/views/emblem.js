import { playerColour } from '../board/theme.js';
import { h } from '../ui/dom.js';

/**
 * The shape and colour of the player at a side, as on the board; a plain ring for no one.
 * @param {import('../board/types.js').Side | null} side
 * @param {boolean} [junior]
 */
export function emblem(side, junior = false) {
  const element = h('i', { class: `emblem ${side ?? 'nobody'}` });
  if (side) element.style.setProperty('--paint', playerColour(junior ? 'junior' : 'light', side));
  return element;
}
