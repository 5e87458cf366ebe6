/**
 * Where squares and grooves lie, in board units: the origin is the board's centre, y runs down
 * the screen, and neighbouring squares are 1 apart.
 */

/** @typedef {import('./types.js').Point} Point */
/** @typedef {import('./types.js').Side} Side */

export const GROOVE = 0.2;
export const TILE = 1 - GROOVE;

/** @type {readonly Side[]} */
export const SIDES = ['south', 'west', 'north', 'east'];

/** The way out of the board at each edge of the screen: bottom, left, top, right. */
export const OUTWARD = [
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
  { x: 1, y: 0 },
];

/** How much nearer another groove must be before a preview leaves its own. */
const STICKINESS = 0.1;

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {string} move */
export const isFence = (move) => /^[a-i]\d[hv]$/.test(move);

/** @param {string} fence */
export const turned = (fence) => fence.slice(0, 2) + (fence[2] === 'h' ? 'v' : 'h');

/** @type {(point: Point, quarters: number) => Point} */
const rotate = ({ x, y }, quarters) => (quarters ? rotate({ x: y, y: -x }, quarters - 1) : { x, y });

export class Grid {
  /**
   * @param {number} size
   * @param {Side} [bottom] the side shown at the bottom of the screen
   */
  constructor(size, bottom = 'south') {
    this.size = size;
    this.quarters = SIDES.indexOf(bottom);
    /** From the centre to the outer squares' centres. */
    this.reach = (size - 1) / 2;
  }

  /**
   * The edge of the screen that a side is at, as an index of `OUTWARD`.
   * @param {Side} side
   */
  edgeOf(side) {
    return (SIDES.indexOf(side) - this.quarters + 4) % 4;
  }

  /**
   * Whether the text names a square or a groove of this board.
   * @param {string} move
   */
  has(move) {
    const last = this.size - (isFence(move) ? 1 : 0);
    return /^[a-i][1-9][hv]?$/.test(move) && move.charCodeAt(0) - 96 <= last && +move[1] <= last;
  }

  /**
   * A square's centre or a fence's middle.
   * @param {string} move
   */
  pointOf(move) {
    const offset = isFence(move) ? 0.5 : 0;
    const [file, row] = [move.charCodeAt(0) - 97 + offset, +move[1] - 1 + offset];
    return rotate({ x: file - this.reach, y: this.reach - row }, this.quarters);
  }

  /**
   * Whether a fence runs from left to right on the screen.
   * @param {string} fence
   */
  liesAcross(fence) {
    return (fence[2] === 'h') === (this.quarters % 2 === 0);
  }

  /**
   * @param {Point} point
   * @param {number} [margin] how far outside the squares still counts
   */
  contains({ x, y }, margin = 0) {
    return Math.max(Math.abs(x), Math.abs(y)) <= this.size / 2 + margin;
  }

  /** @param {Point} point */
  nearestSquare(point) {
    return this.#name(point, 0);
  }

  /**
   * The fence that lies along the nearest groove, centred on the nearest crossing. It stays as
   * `previous` was until another is clearly nearer, so that a preview does not flicker.
   * @param {Point} point
   * @param {string | null} [previous]
   */
  nearestFence(point, previous) {
    let crossing = this.#name(point, 0.5);
    let bias = 0;
    if (previous) {
      const { x, y } = this.pointOf(previous);
      const stays = Math.max(Math.abs(point.x - x), Math.abs(point.y - y)) < 0.5 + STICKINESS;
      if (stays) crossing = previous.slice(0, 2);
      bias = this.liesAcross(previous) ? STICKINESS : -STICKINESS;
    }
    const middle = this.pointOf(`${crossing}h`);
    const across = Math.abs(point.y - middle.y) <= Math.abs(point.x - middle.x) + bias;
    return crossing + (across === this.liesAcross('a1h') ? 'h' : 'v');
  }

  /**
   * How far a point is from the middle line of the nearest groove.
   * @param {Point} point
   */
  grooveDistance(point) {
    const { x, y } = this.pointOf(`${this.#name(point, 0.5)}h`);
    return Math.min(Math.abs(point.x - x), Math.abs(point.y - y));
  }

  /**
   * The square or fence one step away on the screen; the same one at the edge.
   * @param {string} move
   * @param {Point} step
   */
  shifted(move, step) {
    const { x, y } = this.pointOf(move);
    return this.#name({ x: x + step.x, y: y + step.y }, isFence(move) ? 0.5 : 0) + move.slice(2);
  }

  /**
   * @param {Point} point
   * @param {number} offset 0 for squares, 0.5 for crossings
   */
  #name(point, offset) {
    const { x, y } = rotate(point, (4 - this.quarters) % 4);
    /** @param {number} value */
    const index = (value) => clamp(Math.round(value - offset), 0, this.size - 1 - 2 * offset);
    return String.fromCharCode(97 + index(this.reach + x)) + (index(this.reach - y) + 1);
  }
}
