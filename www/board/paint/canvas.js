/** Small tools for every painter. The light comes from the upper left. */

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {import('../types.js').Box} Box */
/** @typedef {import('../types.js').Point} Point */

export const TURN = 2 * Math.PI;
export const FONT = 'system-ui, sans-serif';

/** How far up the screen one unit of height reaches. */
export const RISE = 0.55;

/**
 * A canvas off the page.
 * @param {number} width
 * @param {number} height
 * @param {CanvasRenderingContext2DSettings} [settings]
 */
export function blank(width, height, settings) {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.ceil(width));
  canvas.height = Math.max(1, Math.ceil(height));
  return /** @type {Pen} */ (canvas.getContext('2d', settings));
}

/** @type {Map<string, HTMLCanvasElement>[]} */
const stores = [];

/**
 * Keeps the most recently used pictures, for all the boards of a page.
 * @param {number} limit
 * @returns {(key: string, paint: () => Pen) => HTMLCanvasElement}
 */
export function pictureStore(limit) {
  /** @type {Map<string, HTMLCanvasElement>} */
  const store = new Map();
  stores.push(store);
  return (key, paint) => {
    const picture = store.get(key) ?? paint().canvas;
    store.delete(key);
    store.set(key, picture);
    if (store.size > limit) store.delete([...store.keys()][0]);
    return picture;
  };
}

/** For when the browser has thrown the pictures' contents away. */
export function forgetPictures() {
  for (const store of stores) store.clear();
}

/** @type {(at: Point, width: number, height?: number) => Box} */
export const boxAround = ({ x, y }, width, height = width) => ({ x: x - width / 2, y: y - height / 2, width, height });

/** @type {(box: Box, by: number) => Box} */
export const grown = ({ x, y, width, height }, by) => ({
  x: x - by,
  y: y - by,
  width: Math.max(0, width + 2 * by),
  height: Math.max(0, height + 2 * by),
});

/** @type {(pen: Pen, box: Box, radius: number, down?: number) => void} */
export function rounded(pen, { x, y, width, height }, radius, down = 0) {
  pen.beginPath();
  pen.roundRect(x, y + down, width, height, radius);
}

/** @type {(pen: Pen, x: number, y: number, radius: number, squashed?: number, tilt?: number) => void} */
export function oval(pen, x, y, radius, squashed = radius, tilt = 0) {
  pen.beginPath();
  pen.ellipse(x, y, radius, squashed, tilt, 0, TURN);
}

/** @type {(pen: Pen, points: Point[]) => void} */
export function polyline(pen, points) {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
}

/** @typedef {string | CanvasGradient | CanvasPattern} Style */

/** @type {(pen: Pen, style: Style) => void} */
export function fill(pen, style) {
  pen.fillStyle = style;
  pen.fill();
}

/** @type {(pen: Pen, style: Style, width: number) => void} */
export function stroke(pen, style, width) {
  pen.strokeStyle = style;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = 'round';
  pen.stroke();
}

/**
 * Spreads colours evenly along a gradient.
 * @type {(gradient: CanvasGradient, ...colours: string[]) => CanvasGradient}
 */
export function blend(gradient, ...colours) {
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

/**
 * Pixels to a unit.
 * @param {Pen} pen
 */
export function scaleOf(pen) {
  const { a, b } = pen.getTransform();
  return Math.hypot(a, b);
}

/**
 * Fills the path, with a soft shadow measured in the pen's own units.
 * @type {(pen: Pen, style: Style, shadow: { colour: string, blur: number, x?: number, y?: number }) => void}
 */
export function fillWithShadow(pen, style, { colour, blur, x = 0, y = 0 }) {
  const scale = scaleOf(pen);
  pen.save();
  pen.shadowColor = colour;
  pen.shadowBlur = blur * scale;
  pen.shadowOffsetX = x * scale;
  pen.shadowOffsetY = y * scale;
  fill(pen, style);
  pen.restore();
}

/**
 * Centred text. Browsers round tiny font sizes, so it is set large and scaled down.
 * @type {(pen: Pen, text: string, at: Point, size: number, style: Style) => void}
 */
export function write(pen, text, { x, y }, size, style) {
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 32, size / 32);
  pen.font = `600 32px ${FONT}`;
  pen.textAlign = 'center';
  pen.fillStyle = style;
  pen.fillText(text, 0, 11);
  pen.restore();
}

/**
 * Traces a side's emblem, which is the outline of its pawn's head.
 * @type {(pen: Pen, side: import('../types.js').Side, at: Point, radius: number) => void}
 */
export function emblem(pen, side, { x, y }, radius) {
  if (side === 'south') return oval(pen, x, y, radius * 0.88);
  const [corners, start, low] = { west: [4, 0.125, 0], north: [3, 0, 0.22], east: [4, 0, 0] }[side];
  const points = Array.from({ length: corners }, (_, index) => {
    const angle = TURN * (start + index / corners);
    return { x: x + radius * 1.1 * Math.sin(angle), y: y + radius * (low - 1.1 * Math.cos(angle)) };
  });
  polyline(pen, points);
  pen.closePath();
}
