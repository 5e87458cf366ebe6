/** Fits the board and the players' trays into a box. Everything here is in CSS pixels. */

import { clamp, TILE } from './grid.js';

/** @typedef {import('./types.js').Box} Box */
/** @typedef {import('./types.js').Point} Point */

/**
 * A player's place beside the board: a name plate and a rack of fences.
 * @typedef {object} Tray
 * @property {Box} box
 * @property {Box} plate
 * @property {Box} rack
 * @property {Point[]} slots where the fences stand; the last is taken first
 * @property {boolean} across whether they run from left to right
 * @property {number} length of a fence in this rack
 */

/**
 * @typedef {object} Layout
 * @property {number} width
 * @property {number} height
 * @property {Point} centre of the board
 * @property {number} pitch from one square's centre to the next
 * @property {number} span of the board, rim included
 * @property {number} rim its width, in board units
 * @property {Tray[]} trays in turn order; none where there is no room
 */

/** The board's thickness, the gap to a tray, and the trays' least and greatest depth, in spans. */
export const THICKNESS = 0.022;
const GAP = 0.026;
const ROW = { least: 0.11, leastPixels: 42, most: 0.38 };
/** Two players share one row when a row each would leave the squares less than this share of the width. */
const LEAST_SHARE = 0.82;
const PHONE_WIDTH = 440;
const COLUMN = { least: 0.2, leastPixels: 88, most: 0.25, mostPixels: 150 };
/** A board that its trays would squeeze below this many pixels goes without them. */
const LEAST_SPAN = 120;
/** Below this many pixels, two players' trays share one side if that makes the board a tenth larger. */
const CRAMPED_SPAN = 260;

/**
 * @param {object} request
 * @param {number} request.width
 * @param {number} request.height
 * @param {number} request.size squares along a side
 * @param {number[]} request.edges each player's edge of the screen: bottom, left, top, right
 * @param {number} request.capacity fences that a rack must hold
 * @param {boolean} request.trays false for the board alone
 * @param {boolean} [request.wideRim]
 * @returns {Layout}
 */
export function layOut({ width, height, size, edges, capacity, trays, wideRim }) {
  const margin = clamp(Math.min(width, height) * 0.018, 4, 22);
  const room = { width: width - 2 * margin, height: height - 2.6 * margin };
  const tall = 1 + THICKNESS;
  const alone = Math.min(room.width, room.height / tall);
  /** @type {(length: number, spans: number, depth: typeof ROW | typeof COLUMN) => number} */
  const between = (length, spans, { least, leastPixels }) =>
    Math.min(alone, length / (spans + 2 * least), (length - 2 * leastPixels) / spans);
  const withRows = between(room.height, tall + 2 * GAP, ROW);
  const withColumns = between(room.width, 1 + 2 * GAP, COLUMN);

  const apart = Math.max(withRows, withColumns);
  const withColumn = Math.min(alone, (room.width - COLUMN.leastPixels) / (1 + GAP));
  const facing = edges.length === 2 && isLow(edges[0]) !== isLow(edges[1]);
  const stacked = trays && facing && apart < CRAMPED_SPAN && withColumn > Math.max(1.1 * apart, CRAMPED_SPAN * 0.75);

  const rim = 0.25 + 0.03 * size + (wideRim ? 0.14 : 0);
  const withRow = Math.min(alone, (room.height - ROW.leastPixels) / (tall + GAP));
  const isSqueezed =
    apart < alone && (apart * (size - 1 + TILE)) / (size + 2 * rim) < LEAST_SHARE * width && width <= PHONE_WIDTH;
  const shared = trays && facing && !stacked && isSqueezed && withRow > Math.max(apart, CRAMPED_SPAN);

  const withTrays = stacked || shared || (trays && apart >= LEAST_SPAN);
  const span = stacked ? withColumn : shared ? withRow : withTrays ? apart : alone;
  const pitch = span / (size + 2 * rim);
  const board = {
    x: stacked ? margin : (width - span) / 2,
    y: margin + (shared ? 0 : (room.height - span * tall) / 2),
    width: span,
    height: span * tall,
  };
  const inRows = shared || (!stacked && withRows >= withColumns);
  const arrange = stacked ? column : shared ? row : inRows ? rows : columns;
  const boxes = withTrays ? arrange(board, inRows ? room.height : room.width, edges) : [];
  return {
    width,
    height,
    centre: { x: board.x + span / 2, y: board.y + span / 2 },
    pitch,
    span,
    rim,
    trays: boxes.map((box) => furnish(box, span, pitch, capacity, !inRows)),
  };
}

// Each tray takes the corner on its player's right hand, so it always touches their own side.
/** @param {number} edge */
const isLow = (edge) => edge < 2;
/** @param {number} edge */
const isRight = (edge) => edge === 0 || edge === 3;

