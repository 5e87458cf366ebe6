import { h } from '../ui/view.js';

/** @import { View } from '../ui/view.js' */

export const TILE_STYLES = new URL('./tile.css', import.meta.url);

/**
 * A button that shows a picture first.
 * @param {{ picture: View, title: View, detail?: View, note?: View, share?: number, kind?: string | false }} content A
 *   `share` from 0 to 1 is drawn as a bar.
 * @param {() => unknown} onclick
 * @param {import('../ui/view.js').Props} [props]
 */
export const tile = ({ picture, title, detail, note, share, kind }, onclick, props) =>
  h('button', { type: 'button', class: ['tile', kind], onclick, ...props },
    h('span', { class: 'picture' }, picture),
    h('span', { class: 'words' },
      h('strong', {}, title),
      detail && h('span', {}, detail),
      share !== undefined && h('i', { class: 'meter', style: { '--share': `${100 * share}%` } }),
      note && h('small', {}, note),
    ),
  );

/** @type {(kind: string, ...tiles: View[]) => View} */
export const tiles = (kind, ...all) => h('div', { class: ['tiles', kind] }, all);
