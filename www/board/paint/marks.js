/** What is marked on the tiles: the last move, whose turn it is, where the pawn may go, and why not. */

import { css, glare, shadow } from '../colour.js';
import { boxAround, fill, oval, polyline, rounded, stroke } from './canvas.js';
import { REFUSED } from './fence.js';
import { SQUASH } from './lathe.js';
import { FOOT } from './pawn.js';
import { TILE_RADIUS, tileFace } from './tiles.js';

/** @typedef {import('./canvas.js').Pen} Pen */
/** @typedef {import('../stage.js').Stage} Stage */
/** @typedef {import('../types.js').Point} Point */

/** @type {(pen: Pen, at: Point, style: import('./canvas.js').Style) => void} */
export function tint(pen, at, style) {
  rounded(pen, tileFace(at), TILE_RADIUS);
  fill(pen, style);
}

/**
 * Shines a lamp on a tile. Unlike a tint, this keeps the wood's colour and grain.
 * @type {(pen: Pen, at: Point, strength: number) => void}
 */
function brighten(pen, at, strength) {
  pen.globalCompositeOperation = 'lighter';
  tint(pen, at, css([112, 98, 66], 0, strength));
  pen.globalCompositeOperation = 'source-over';
}

/** @type {(pen: Pen, stage: Stage) => void} */
export function paintLastMove(pen, { view: { lastMove }, grid, palette }) {
  if (!lastMove?.from || !grid.has(lastMove.move)) return;
  const from = grid.pointOf(lastMove.from);
  brighten(pen, from, 0.18);
  brighten(pen, grid.pointOf(lastMove.move), 0.36);
  // The print that the pawn's foot has left.
  oval(pen, from.x, from.y + FOOT / 2, 0.23, 0.23 * SQUASH * 1.2);
  fill(pen, shadow(0.16));
  pen.setLineDash([0.02, 0.075]);
  stroke(pen, css(palette.players[lastMove.player - 1], 0.3), 0.036);
  pen.setLineDash([]);
}

/** @type {(pen: Pen, stage: Stage) => void} */
export function paintTurn(pen, { view, grid, palette }) {
  const { pawn } = view.players[view.turn - 1];
  if (!pawn || view.result) return;
  rounded(pen, tileFace(grid.pointOf(pawn)), TILE_RADIUS);
  stroke(pen, css(palette.players[view.turn - 1], 0.2, 0.95), 0.035);
}

/**
 * A dot is a step, two chevrons in a ring a jump, and one in a diamond a side-step.
 * @type {(pen: Pen, stage: Stage, aimed?: string | null) => void}
 */
export function paintTargets(pen, { view, grid, palette }, aimed) {
  const colour = palette.players[view.turn - 1];
  const { pawn } = view.players[view.turn - 1];
  if (!pawn) return;
  const from = grid.pointOf(pawn);
  for (const { move, kind } of view.pawnMoves) {
    const { x, y } = grid.pointOf(move);
    const strength = move === aimed ? 1.6 : 1;
    brighten(pen, { x, y }, 0.62 * strength);
    if (move === aimed) stroke(pen, css(colour, 0.2), 0.04);
    pen.save();
    pen.translate(x, y - 0.02);
    pen.rotate(Math.atan2(y - from.y, x - from.x));
    if (kind === 'side-step') rounded(pen, boxAround({ x: 0, y: 0 }, 0.38), 0.05);
    else oval(pen, 0, 0, kind === 'jump' ? 0.235 : 0.1 + strength * 0.02);
    stroke(pen, shadow(0.22), 0.085);
    stroke(pen, glare(1), 0.05);
    fill(pen, css(colour, kind === 'step' ? 0 : -0.2));
    for (const tip of kind === 'jump' ? [0.01, 0.14] : kind === 'side-step' ? [0.07] : []) {
      polyline(pen, [{ x: tip - 0.11, y: -0.11 }, { x: tip, y: 0 }, { x: tip - 0.11, y: 0.11 }]);
      stroke(pen, glare(1), 0.05);
    }
    pen.restore();
  }
}

/**
 * Hatches the squares that a fence would close off.
 * @type {(pen: Pen, stage: Stage, region: string[]) => void}
 */
export function paintRegion(pen, { grid }, region) {
  for (const square of region) {
    const { x, y } = grid.pointOf(square);
    tint(pen, { x, y }, css(REFUSED, -0.1, 0.62));
    pen.beginPath();
    for (const offset of [-0.2, 0, 0.2]) {
      const half = 0.28 - Math.abs(offset);
      pen.moveTo(x + offset - half, y + offset + half - 0.02);
      pen.lineTo(x + offset + half, y + offset - half - 0.02);
    }
    stroke(pen, glare(0.3), 0.035);
  }
}

/** @type {(pen: Pen, at: Point) => void} */
export function paintCursor(pen, at) {
  rounded(pen, boxAround(at, 0.92), 0.14);
  stroke(pen, shadow(0.8), 0.11);
  stroke(pen, '#fff', 0.06);
}

/**
 * Crosses out a fence, so that its refusal does not rest on colour alone.
 * @type {(pen: Pen, at: Point) => void}
 */
export function paintCross(pen, { x, y }) {
  oval(pen, x, y - 0.18, 0.17);
  stroke(pen, '#fff', 0.06);
  fill(pen, css(REFUSED, -0.15));
  for (const slope of [-0.065, 0.065]) {
    polyline(pen, [{ x: x - 0.065, y: y - 0.18 - slope }, { x: x + 0.065, y: y - 0.18 + slope }]);
    stroke(pen, '#fff', 0.045);
  }
}
