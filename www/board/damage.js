/** Finds the part of a picture that differs from the last, so that a drag repaints little. In board units. */

import { boxAround, RISE } from './paint/canvas.js';

/** @import { Picture } from './paint/frame.js' */
/** @import { Piece, Pose } from './pieces.js' */
/** @import { Box } from './types.js' */
/** @typedef {{ picture: Picture, pieces: Piece[] }} Drawn */

/**
 * All that a piece or its shadow can touch.
 * @type {(piece: { kind: string, pose: Pose }) => Box}
 */
export function boundsOf({ kind, pose: { x, y, z, angle, scale } }) {
  const [across, down] = [Math.cos(angle), Math.sin(angle)].map(Math.abs);
  const [wide, tall] = kind === 'pawn' ? [0.85, 0.92] : [0.55 + 0.75 * across, 0.55 + 0.75 * down];
  return {
    x: x - wide * scale,
    y: y - tall * scale - z * RISE,
    width: 2 * wide * scale + z * 0.25,
    height: 2 * tall * scale + z * (RISE + 0.1),
  };
}

/** @type {(a: Box, b: Box) => boolean} */
export const overlaps = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/**
 * @param {Drawn} before
 * @param {Drawn} now
 * @returns {Box | 'all' | null}
 */
export function damage(before, now) {
  const [was, is] = [before.picture, now.picture];
  /** @param {Picture} picture */
  const region = ({ refusal }) => String(refusal?.region);
  if (
    was.stage !== is.stage ||
    was.targets !== is.targets ||
    was.overlay !== is.overlay ||
    region(was) !== region(is)
  ) {
    return 'all';
  }
  /** @param {Picture} picture */
  const aims = ({ intent: { square, fence, keyboard, pending, inHand }, stage }) => ({
    look: [square, fence, keyboard, pending, !inHand].join(),
    boxes: [square, fence].flatMap((aim) => (aim ? boxAround(stage.grid.pointOf(aim), aim === fence ? 2.8 : 1.2) : [])),
  });
  const boxes = aims(was).look === aims(is).look ? [] : [...aims(was).boxes, ...aims(is).boxes];
  /** @param {Piece} piece */
  const look = ({ id, mark, pose }) => [id, mark, ...Object.values(pose)].join();
  for (const [these, those] of [
    [before, now],
    [now, before],
  ]) {
    const same = new Set(those.pieces.map(look));
    boxes.push(...these.pieces.filter((piece) => !same.has(look(piece))).map(boundsOf));
  }
  return boxes.length ? boxes.reduce(union) : null;
}

/** @type {(a: Box, b: Box) => Box} */
function union(a, b) {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}
