import { playerColour } from '../board/theme.js';
import { h } from '../ui/view.js';

/**
 * The shape and colour of the player at a side, as on the board; a plain ring for no one.
 * @param {import('../board/types.js').Side | null} side
 * @param {boolean} [junior]
 */
export const emblem = (side, junior = false, style = {}) =>
  h('i', {
    class: ['emblem', side ?? 'nobody'],
    style: { ...style, '--paint': side && playerColour(junior ? 'junior' : 'light', side) },
  });

/** @type {(side: import('../board/types.js').Side | null, junior?: boolean) => import('../ui/view.js').Tag} */
export const badge = (side, junior) => h('span', { class: 'badge' }, emblem(side, junior));
