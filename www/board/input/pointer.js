/** Mouse and touch as a state machine: a state and an event give the next state and perhaps a move. */

import { distance, GROOVE, isFence } from '../grid.js';

/** @typedef {import('../types.js').Point} Point */
/** @typedef {import('../types.js').Intent} Intent */

/**
 * Lengths are in board units.
 * @typedef {object} Surroundings
 * @property {import('../grid.js').Grid} grid
 * @property {string | null} pawn the square of the pawn to move
 * @property {string[]} targets the squares that it may go to
 * @property {import('../types.js').Box | null} rack the mover's tray, unless it is empty
 * @property {number} pixel the length of one pixel on the screen
 */

/** @typedef {{ type: 'down' | 'move' | 'up' | 'leave' | 'cancel', at: Point, touch: boolean }} PointerInput */

/**
 * @typedef {Intent & (
 *   | { name: 'idle' | 'pending' | 'carrying-fence' | 'sliding-fence' }
 *   | { name: 'pressed', origin: Point, grip: 'pawn' | 'rack' | 'board' }
 *   | { name: 'carrying-pawn', offset: Point }
 * )} PointerState
 */

/** @typedef {{ state: PointerState, move?: string | null, hint?: string }} PointerStep */

/** @type {PointerState} */
export const IDLE = { name: 'idle' };

const TAP_RADIUS = 1 / 3;
const HOVER_GROOVE = 0.17;
const DROP_RADIUS = 0.72;
const RIM = 0.5;
const DRAG_PIXELS = { mouse: 4, touch: 9 };
const FINGER_PIXELS = 50;

/** @type {(state: PointerState, input: PointerInput, around: Surroundings) => PointerStep} */
export function stepPointer(state, input, around) {
  switch (input.type) {
    case 'down':
      return { state: press(state, input, around) };
    case 'move':
      return { state: move(state, input, around) };
    case 'up':
      return release(move(state, input, around), input, around);
    case 'leave':
      return { state: state.name === 'idle' ? IDLE : state };
    default:
      return { state: IDLE };
  }
}

/** @type {(fence: string) => PointerState} */
export const pending = (fence) => ({ name: 'pending', fence, pending: true });

/** @type {(state: PointerState, input: PointerInput, around: Surroundings) => PointerState} */
function press(state, input, around) {
  const grip = gripAt(input, around);
  const shown = input.touch ? (state.pending ? state : {}) : hover(state, input, around);
  return { ...shown, name: 'pressed', origin: input.at, grip };
}

/** @type {(input: PointerInput, around: Surroundings) => 'pawn' | 'rack' | 'board'} */
function gripAt({ at, touch }, { grid, pawn, rack }) {
  if (rack && at.x >= rack.x && at.x <= rack.x + rack.width && at.y >= rack.y && at.y <= rack.y + rack.height) {
    return 'rack';
  }
  if (!pawn) return 'board';
  const base = grid.pointOf(pawn);
  const onSquare = Math.max(Math.abs(at.x - base.x), Math.abs(at.y - base.y)) < (touch ? 0.6 : 0.5 - HOVER_GROOVE);
  // The pawn's head stands in front of the groove behind it.
  const onHead = distance(at, { x: base.x, y: base.y - 0.44 }) < 0.18;
  return onSquare || onHead ? 'pawn' : 'board';
}

/** @type {(state: PointerState, input: PointerInput, around: Surroundings) => PointerState} */
function hover(state, input, around) {
  const { grid, rack } = around;
  if (gripAt(input, around) !== 'board') return { name: 'idle', grabbable: true };
  if (!grid.contains(input.at)) return IDLE;
  const square = grid.nearestSquare(input.at);
  // The whole of a highlighted tile is its own; beside other tiles the groove is easier to find.
  const reach = around.targets.includes(square) ? GROOVE / 2 : HOVER_GROOVE;
  if (rack && grid.grooveDistance(input.at) <= reach) {
    return { name: 'idle', fence: grid.nearestFence(input.at, state.fence) };
  }
  return { name: 'idle', square };
}

