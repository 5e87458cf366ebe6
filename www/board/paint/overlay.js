/** Drawings that a caller lays over the position: tints, routes, arrows, ghost fences and labels. */

import { css, inkOn, parseColour, shadow } from '../colour.js';
import { overlaps } from '../damage.js';
import { distance, isFence } from '../grid.js';
import { fencePose } from '../pieces.js';
import { boxAround, fill, polyline, rounded, stroke, TURN, write } from './canvas.js';
import { paintGhostFence } from './fence.js';
import { tint } from './marks.js';

/** @typedef {import('../stage.js').Stage} Stage */
/** @typedef {import('../types.js').Box} Box */
/** @typedef {(pen: import('./canvas.js').Pen, stage: Stage, overlay: import('../types.js').Overlay) => void} Painter */

const ADVICE = [126, 226, 132];

/** @type {(stage: Stage, ink: import('../types.js').Ink) => import('../colour.js').Colour} */
const colourOf = ({ palette }, { player = 0, colour }) =>
  colour ? parseColour(colour) : (palette.players[player - 1] ?? ADVICE);

/**
 * The part that lies under the pieces.
 * @type {Painter}
 */
export function paintUnderlay(pen, stage, { squares = [], routes = [] }) {
  const { grid } = stage;
  for (const square of squares) {
    tint(pen, grid.pointOf(square.at), css(colourOf(stage, square), 0, 0.55 * (square.weight ?? 1)));
  }
  routes.forEach((route, index) => {
    // Routes often share squares, so each keeps to a lane.
    const lane = (index - (routes.length - 1) / 2) * 0.16;
    polyline(
      pen, route.squares.map((square) => grid.pointOf(square)).map(({ x, y }) => ({ x: x + lane, y: y + lane })),
    );
    pen.save();
    pen.globalAlpha = route.weight ?? 1;
    pen.setLineDash([0.001, 0.199]);
    stroke(pen, shadow(0.5), 0.135);
    stroke(pen, css(colourOf(stage, route), 0.15), 0.1);
    pen.restore();
  });
}

/**
 * The part that lies over the pieces.
 * @type {Painter}
 */
export function paintOverlay(pen, stage, { fences = [], arrows = [], labels = [] }) {
  const { grid } = stage;
  for (const fence of fences) {
    const colour = colourOf(stage, fence);
    // A player's fence is wood with a stripe, or a red player's would look refused.
    const owned = fence.player && !fence.colour;
    const look = owned ? { wood: stage.palette.fence, paint: colour, bright: true } : { wood: colour };
    paintGhostFence(pen, fencePose(grid, fence.move), look, 0.85 * (fence.weight ?? 1));
  }
  for (const arrow of arrows) {
    const [from, to] = [grid.pointOf(arrow.from), grid.pointOf(arrow.to)];
    const tip = distance(from, to) + 0.1;
    const upper = [
      { x: 0.34, y: -0.07 },
      { x: tip - 0.36, y: -0.07 },
      { x: tip - 0.36, y: -0.22 },
    ];
    pen.save();
    pen.translate(from.x, from.y);
    pen.rotate(Math.atan2(to.y - from.y, to.x - from.x));
    pen.globalAlpha = 0.92 * (arrow.weight ?? 1);
    polyline(pen, [...upper, { x: tip, y: 0 }, ...upper.map(({ x, y }) => ({ x, y: -y })).reverse()]);
    pen.closePath();
    stroke(pen, shadow(0.5), 0.05);
    fill(pen, css(colourOf(stage, arrow)));
    pen.restore();
  }
  /** @type {Box[]} What a label must keep clear of: the pawns, and the labels that are more important. */
  const taken = stage.view.players.flatMap(({ pawn }) => {
    const base = pawn && grid.pointOf(pawn);
    return base ? boxAround({ x: base.x, y: base.y - 0.2 }, 0.6, 1.02) : [];
  });
  const size = Math.max(0.26, 11 / stage.layout.pitch);
  for (const label of [...labels].reverse()) {
    const { x, y } = grid.pointOf(label.at);
    // The label of an arrow's square stands clear of the arrow's head.
    const tail = arrows.find(({ to }) => to === label.at)?.from;
    const lift = isFence(label.at) ? 0.16 : tail ? (grid.pointOf(tail).y < y ? -0.3 : 0.34) : 0;
    const wanted = boxAround({ x, y: y - lift }, size * Math.max(1.5, 0.8 + label.text.length * 0.62), size * 1.5);
    const box = freePlace(wanted, taken, grid.size / 2 + stage.layout.rim);
    const colour = colourOf(stage, label);
    taken.push(box);
    pen.globalAlpha = label.weight ?? 1;
    rounded(pen, box, size * 0.75);
    stroke(pen, shadow(0.55), 0.05);
    fill(pen, css(colour));
    write(pen, label.text, { x: box.x + box.width / 2, y: box.y + box.height / 2 }, size, inkOn(colour));
    pen.globalAlpha = 1;
  }
}

/**
 * The nearest place for a box that is clear of some others, and within so far of the board's centre.
 * @type {(wanted: Box, taken: Box[], edge: number) => Box}
 */
export function freePlace(wanted, taken, edge) {
  for (let radius = 0; radius < 3; radius += 0.08) {
    for (let step = 0; step < 12; step++) {
      const angle = (TURN * step) / 12;
      const box = { ...wanted, x: wanted.x + radius * Math.sin(angle), y: wanted.y - radius * Math.cos(angle) };
      const isInside = Math.max(-box.x, -box.y, box.x + box.width, box.y + box.height) <= edge;
      if (isInside && !taken.some((other) => overlaps(other, box))) return box;
    }
  }
  return wanted;
}
