/** Turns an outline into a lit solid, by stacking thin discs whose rims are shaded as they face. */

import { TURN } from './canvas.js';

/** @typedef {[radius: number, height: number]} Cut a point of the outline */

/** How much a level circle is flattened by our view of it, and how much of a height is left. */
export const SQUASH = 0.52;
const UPRIGHT = Math.sqrt(1 - SQUASH ** 2);

const STOPS = 20;
/** Discs closer together than this cost time and add nothing. */
const FINEST = 0.007;

/** @param {number[]} vector */
const unit = (vector) => vector.map((value) => value / Math.hypot(...vector));

// x to the right, y toward the viewer, z up.
const LAMP = unit([-0.62, 0.3, 0.78]);
const EYE = [0, UPRIGHT, SQUASH];
const GLINT = unit(LAMP.map((value, axis) => value + EYE[axis]));

/**
 * Cuts the corners off an outline; a point given twice stays sharper.
 * @param {Cut[]} outline
 * @returns {Cut[]}
 */
export function smooth(outline, rounds = 3) {
  if (!rounds) return outline;
  const cut = outline
    .slice(1)
    .flatMap((end, index) => [0.25, 0.75].map((share) => between(outline[index], end, share)));
  return smooth([outline[0], ...cut, outline[outline.length - 1]], rounds - 1);
}

/** @type {(a: Cut, b: Cut, share: number) => Cut} */
const between = (a, b, share) => [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];

/**
 * Points at even distances along an outline.
 * @type {(outline: Cut[], step: number) => Cut[]}
 */
function resample(outline, step) {
  const lengths = outline
    .slice(1)
    .map(([radius, z], index) => Math.hypot(radius - outline[index][0], z - outline[index][1]));
  const cuts = [];
  let along = 0;
  for (const [index, length] of lengths.entries()) {
    for (; along < length; along += step) cuts.push(between(outline[index], outline[index + 1], along / length));
    along -= length;
  }
  return cuts;
}

/**
 * Stands the solid on the pen's origin.
 * @param {import('./canvas.js').Pen} pen
 * @param {Cut[]} outline from the foot up
 * @param {import('../colour.js').Colour} colour
 * @param {number} pixel the length of one, in the pen's units
 */
export function turn(pen, outline, colour, pixel) {
  const cuts = resample(outline, Math.max(pixel * 1.1, FINEST));
  pen.save();
  pen.scale(1, SQUASH);
  cuts.forEach(([radius, z], index) => {
    const [below, above] = [cuts[index - 1] ?? cuts[index], cuts[index + 1] ?? cuts[index]];
    const [outward, upward] = unit([above[1] - below[1], below[0] - above[0]]);
    const overhang = cuts.slice(index).reduce((most, cut) => Math.max(most, cut[0] - radius - (cut[1] - z) * 0.45), 0);
    const openness = Math.max(0.45, 1 - overhang * 8) * Math.min(1, 0.6 + z * 9);
    const y = (-z * UPRIGHT) / SQUASH;
    const rim = pen.createConicGradient(0, 0, y);
    for (let stop = 0; stop <= STOPS; stop++) {
      const angle = (stop / STOPS) * TURN;
      rim.addColorStop(
        stop / STOPS,
        lacquer(colour, Math.cos(angle) * outward, Math.sin(angle) * outward, upward, openness),
      );
    }
    pen.beginPath();
    pen.arc(0, y, radius, 0, TURN);
    pen.fillStyle = rim;
    pen.fill();
  });
  pen.restore();
}

/**
 * The colour of a glossy surface that faces the way x, y, z.
 * @type {(colour: import('../colour.js').Colour, x: number, y: number, z: number, openness: number) => string}
 */
function lacquer(colour, x, y, z, openness) {
  /** @param {number[]} toward */
  const facing = (toward) => Math.max(0, x * toward[0] + y * toward[1] + z * toward[2]);
  const bounce = Math.max(0, x) ** 3 * 0.2;
  const light = (0.38 + 0.08 * z + 0.7 * facing(LAMP) + bounce) * openness;
  const glint = facing(GLINT);
  const shine = glint < 0.6 ? 0 : (glint ** 60 * 0.95 + glint ** 7 * 0.1) * openness * openness;
  // Paint grows richer in the shade, not greyer.
  /** @param {number} value */
  const channel = (value) => {
    const lit = value * light ** (1.35 - value / 450);
    return Math.round(lit + (255 - lit) * shine);
  };
  return `rgb(${channel(colour[0])},${channel(colour[1])},${channel(colour[2])})`;
}
