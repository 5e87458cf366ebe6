/** Wood grain: a see-through, repeating picture of growth rings and pores that suits any colour. */

import { blank, pictureStore } from './canvas.js';

// Grain changes slowly along its length, so few pixels are needed that way.
const ALONG = 120;
const ACROSS = 384;

const pictures = pictureStore(1);

/**
 * The same number from 0 to 1 for the same whole numbers.
 * @type {(x: number, y: number) => number}
 */
export function hash(x, y) {
  let bits = Math.imul(x + 71, 374761393) ^ Math.imul(y + 13, 668265263);
  bits = Math.imul(bits ^ (bits >>> 13), 1274126177);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** @param {number} share */
const ease = (share) => share * share * (3 - 2 * share);

/**
 * Smooth noise with so many cells each way, which joins up at the picture's edges.
 * @param {number} columns
 * @param {number} rows
 * @returns {(y: number) => Float32Array} Gives one line of it, which the next call overwrites.
 */
function noise(columns, rows) {
  const cell = ALONG / columns;
  const eased = Float32Array.from({ length: cell }, (_, x) => ease(x / cell));
  const line = new Float32Array(ALONG);
  return (y) => {
    const down = (y * rows) / ACROSS;
    const row = Math.floor(down);
    const share = ease(down - row);
    /** @param {number} column */
    const knot = (column) => hash(column % columns, row) * (1 - share) + hash(column % columns, (row + 1) % rows) * share;
    for (let column = 0, left = knot(0); column < columns; column++) {
      const rise = knot(column + 1) - left;
      for (let x = 0; x < cell; x++) line[column * cell + x] = left + rise * eased[x];
      left += rise;
    }
    return line;
  };
}

/** @type {(data: Uint8ClampedArray, y: number, wander: Float32Array, pores: Float32Array) => void} */
function paintLine(data, y, wander, pores) {
  for (let x = 0, at = y * ALONG * 4; x < ALONG; x++, at += 4) {
    // A year's wood darkens slowly and then gives way to the next spring's at once.
    const age = (y * 22) / ACROSS + wander[x] * 3.4;
    const year = age - Math.floor(age);
    const ring = year < 0.8 ? (year * year) / 0.64 : (1 - year) / 0.2;
    const darkness = ring * 0.5 + pores[x] * 0.62 + wander[x] * 0.2 - 0.55;
    const dark = darkness > 0;
    data[at] = dark ? 44 : 255;
    data[at + 1] = dark ? 16 : 214;
    data[at + 2] = dark ? 2 : 160;
    data[at + 3] = darkness * (dark ? 150 : -80);
  }
}

function paintGrain() {
  const pen = blank(ALONG, ACROSS);
  const image = pen.createImageData(ALONG, ACROSS);
  const [wander, pores] = [noise(3, 7), noise(12, 256)];
  for (let y = 0; y < ACROSS; y++) paintLine(image.data, y, wander(y), pores(y));
  pen.putImageData(image, 0, 0);
  return pen;
}

/** The picture needs no game, so it can be painted while one is loading. */
export const grainPicture = () => pictures('grain', paintGrain);

/** @type {WeakMap<HTMLCanvasElement, CanvasPattern>} */
const patterns = new WeakMap();

/**
 * Lays grain over the pen's path.
 * @param {import('./canvas.js').Pen} pen
 * @param {object} cut
 * @param {number} cut.seed picks the part of the tree
 * @param {number} cut.strength from 0 to 1
 * @param {number} [cut.breadth] of the whole picture, in the pen's units
 * @param {number} [cut.degrees]
 */
export function grain(pen, { seed, strength, breadth = 2.6, degrees = 0 }) {
  const picture = grainPicture();
  const pattern = patterns.get(picture) ?? /** @type {CanvasPattern} */ (pen.createPattern(picture, 'repeat'));
  patterns.set(picture, pattern);
  const scale = breadth / ACROSS;
  pattern.setTransform(
    new DOMMatrix()
      .rotate(degrees)
      .scale(scale * 6, scale)
      .translate(hash(seed, 1) * ALONG, hash(seed, 2) * ACROSS),
  );
  const alpha = pen.globalAlpha;
  pen.globalAlpha *= strength;
  pen.fillStyle = pattern;
  pen.fill();
  pen.globalAlpha = alpha;
}
