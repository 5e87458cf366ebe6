/** Works out everything that drawing and input share about a view in a box of some size. */

import { Grid } from './grid.js';
import { layOut } from './layout.js';

/**
 * @typedef {object} Stage
 * @property {import('./types.js').View} view
 * @property {Grid} grid
 * @property {import('./layout.js').Layout} layout
 * @property {import('./theme.js').Palette} palette
 * @property {boolean} [bare] without the files' letters and the rows' numbers
 * @property {string} key differs whenever the still parts of the picture do
 */

/**
 * @param {import('./types.js').View} view
 * @param {import('./theme.js').Palette} palette
 * @param {{ width: number, height: number, orientation: number, trays: boolean, bare?: boolean }} options
 * @returns {Stage}
 */
export function setStage(view, palette, { width, height, orientation, trays, bare }) {
  const grid = new Grid(view.size, view.players[orientation - 1]?.side);
  const owned = view.players.map(
    ({ fences }, index) => fences + view.fences.filter(({ player }) => player === index + 1).length,
  );
  const request = {
    width,
    height,
    trays,
    size: view.size,
    edges: view.players.map(({ side }) => grid.edgeOf(side)),
    capacity: Math.max(...owned),
    wideRim: palette.junior,
  };
  return { view, grid, layout: layOut(request), palette, bare, key: JSON.stringify([request, palette, bare]) };
}
