/** Colours as numbers, so that light and shade can be worked out from any base colour. */

/** @typedef {readonly number[]} Colour red, green and blue from 0 to 255 */

const SUNLIGHT = [255, 246, 226];
const SHADOW = [22, 9, 4];

/** @type {(a: Colour, b: Colour, share: number) => Colour} */
export const mix = (a, b, share) => a.map((value, index) => value + (b[index] - value) * share);

/**
 * A CSS colour.
 * @param {Colour} colour
 * @param {number} [light] from -1, deep shadow, to 1, full glare
 * @param {number} [alpha]
 */
export function css(colour, light = 0, alpha = 1) {
  const [red, green, blue] = mix(colour, light > 0 ? SUNLIGHT : SHADOW, Math.abs(light));
  return `rgba(${Math.round(red)},${Math.round(green)},${Math.round(blue)},${alpha})`;
}

/** @param {number} alpha */
export const shadow = (alpha) => css(SHADOW, 0, alpha);

/** @param {number} alpha */
export const glare = (alpha) => css(SUNLIGHT, 0, alpha);

/** @param {Colour} colour */
export function isDark(colour) {
  const [red, green, blue] = colour.map((value) => (value / 255) ** 2.2);
  return 0.21 * red + 0.72 * green + 0.07 * blue <= 0.19;
}

/** @param {Colour} colour As it can be seen on a name plate. */
export const onDark = (colour) => css(colour, isDark(colour) ? 0.6 : 0);

/**
 * The colour of text that can be read on this one.
 * @param {Colour} colour
 */
export const inkOn = (colour) => (isDark(colour) ? '#fff' : '#140a04');

/**
 * Reads any CSS colour.
 * @param {string} text
 * @returns {Colour}
 */
export function parseColour(text) {
  if (/^#[\da-f]{6}$/i.test(text)) return [1, 3, 5].map((at) => parseInt(text.slice(at, at + 2), 16));
  const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement('canvas').getContext('2d'));
  pen.fillStyle = text;
  if (pen.fillStyle.startsWith('#')) return parseColour(pen.fillStyle);
  pen.fillRect(0, 0, 1, 1);
  return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}
