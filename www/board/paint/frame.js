/** Puts one whole picture together, from the backdrop up. */

import { fencePose } from '../pieces.js';
import { blank, pictureStore } from './canvas.js';
import { paintConfetti } from './confetti.js';
import { paintFence, paintFenceShadow, paintGhostFence, REFUSED } from './fence.js';
import { paintFlatPiece } from './flat.js';
import { paintCross, paintCursor, paintLastMove, paintRegion, paintTargets, paintTurn } from './marks.js';
import { paintOverlay, paintUnderlay } from './overlay.js';
import { paintPawn, paintPawnShadow } from './pawn.js';
import { paintBackdrop } from './backdrop.js';

/** @typedef {import('./canvas.js').Pen} Pen */
/** @typedef {import('../stage.js').Stage} Stage */
/** @typedef {import('../pieces.js').Piece} Piece */

/**
 * @typedef {object} Picture
 * @property {Stage} stage
 * @property {import('../types.js').Intent} intent
 * @property {import('../types.js').Refusal | null} refusal of the previewed fence
 * @property {boolean} targets
 * @property {import('../types.js').Overlay} overlay
 */

const backdrops = pictureStore(3);

/**
 * The still layer, shared by all boards that look alike.
 * @type {(stage: Stage, width: number, height: number) => HTMLCanvasElement}
 */
export function backdropOf(stage, width, height) {
  return backdrops(`${stage.key} ${width} ${height}`, () => {
    const pen = blank(width, height);
    useBoardUnits(pen, stage);
    paintBackdrop(pen, stage);
    return pen;
  });
}

/** @type {(pen: Pen, stage: Stage) => void} */
function useBoardUnits(pen, { layout }) {
  pen.scale(pen.canvas.width / layout.width, pen.canvas.height / layout.height);
  pen.translate(layout.centre.x, layout.centre.y);
  pen.scale(layout.pitch, layout.pitch);
}

/**
 * Paints all that lies on the backdrop.
 * @param {Pen} pen
 * @param {Picture} picture
 * @param {Piece[]} pieces as they are seen now
 * @param {number} [confetti] how far the burst has got, from 0 to 1
 */
export function paintFrame(pen, { stage, intent, refusal, targets, overlay }, pieces, confetti = 0) {
  const { view, grid, palette, layout } = stage;
  const pixels = Math.ceil((layout.pitch * pen.canvas.width) / layout.width);
  pen.save();
  useBoardUnits(pen, stage);

  paintLastMove(pen, stage);
  if (layout.trays.length) paintTurn(pen, stage);
  if (targets && !refusal?.region) paintTargets(pen, stage, intent.square);
  paintRegion(pen, stage, refusal?.region ?? []);
  paintUnderlay(pen, stage, overlay);
  if (intent.keyboard && intent.square) paintCursor(pen, grid.pointOf(intent.square));

  for (const { kind, pose } of palette.flat ? [] : pieces)
    (kind === 'pawn' ? paintPawnShadow : paintFenceShadow)(pen, pose);
  for (const piece of [...pieces].sort((a, b) => depth(a) - depth(b))) paintPiece(pen, stage, piece, pixels);

  if (intent.fence && !(intent.inHand && layout.trays.length)) {
    // Only a refused fence is coloured all over, since a player's own colour may be red.
    const look = refusal ? { wood: REFUSED } : { wood: palette.fence, paint: palette.players[view.turn - 1] };
    paintGhostFence(pen, fencePose(grid, intent.fence, 0.1), look, intent.keyboard ? 1 : 0.85);
  }
  if (intent.fence && refusal) paintCross(pen, grid.pointOf(intent.fence));
  paintOverlay(pen, stage, overlay);
  if (confetti > 0 && confetti < 1) paintConfetti(pen, stage, confetti);
  pen.restore();
}

/**
 * Far pieces are painted first, and whatever is in the air last.
 * @param {Piece} piece
 */
const depth = ({ pose }) => pose.y - pose.x * 0.001 + (pose.z > 0.15 ? 100 : 0);

/** @type {(pen: Pen, stage: Stage, piece: Piece, pixels: number) => void} */
function paintPiece(pen, stage, piece, pixels) {
  const { view, palette } = stage;
  const { kind, player, pose, mark } = piece;
  const index = (player ?? 0) - 1;
  const colour = palette.players[index];
  if (palette.flat) paintFlatPiece(pen, stage, piece, mark === 'refused' ? REFUSED : undefined);
  else if (kind === 'pawn')
    paintPawn(pen, pose, { side: view.players[index].side, colour, junior: palette.junior }, pixels);
  else if (mark === 'refused') paintFence(pen, pose, { wood: REFUSED });
  else paintFence(pen, pose, { wood: palette.fence, paint: colour, bright: mark === 'bright' });
}
