/**
 * Planks and the hollows cut into them. These are large, so only what shows is painted, and shadows
 * are rings of thin lines: blurring them took longer than all the rest of the board.
 */

import { css, glare, shadow } from '../colour.js';
import { blend, fill, grown, rounded, scaleOf, stroke } from './canvas.js';
import { grain } from './wood.js';

/** @import { Pen } from './canvas.js' */
/** @import { Box } from '../types.js' */

/**
 * A plank with rounded corners, lying on the table, but for the hollow in it.
 * @param {Pen} pen
 * @param {{ top: Box, hollow: Box, thickness: number, span: number }} shape `span` is the board's, for scale
 * @param {import('../colour.js').Colour} wood
 * @param {number} seed
 */
export function paintSlab(pen, { top, hollow, thickness, span }, wood, seed) {
  const { x, y, width, height } = top;
  const radius = Math.min(span * 0.026, height * 0.2);
  const body = { ...top, height: height + thickness };
  paintFade(
    pen,
    grown({ ...body, x: x + span * 0.003, y: y + span * 0.01 }, -span * 0.012),
    radius / 2,
    span * 0.034,
    0.55,
  );
  paintFade(pen, grown({ ...body, y: y + span * 0.002 }, -span * 0.003), radius, span * 0.008, 0.7);

  const front = { x, y: y + height - 2 * radius, width, height: 2 * radius + thickness };
  rounded(pen, front, radius);
  const falling = pen.createLinearGradient(0, y + height - radius, 0, y + body.height);
  fill(pen, blend(falling, css(wood, -0.2), css(wood, -0.28), css(wood, -0.55)));
  grain(pen, { seed: seed + 9, strength: 0.6 });

  rounded(pen, top, radius);
  // Wound the other way, this leaves a hole.
  const hole = grown(hollow, -Math.min(0.1, hollow.height / 4));
  pen.rect(hole.x + hole.width, hole.y, -hole.width, hole.height);
  const lit = pen.createLinearGradient(x, y, x + width * 0.6, y + height);
  fill(pen, blend(lit, css(wood, 0.06), css(wood), css(wood, -0.1)));
  grain(pen, { seed, strength: 0.75, breadth: span * 0.42 });
  paintBevel(pen, top, radius, span * 0.003, 0.34);
}

/** @type {(pen: Pen, box: Box, radius: number, floor: string) => void} */
export function paintWell(pen, box, radius, floor) {
  rounded(pen, box, radius, 0.008);
  stroke(pen, glare(0.16), 0.02);
  rounded(pen, box, radius);
  fill(pen, floor);
  paintFade(pen, box, radius, -Math.min(0.13, box.height / 5), 0.55);
}

/**
 * A shadow that dies away from a box's edge: outward, or inward if its breadth is negative.
 * @type {(pen: Pen, box: Box, radius: number, breadth: number, depth: number) => void}
 */
function paintFade(pen, box, radius, breadth, depth) {
  const rings = Math.min(16, Math.ceil((Math.abs(breadth) * scaleOf(pen)) / 1.5));
  for (let ring = 0.5; ring < rings; ring++) {
    const share = ring / rings;
    rounded(pen, grown(box, breadth * share), Math.max(0, radius + breadth * share));
    stroke(pen, shadow(depth * (1 - share) ** 2), Math.abs(breadth) / rings);
  }
}

/**
 * The light that a rounded edge catches.
 * @type {(pen: Pen, box: Box, radius: number, width: number, strength: number) => void}
 */
export function paintBevel(pen, box, radius, width, strength) {
  rounded(pen, grown(box, -width / 2), radius);
  const lit = pen.createLinearGradient(box.x, box.y, box.x + box.width * 0.5, box.y + box.height * 1.1);
  stroke(pen, blend(lit, glare(strength), glare(strength * 0.25), glare(strength * 0.4)), width);
}
