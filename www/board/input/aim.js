/** What a point on the board means: which square, or which fence. Lengths are in board units. */

import { overlaps } from '../damage.js';
import { distance, GROOVE, isFence, turned } from '../grid.js';
import { boxInUnits } from '../layout.js';
import { boxAround, grown } from '../paint/canvas.js';

/** @import { Grid } from '../grid.js' */
/** @import { Box, Point } from '../types.js' */

/**
 * @typedef {object} Surroundings
 * @property {Grid} grid
 * @property {string | null} pawn the square of the pawn to move
 * @property {string[]} targets the squares that it may go to
 * @property {string[]} fences those that may be placed
 * @property {string[]} advised those of them that are drawn as advice, and so are aimed at
 * @property {Box | null} rack the mover's tray, unless it is empty
 * @property {number} pixel the length of one pixel on the screen
 * @property {boolean} confirms whether every move waits to be confirmed
 */

const TAP_RADIUS = 1 / 3;
const HOVER_GROOVE = 0.17;
/** From a square's centre to the far side of the grooves round it. */
const SURROUND = 0.5 + GROOVE / 2;
const DROP_REACH = 0.45;
const CROSSING_REACH = 0.2;
/** A finger that misses the rack by this much still meant it. */
const RACK_PIXELS = 14;
/** The rack of a board that has no room for trays. */
const NOWHERE = { x: -1, y: -1, width: 0, height: 0 };

/**
 * @param {Pick<import('../stage.js').Stage, 'view' | 'grid' | 'layout'>} stage
 * @param {number} zoom the layout's pixels to one of the screen's
 * @param {{ confirms?: boolean, overlay?: import('../types.js').Overlay, player?: number }} [options]
 * @returns {Surroundings}
 */
export function surroundingsOf(
  { view, grid, layout }, zoom, { confirms = false, overlay = {}, player = view.turn } = {},
) {
  const { pawn, fences } = view.players[player - 1];
  const advice = overlay.fences?.filter((ink) => !ink.player && !ink.colour) ?? [];
  return {
    grid,
    pawn,
    targets: view.pawnMoves.map(({ move }) => move),
    fences: view.fenceMoves,
    advised: advice.map(({ move }) => move).filter((move) => view.fenceMoves.includes(move)),
    rack: fences > 0 ? boxInUnits(layout, layout.trays[player - 1]?.box ?? NOWHERE) : null,
    pixel: zoom / layout.pitch,
    confirms,
  };
}

/**
 * The distance along whichever axis it is greater, so that a reach is a square.
 * @type {(a: Point, b: Point) => number}
 */
const apart = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

/** @type {(at: Point, touch: boolean, around: Surroundings) => 'pawn' | 'rack' | 'board'} */
export function gripAt(at, touch, around) {
  const { grid, pawn, rack, pixel } = around;
  const reach = rack && grown(rack, touch && !grid.contains(at) ? RACK_PIXELS * pixel : 0);
  if (reach && overlaps(reach, boxAround(at, 0))) return 'rack';
  if (!pawn) return 'board';
  const onSquare = apart(at, grid.pointOf(pawn)) < (touch ? SURROUND : 0.5 - HOVER_GROOVE);
  return onSquare || onHead(at, around) ? 'pawn' : 'board';
}

/**
 * Whether a point is on the head of the pawn to move, which stands in front of the square behind it.
 * @type {(at: Point, around: Surroundings) => boolean}
 */
export function onHead(at, { grid, pawn }) {
  const base = pawn && grid.pointOf(pawn);
  return Boolean(base && distance(at, { x: base.x, y: base.y - 0.5 }) < 0.24);
}

/**
 * The fence of a piece of advice that is drawn under a point.
 * @type {(at: Point, around: Surroundings) => string | undefined}
 */
export const adviceAt = (at, { grid, advised }) => advised.find((fence) => onFence(at, fence, grid));

/**
 * The lit squares, and the pawn's own, that a tap may mean. Each claims the grooves round it.
 * @type {(at: Point, around: Surroundings) => string[]}
 */
export const claimsOn = (at, { grid, pawn, targets }) =>
  [...targets, ...(pawn ? [pawn] : [])].filter((square) => apart(at, grid.pointOf(square)) <= SURROUND);

/**
 * The square whose middle a point is in.
 * @type {(at: Point, grid: Grid) => string | null}
 */
export function squareAt(at, grid) {
  const square = grid.nearestSquare(at);
  return distance(at, grid.pointOf(square)) <= TAP_RADIUS ? square : null;
}

/**
 * Where a pawn that is let go comes down, legal or not. Between two squares it goes back.
 * @type {(at: Point, around: Surroundings) => string | null}
 */
export function landingAt(at, { grid, pawn }) {
  const square = grid.nearestSquare(at);
  return square !== pawn && apart(at, grid.pointOf(square)) <= DROP_REACH ? square : null;
}

/**
 * Whether a mouse points at a groove. The whole of a lit tile is its own; beside others a groove is easier to find.
 * @type {(at: Point, around: Surroundings) => boolean}
 */
export const inGroove = (at, { grid, targets }) =>
  grid.grooveDistance(at) <= (targets.includes(grid.nearestSquare(at)) ? GROOVE / 2 : HOVER_GROOVE);

/**
 * The nearest fence. A crossing belongs to two, so there it is the legal one, unless the player has turned it.
 * @type {(at: Point, shown: { fence?: string | null, turned?: string }, around: Surroundings) => string}
 */
export function fenceAt(at, shown, { grid, fences }) {
  const fence = grid.nearestFence(at, shown.fence);
  if (shown.turned === fence || shown.turned === turned(fence)) return shown.turned;
  const onCrossing = apart(at, grid.pointOf(fence)) <= CROSSING_REACH;
  return onCrossing && !fences.includes(fence) && fences.includes(turned(fence)) ? turned(fence) : fence;
}

/**
 * Whether a point is on a fence as it is drawn. Its tips are left out, so that it can be moved along by a tap.
 * @type {(at: Point, fence: string, grid: Grid) => boolean}
 */
export function onFence(at, fence, grid) {
  const middle = grid.pointOf(fence);
  const [x, y] = [at.x - middle.x, at.y - middle.y];
  // It rises up the screen from its groove.
  return grid.liesAcross(fence) ? Math.abs(x) < 0.75 && y > -0.4 && y < 0.15 : Math.abs(y) < 0.75 && Math.abs(x) < 0.2;
}

/**
 * The square or fence under a point, whatever the rules say: for editing a position.
 * @type {(at: Point, touch: boolean, grid: Grid, previous?: string | null) => string | null}
 */
export function pickAt(at, touch, grid, previous) {
  if (!grid.contains(at)) return null;
  const groove = touch ? !squareAt(at, grid) : grid.grooveDistance(at) <= HOVER_GROOVE;
  return groove ? grid.nearestFence(at, previous && isFence(previous) ? previous : null) : grid.nearestSquare(at);
}
