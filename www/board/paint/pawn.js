/** Pawns: turned and lacquered, with a different head for each side. */

import { shadow } from '../colour.js';
import { blank, blend, fill, oval, pictureStore, RISE } from './canvas.js';
import { paintMouse } from './junior.js';
import { smooth, SQUASH, turn } from './lathe.js';

/** @typedef {import('./canvas.js').Pen} Pen */
/** @typedef {import('./lathe.js').Cut} Cut */
/** @typedef {import('../pieces.js').Pose} Pose */

/** The foot stands this far below the square's centre, so that the pawn looks centred. */
export const FOOT = 0.14;

/** The picture's extent round the foot. */
const PICTURE = { x: -0.5, y: -1, width: 1, height: 1.25 };
const GIRTH = 1.14;

/**
 * @param {number[]} numbers a radius, a height, a radius, a height…
 * @returns {Cut[]}
 */
const cuts = (...numbers) => numbers.flatMap((radius, at) => (at % 2 ? [] : [[radius, numbers[at + 1]]]));

const BASE = cuts(0.28, 0, 0.315, 0.02, 0.315, 0.09, 0.25, 0.115, 0.235, 0.12);
const STEM = cuts(0.25, 0.165, 0.17, 0.2, 0.1, 0.34);
const COLLAR = cuts(0.085, 0.45, 0.17, 0.465, 0.18, 0.51, 0.08, 0.53);
const BODY = smooth([...BASE, ...STEM, ...COLLAR]);

/** @type {Record<import('../types.js').Side, Cut[]>} */
const HEADS = {
  south: Array.from({ length: 49 }, (_, step) => {
    const angle = 0.45 + (step / 48) * (Math.PI - 0.45);
    return [0.18 * Math.sin(angle), 0.705 - 0.195 * Math.cos(angle)];
  }),
  west: smooth(cuts(0.08, 0.56, 0.17, 0.57, 0.175, 0.6, 0.175, 0.78, 0.175, 0.82, 0.14, 0.825, 0.08, 0.83, 0, 0.83)),
  north: smooth(cuts(0.08, 0.56, 0.2, 0.565, 0.2, 0.61, 0.11, 0.79, 0.025, 0.96, 0, 0.97)),
  east: smooth(cuts(0.06, 0.55, 0.08, 0.58, 0.2, 0.74, 0.215, 0.76, 0.19, 0.785, 0.02, 0.96, 0, 0.965)),
};

const pictures = pictureStore(24);

/**
 * @param {Pen} pen
 * @param {Pose} pose
 * @param {{ side: import('../types.js').Side, colour: import('../colour.js').Colour, junior: boolean }} look
 * @param {number} pixels to a board unit
 */
export function paintPawn(pen, { x, y, z, scale }, { side, colour, junior }, pixels) {
  const picture = pictures(`${side} ${colour} ${junior} ${pixels}`, () => {
    // Small pawns are painted large and scaled down, which smooths their discs' edges.
    const fine = Math.max(pixels, Math.min(pixels * 2, 110));
    const brush = blank(PICTURE.width * fine, PICTURE.height * fine, { willReadFrequently: true });
    brush.scale(brush.canvas.width / PICTURE.width, brush.canvas.height / PICTURE.height);
    brush.translate(-PICTURE.x, -PICTURE.y);
    if (junior) paintMouse(brush, side, colour);
    else turn(brush, [...BODY, ...HEADS[side]].map(([radius, z]) => [radius * GIRTH, z * 1.07]), colour, 1 / fine);
    return brush;
  });
  const top = y + FOOT - z * RISE + PICTURE.y * scale;
  pen.drawImage(picture, x + PICTURE.x * scale, top, PICTURE.width * scale, PICTURE.height * scale);
}

/** @type {(pen: Pen, pose: Pose) => void} */
export function paintPawnShadow(pen, { x, y, z }) {
  /** @type {(dx: number, dy: number, radius: number, squash: number, tilt: number, depth: number) => void} */
  const blot = (dx, dy, radius, squash, tilt, depth) => {
    pen.save();
    pen.translate(x + dx + z * 0.22, y + FOOT + dy + z * 0.1);
    pen.rotate(tilt);
    pen.scale(1, squash);
    oval(pen, 0, 0, radius);
    const soft = pen.createRadialGradient(0, 0, radius * 0.45, 0, 0, radius);
    fill(pen, blend(soft, shadow(depth), shadow(depth * 0.4), shadow(0)));
    pen.restore();
  };
  blot(0.22, 0.09, 0.55, 0.44, 0.3, 0.42 / (1 + z));
  blot(0.02, 0.025, 0.46, SQUASH + 0.04, 0, 0.8 / (1 + z * 6));
}