/** @type {(board: Box, room: number, edges: number[]) => Box[]} */
function rows(board, room, edges) {
  const gap = board.width * GAP;
  const most = board.width * ROW.most;
  const height = Math.min((room - board.height) / 2 - gap, Math.max(most, ROW.leastPixels));
  return edges.map((edge) => {
    const shared = edges.filter((other) => isLow(other) === isLow(edge)).length > 1;
    const width = shared ? (board.width - gap) / 2 : board.width;
    const x = isRight(edge) ? board.x + board.width - width : board.x;
    return { x, y: isLow(edge) ? board.y + board.height + gap : board.y - gap - height, width, height };
  });
}

/** @type {(board: Box, room: number, edges: number[]) => Box[]} */
function row(board, room, edges) {
  const gap = board.width * GAP;
  const [width, height] = [(board.width - gap) / 2, Math.min(room - board.height - gap, ROW.leastPixels * 1.4)];
  return edges.map((edge) => ({
    x: board.x + (isLow(edge) ? width + gap : 0),
    y: board.y + board.height + gap,
    width,
    height,
  }));
}

/** @type {(board: Box, room: number, edges: number[]) => Box[]} */
function columns(board, room, edges) {
  const gap = board.width * GAP;
  const most = Math.max(board.width * COLUMN.most, COLUMN.mostPixels);
  const width = Math.min((room - board.width) / 2 - gap, most);
  const height = edges.length > 2 ? (board.height - gap) / 2 : board.height * 0.66;
  return edges.map((edge) => ({
    x: isRight(edge) ? board.x + board.width + gap : board.x - gap - width,
    y: isLow(edge) ? board.y + board.height - height : board.y,
    width,
    height,
  }));
}

/** @type {(board: Box, room: number, edges: number[]) => Box[]} */
function column(board, room, edges) {
  const gap = board.width * GAP;
  const height = (board.height - gap) / 2;
  return edges.map((edge) => ({
    x: board.x + board.width + gap,
    y: isLow(edge) ? board.y + board.height - height : board.y,
    width: room - board.width - gap,
    height,
  }));
}

/**
 * Shares a tray between its plate and its rack.
 * @type {(box: Box, span: number, pitch: number, capacity: number, across: boolean) => Tray}
 */
function furnish(box, span, pitch, capacity, across) {
  const pad = clamp(Math.min(span * 0.016, box.height * 0.07), 3, 12);
  const width = box.width - 2 * pad;
  const height = box.height - 2 * pad - trayThickness(box, span);
  const plate = { x: box.x + pad, y: box.y + pad, width, height };
  const rack = { ...plate };
  if (across || (height > 76 && width < 3.3 * height)) {
    plate.height = across && height >= 290 ? clamp(height * 0.28, 104, 128) : clamp(span * 0.088, 38, 64);
    rack.y += plate.height + pad;
    rack.height -= plate.height + pad;
  } else {
    plate.width = Math.min(Math.max(width * 0.4, 184), width * (width < 250 ? 0.52 : 0.6));
    rack.x += plate.width + pad;
    rack.width -= plate.width + pad;
  }

  const [along, breadth] = across ? [rack.width, rack.height] : [rack.height, rack.width];
  const step = breadth / (capacity + (across ? 0.9 : 0.5));
  const length = Math.min(pitch * 1.8, along * (across ? 0.86 : 0.74), step * (across ? 6.2 : 7));
  const spacing = Math.min(step, length * (across ? 0.42 : 0.52));
  // A fence rises up the screen from its slot, so the slots sit a little low.
  const middle = { x: rack.x + rack.width / 2, y: rack.y + rack.height / 2 + length * 0.07 };
  const slots = Array.from({ length: capacity }, (_, index) => {
    const offset = (index - (capacity - 1) / 2) * spacing;
    return across ? { x: middle.x, y: middle.y - offset } : { x: middle.x + offset, y: middle.y };
  });
  return { box, plate, rack, slots, across, length };
}

/** @type {(box: Box, span: number) => number} */
export const trayThickness = (box, span) => Math.min(span * THICKNESS * 0.7, box.height * 0.06);

/** @type {(layout: Layout, pixel: Point) => Point} */
export const toUnits = ({ centre, pitch }, { x, y }) => ({ x: (x - centre.x) / pitch, y: (y - centre.y) / pitch });

/** @type {(layout: Layout, point: Point) => Point} */
export const toPixels = ({ centre, pitch }, { x, y }) => ({ x: centre.x + x * pitch, y: centre.y + y * pitch });

/** @type {(layout: Layout, box: Box) => Box} */
export const boxInUnits = (layout, box) => ({
  ...toUnits(layout, box),
  width: box.width / layout.pitch,
  height: box.height / layout.pitch,
});
