/** The raised tiles, laid like parquet from a dozen different ones. */

import { css, shadow } from '../colour.js';
import { TILE } from '../grid.js';
import { blank, blend, boxAround, fill, grown, rounded, scaleOf } from './canvas.js';
import { paintBevel } from './slab.js';
import { grain, hash } from './wood.js';

/** @import { Pen } from './canvas.js' */

export const TILE_RADIUS = 0.085;
const DEPTH = 0.065;
const KINDS = 12;

/**
 * The top face of the tile at a point.
 * @param {import('../types.js').Point} at
 */
export const tileFace = ({ x, y }) => boxAround({ x, y: y - 0.02 }, TILE, TILE - 0.03);

/** @type {(pen: Pen, stage: import('../stage.js').Stage) => void} */
export function paintTiles(pen, { grid: { size, reach }, palette }) {
  const pixels = scaleOf(pen);
  const toPixels = pen.getTransform();
  /** @type {HTMLCanvasElement[]} */
  const kinds = [];
  pen.save();
  pen.resetTransform();
  for (let index = 0; index < size * size; index++) {
    const kind = 2 * Math.floor((hash(index, 3) * KINDS) / 2) + (index % 2);
    kinds[kind] ??= paintTile(palette, kind, pixels);
    const { x, y } = toPixels.transformPoint({
      x: (index % size) - reach - 0.5,
      y: Math.floor(index / size) - reach - 0.5,
    });
    // On whole pixels a tile is copied, not resampled: quick, and sharp.
    pen.drawImage(kinds[kind], Math.round(x), Math.round(y));
  }
  pen.restore();
}

/** @type {(palette: import('../theme.js').Palette, kind: number, pixels: number) => HTMLCanvasElement} */
function paintTile({ tile, junior }, kind, pixels) {
  const pen = blank(pixels, pixels * 1.04);
  pen.scale(pixels, pixels);
  const face = tileFace({ x: 0.5, y: 0.5 });
  const block = { ...face, height: face.height + DEPTH };
  for (const spread of [0.05, 0.03, 0.01]) {
    rounded(pen, grown({ ...block, x: block.x + 0.025 }, spread), TILE_RADIUS + spread, 0.035);
    fill(pen, shadow(0.3));
  }
  rounded(pen, block, TILE_RADIUS);
  fill(pen, css(tile, -0.45));

  const light = (hash(kind, 7) - 0.5) * 0.08 + (kind % 2 ? -0.035 : 0.015);
  rounded(pen, face, TILE_RADIUS);
  const lit = pen.createLinearGradient(face.x, face.y, face.x + TILE * 0.6, face.y + TILE);
  fill(pen, blend(lit, css(tile, light + 0.06), css(tile, light - 0.07)));
  grain(pen, { seed: kind, strength: junior ? 0.3 : 0.66, degrees: (kind % 2) * 90 + hash(kind, 8) * 10 - 5 });
  paintBevel(pen, face, TILE_RADIUS, 0.022, 0.36);
  return pen.canvas;
}
