/** Finds the parts of a picture that differ from the last, so that a move or a drag repaints little. In board units. */

import { isFence } from './grid.js';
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

/** @type {(before: Drawn, now: Drawn) => Box[] | 'all'} */
export function damage(before, now) {
  const [was, is] = [before.picture, now.picture];
  /** @param {Picture} picture */
  const isBare = ({ overlay }) => !Object.values(overlay).some((drawings) => drawings?.length);
  // An overlay makes way for the pawns, so it may change with them.
  const keepsOverlay = (isBare(was) && isBare(is)) || (was.overlay === is.overlay && was.stage === is.stage);
  if (was.stage.key !== is.stage.key || !keepsOverlay) return 'all';
  const [old, next] = [before, now].map(thingsIn);
  return [...old, ...next].filter(([look]) => !old.has(look) || !next.has(look)).map(([, box]) => box);
}

/**
 * Everything on the backdrop but the overlay: where each thing lies, by a text that changes whenever its look does.
 * @type {(drawn: Drawn) => Map<string, Box>}
 */
function thingsIn({ picture: { stage, intent, refusal, targets }, pieces }) {
  const { turn, players, lastMove, pawnMoves, result } = stage.view;
  const { pawn } = players[turn - 1];
  const things = new Map(
    pieces.map((piece) => [[piece.id, piece.player, piece.mark, ...Object.values(piece.pose)].join(), boundsOf(piece)]),
  );
  /** @type {(place: string | null | undefined, ...look: unknown[]) => void} */
  function mark(place, ...look) {
    if (!place || !stage.grid.has(place)) return;
    things.set([place, ...look].join(), boxAround(stage.grid.pointOf(place), isFence(place) ? 2.8 : 1.2));
  }
  if (lastMove?.from) mark(lastMove.move, 'arrived');
  mark(lastMove?.from, 'left', lastMove?.player);
  if (!result) mark(pawn, 'turn', turn);
  for (const { move, kind } of targets && !refusal?.region ? pawnMoves : []) mark(move, kind, turn, pawn);
  for (const square of refusal?.region ?? []) mark(square, 'sealed');
  for (const aim of [intent.square, intent.fence]) mark(aim, turn, intent.keyboard, !intent.inHand, !refusal);
  return things;
}
