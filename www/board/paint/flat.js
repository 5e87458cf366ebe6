/** The board in strong lines and plain colours. Shapes tell the players apart, so it reads in black and white too. */

import { css, inkOn } from '../colour.js';
import { boxInUnits } from '../layout.js';
import { FENCE_LENGTH } from '../pieces.js';
import { boxAround, emblem, fill, rounded, stroke, write } from './canvas.js';
import { tileFace } from './tiles.js';

/** @import { Pen } from './canvas.js' */
/** @import { Stage } from '../stage.js' */

const INK = '#000';

/** @type {(pen: Pen, stage: Stage) => void} */
export function paintFlatBoard(pen, { grid: { size, reach }, layout, palette }) {
  const boxes = layout.trays.map(({ box }) => boxInUnits(layout, box));
  for (const box of [boxAround({ x: 0, y: 0 }, layout.span / layout.pitch), ...boxes]) {
    rounded(pen, box, 0.12);
    fill(pen, css(palette.frame));
    stroke(pen, INK, 0.04);
  }
  for (let index = 0; index < size * size; index++) {
    rounded(pen, tileFace({ x: (index % size) - reach, y: Math.floor(index / size) - reach }), 0.04);
    fill(pen, css(palette.tile));
    stroke(pen, '#555', 0.028);
  }
}

/**
 * @type {(pen: Pen, stage: Stage, piece: import('../pieces.js').Piece, colour?: import('../colour.js').Colour) => void}
 */
export function paintFlatPiece(pen, { view, palette }, { kind, player, pose }, colour = palette.fence) {
  const paint = palette.players[(player ?? 0) - 1];
  pen.save();
  pen.translate(pose.x, pose.y - 0.02);
  pen.scale(pose.scale, pose.scale);
  if (kind === 'pawn') {
    emblem(pen, view.players[Number(player) - 1].side, { x: 0, y: 0 }, 0.36);
    fill(pen, css(paint));
    stroke(pen, INK, 0.05);
    write(pen, String(player), { x: 0, y: 0.03 }, 0.3, inkOn(paint));
  } else {
    pen.rotate(pose.angle);
    rounded(pen, boxAround({ x: 0, y: 0 }, FENCE_LENGTH + 0.04, 0.22), 0.05);
    fill(pen, css(colour));
    rounded(pen, boxAround({ x: 0, y: 0 }, 0.4, 0.1), 0.03);
    if (paint) fill(pen, css(paint, 0.15));
  }
  pen.restore();
}