/** @type {(state: PointerState, input: PointerInput, around: Surroundings) => PointerState} */
function move(state, input, around) {
  const { at, touch } = input;
  const { grid, pixel } = around;
  switch (state.name) {
    case 'pressed':
      if (distance(at, state.origin) < DRAG_PIXELS[touch ? 'touch' : 'mouse'] * pixel) return state;
      return startDrag(state, input, around);
    case 'carrying-pawn': {
      const pawnAt = { x: at.x + state.offset.x, y: at.y + state.offset.y };
      return { ...state, pawnAt, square: grid.contains(at, RIM) ? landing(pawnAt, around) : null };
    }
    case 'carrying-fence': {
      const fenceAt = { x: at.x, y: at.y - (touch ? Math.min(FINGER_PIXELS * pixel, 1.4) : 0) };
      const overBoard = grid.contains(fenceAt) && grid.contains(at, RIM);
      return { name: state.name, fenceAt, fence: overBoard ? grid.nearestFence(fenceAt, state.fence) : null };
    }
    case 'sliding-fence':
      return { name: state.name, fence: grid.contains(at, RIM) ? grid.nearestFence(at, state.fence) : null };
    default:
      return touch || state.pending ? state : hover(state, input, around);
  }
}

/** @type {(state: PointerState & { name: 'pressed' }, input: PointerInput, around: Surroundings) => PointerState} */
function startDrag(state, input, around) {
  const { grid, pawn, rack } = around;
  if (state.grip === 'rack') return move({ name: 'carrying-fence' }, input, around);
  if (state.grip === 'pawn' && pawn) {
    const base = grid.pointOf(pawn);
    const offset = { x: base.x - state.origin.x, y: base.y - state.origin.y };
    return move({ name: 'carrying-pawn', offset }, input, around);
  }
  // A finger that only rolls on a highlighted square is still tapping it.
  const square = tapped(state.origin, grid);
  const rolling = square && around.targets.includes(square) && square === tapped(input.at, grid);
  const slides = input.touch && rack && !rolling && grid.contains(state.origin);
  return slides ? move({ name: 'sliding-fence', fence: state.fence }, input, around) : state;
}

/** @type {(at: Point, around: Surroundings) => string | null} */
function landing(at, { grid, pawn, targets }) {
  const under = grid.nearestSquare(at);
  if (under === pawn) return null;
  if (targets.includes(under)) return under;
  return targets.find((target) => distance(at, grid.pointOf(target)) < DROP_RADIUS) ?? under;
}

/** @type {(at: Point, grid: Surroundings['grid']) => string | null} */
function tapped(at, grid) {
  const square = grid.nearestSquare(at);
  return distance(at, grid.pointOf(square)) <= TAP_RADIUS ? square : null;
}

/** @type {(state: PointerState, input: PointerInput, around: Surroundings) => PointerStep} */
function release(state, input, around) {
  switch (state.name) {
    case 'carrying-pawn':
      return { state: IDLE, move: state.square };
    case 'carrying-fence':
      return { state: IDLE, move: state.fence };
    case 'sliding-fence':
      return { state: state.fence ? pending(state.fence) : IDLE };
    case 'pressed': {
      if (state.grip === 'rack') return { state: IDLE, hint: 'hint.rack' };
      if (input.touch) return tap(state, input, around);
      const now = hover(state, input, around);
      const same = now.fence === state.fence && now.square === state.square;
      return { state: now, move: same ? (now.fence ?? now.square) : null };
    }
    default:
      return { state };
  }
}

/** @type {(state: PointerState & { name: 'pressed' }, input: PointerInput, around: Surroundings) => PointerStep} */
function tap({ origin, fence: previewed }, { at }, { grid, pawn, rack, targets }) {
  if (!grid.contains(origin) || !grid.contains(at)) return { state: IDLE };
  const square = tapped(origin, grid);
  if (square) return { state: IDLE, move: square !== pawn && square === grid.nearestSquare(at) ? square : null };
  if (!rack) return { state: IDLE };
  const fence = grid.nearestFence(origin, previewed);
  // Missing a highlighted square twice in the same way must not place a fence.
  const onTarget = targets.includes(grid.nearestSquare(origin)) && grid.grooveDistance(origin) > GROOVE / 2;
  return { state: pending(fence), move: fence === previewed && !onTarget ? fence : null };
}

/**
 * The square or fence under a point, whatever the rules say: for editing a position.
 * @type {(at: Point, touch: boolean, grid: Surroundings['grid'], previous?: string | null) => string | null}
 */
export function pickAt(at, touch, grid, previous) {
  if (!grid.contains(at)) return null;
  const inGroove = touch ? !tapped(at, grid) : grid.grooveDistance(at) <= HOVER_GROOVE;
  return inGroove ? grid.nearestFence(at, previous && isFence(previous) ? previous : null) : grid.nearestSquare(at);
}
