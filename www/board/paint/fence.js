/** Fences: planks on edge, at any angle and height. */

import { css, glare, shadow } from '../colour.js';
import { FENCE_LENGTH } from '../pieces.js';
import {
  blank,
  blend,
  boxAround,
  fill,
  fillWithShadow,
  pictureStore,
  polyline,
  RISE,
  rounded,
  stroke,
} from './canvas.js';
import { grain } from './wood.js';

/** @typedef {import('./canvas.js').Pen} Pen */
/** @typedef {import('../pieces.js').Pose} Pose */
/** @typedef {import('../colour.js').Colour} Colour */

const BREADTH = 0.17;
const HEIGHT = 0.46;
/** How far the top leans to the right for each unit of height, so that every fence shows a side. */
const LEAN = 0.14;
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

export const REFUSED = [235, 64, 52];

/**
 * @param {Pen} pen
 * @param {Pose} pose
 * @param {object} look
 * @param {Colour} look.wood
 * @param {Colour} [look.paint] its owner's colour
 * @param {boolean} [look.bright] painted along its whole top, not in a band
 */
export function paintFence(pen, { x, y, z, angle, scale }, { wood, paint, bright }) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  pen.save();
  pen.translate(x, y - z * RISE);
  pen.scale(scale, scale);
  /** @type {(along: number, across: number, up: number) => import('../types.js').Point} */
  const point = (along, across, up) => {
    const [u, v] = [(along * FENCE_LENGTH) / 2, (across * BREADTH) / 2];
    return { x: u * cos - v * sin + (up - 0.35) * HEIGHT * LEAN, y: u * sin + v * cos + 0.03 - up * HEIGHT * RISE };
  };
  /** @param {import('../types.js').Point[]} points */
  const trace = (points) => {
    polyline(pen, points);
    pen.closePath();
  };
  // Shade deepens a colour rather than greying it.
  const shaded = wood.map((value, channel) => value * (0.93 - channel * 0.035) * (value / 255) ** 0.75);
  const degrees = (angle * 180) / Math.PI;

  CORNERS.forEach(([along, across], index) => {
    const [nextAlong, nextAcross] = CORNERS[(index + 1) % 4];
    const facing = angle + ((index - 1) * Math.PI) / 2;
    const normal = { x: Math.cos(facing), y: Math.sin(facing) };
    const seen = (normal.y * RISE - normal.x * LEAN) * HEIGHT;
    if (seen <= 0.001) return;
    const foot = point(along, across, 0);
    trace([foot, point(nextAlong, nextAcross, 0), point(nextAlong, nextAcross, 1), point(along, across, 1)]);
    const light = 0.04 * normal.x - 0.06 * normal.y;
    const rising = pen.createLinearGradient(foot.x, foot.y, foot.x - normal.x * seen, foot.y - normal.y * seen);
    stroke(pen, shadow(0.45), 0.02);
    fill(pen, blend(rising, css(shaded, light - 0.3), css(shaded, light - 0.07), css(shaded, light + 0.04)));
    grain(pen, { seed: 3, strength: 0.4, degrees, breadth: 2 });
  });

  /** @type {(length: number, breadth: number) => void} */
  const top = (length, breadth) => trace(CORNERS.map(([along, across]) => point(along * length, across * breadth, 1)));
  top(1, 1);
  stroke(pen, css(wood, -0.25), 0.018);
  fill(pen, css(wood, 0.12));
  grain(pen, { seed: 4, strength: 0.25, degrees, breadth: 2 });
  top(0.992, 0.9);
  stroke(pen, glare(0.6), 0.012);
  if (paint) {
    top(bright ? 0.94 : 0.2, bright ? 0.44 : 0.34);
    stroke(pen, css(paint, -0.12), 0.03);
    fill(pen, css(paint));
  }
  pen.restore();
}

const pictures = pictureStore(1);
const SHADOW = { width: 2.4, height: 0.8, pixels: 48 };

/** Blurring is slow, so one blurred bar is stretched into every shadow. */
function paintBlur() {
  const pen = blank(SHADOW.width * SHADOW.pixels, SHADOW.height * SHADOW.pixels);
  pen.scale(pen.canvas.width / SHADOW.width, pen.canvas.height / SHADOW.height);
  rounded(pen, boxAround({ x: SHADOW.width / 2, y: -SHADOW.height / 2 }, FENCE_LENGTH + 0.06, 0.36), 0.05);
  fillWithShadow(pen, '#000', { colour: shadow(1), blur: 0.13, y: SHADOW.height });
  return pen;
}

/** @type {(pen: Pen, pose: Pose) => void} */
export function paintFenceShadow(pen, { x, y, z, angle, scale }) {
  pen.save();
  pen.translate(x + 0.12 * scale + z * 0.22, y + 0.1 * scale + z * 0.1);
  pen.rotate(angle);
  pen.scale(scale, scale);
  pen.globalAlpha = 0.52 / (1 + z);
  pen.drawImage(pictures('blur', paintBlur), -SHADOW.width / 2, -SHADOW.height / 2, SHADOW.width, SHADOW.height);
  pen.restore();
}

/**
 * A fence that is not there yet.
 * @type {(pen: Pen, pose: Pose, look: Parameters<typeof paintFence>[2], alpha: number) => void}
 */
export function paintGhostFence(pen, pose, look, alpha) {
  pen.globalAlpha = alpha;
  paintFence(pen, pose, look);
  pen.globalAlpha = 1;
}
