/** A burst of paper from the winning pawn. */

import { css } from '../colour.js';
import { hash } from './wood.js';

export const CONFETTI_TIME = 1500;
const SCRAPS = 70;

/**
 * @param {import('./canvas.js').Pen} pen
 * @param {import('../stage.js').Stage} stage
 * @param {number} time from 0 to 1
 */
export function paintConfetti(pen, { view, grid, palette }, time) {
  const winner = (view.result?.winner ?? 0) - 1;
  const pawn = view.players[winner]?.pawn;
  if (!pawn) return;
  const from = grid.pointOf(pawn);
  const inward = Math.atan2(-from.y, -from.x);
  const spread = 1 - (1 - time) ** 4;
  for (let scrap = 0; scrap < SCRAPS; scrap++) {
    const angle = inward + (hash(scrap, 1) - 0.5) * 3.2;
    const far = (0.08 + hash(scrap, 2) * 0.45) * grid.size * spread;
    pen.save();
    pen.translate(from.x + Math.cos(angle) * far, from.y + Math.sin(angle) * far + time * time * 0.8);
    pen.rotate(scrap + time * 7 * (hash(scrap, 3) - 0.5));
    pen.scale(1, Math.cos(scrap + time * 14));
    pen.fillStyle = css(palette.players[winner], hash(scrap, 4) ** 2, Math.min(1, 4 * (1 - time)));
    pen.fillRect(-0.08, -0.05, 0.16, 0.1);
    pen.restore();
  }
}
