/**
 * Mouse and touch as a state machine: a state and an event give the next state and perhaps a move.
 *
 * A finger scatters by more than a groove is wide, so where it lands cannot tell a step from a fence. What tells them
 * apart is whether a fence is in hand: without one nothing that a finger does places a fence, and with one nothing
 * moves the pawn. But people touch what is drawn, so a fence that is drawn as advice can be tapped or dragged onto.
 */

import { distance, isFence, turned } from '../grid.js';
import { adviceAt, claimsOn, fenceAt, gripAt, inGroove, landingAt, onFence, onHead, squareAt } from './aim.js';

/** @import { Intent, Point } from '../types.js' */
/** @import { Surroundings } from './aim.js' */

/**
 * @typedef {object} PointerInput
 * @property {'down' | 'move' | 'up' | 'leave' | 'cancel'} type
 * @property {Point} at
 * @property {boolean} touch
 * @property {number} time in milliseconds
 */

/**
 * `turned` is the fence as the player last turned it, and `since` is when a carried fence came to its groove.
 * @typedef {Intent & { turned?: string } & (
 *   | { name: 'idle' | 'pending' | 'sliding-fence' }
 *   | { name: 'pressed', origin: Point, grip: 'pawn' | 'rack' | 'board' }
 *   | { name: 'carrying-pawn', offset: Point }
 *   | { name: 'carrying-fence', since: number }
 * )} PointerState
 */

/** @typedef {PointerState & { name: 'pressed' }} Pressed */
/** @typedef {{ state: PointerState, move?: string | null, hint?: string }} PointerStep */

/** @type {PointerState} */
export const IDLE = { name: 'idle' };
/** @type {PointerState} */
export const HOLDING = { name: 'idle', inHand: true };

const RIM = 0.5;
const DRAG_PIXELS = { mouse: 4, touch: 9 };
export const FINGER_PIXELS = 50;
/** A finger rolls as it lifts. A fence that was in its groove for less than this has not been seen there. */
const SEEN_MS = 150;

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
      return { state: state.name === 'idle' ? resting(state) : state };
    default:
      return { state: state.name === 'carrying-fence' ? IDLE : resting(state) };
  }
}

/**
 * Turns the fence that is shown. It stays so for as long as it is at that crossing.
 * @type {(state: PointerState) => PointerState}
 */
export const turnFence = (state) =>
  state.fence ? { ...state, fence: turned(state.fence), turned: turned(state.fence) } : state;

/**
 * A move that waits to be confirmed.
 * @type {(move: string) => PointerState}
 */
const pending = (move) => ({
  name: 'pending',
  pending: true,
  ...(isFence(move) ? { fence: move, inHand: true } : { square: move }),
});

/**
 * What is left of a state when the pointer has gone.
 * @type {(state: PointerState) => PointerState}
 */
function resting(state) {
  const waiting = state.pending && (state.fence ?? state.square);
  return waiting ? pending(waiting) : state.inHand ? HOLDING : IDLE;
}

/**
 * Asks for a move, or holds a legal one back to be confirmed.
 * @type {(move: string | null | undefined, after: PointerState, around: Surroundings) => PointerStep}
 */
function offer(move, after, { confirms, targets, fences }) {
  const waits = move && confirms && (targets.includes(move) || fences.includes(move));
  return waits ? { state: pending(move) } : { state: after, move };
}

/** @type {(state: PointerState, input: PointerInput, around: Surroundings) => PointerState} */
function press(state, input, around) {
  const grip = gripAt(input.at, input.touch, around);
  const shown = input.touch || state.pending ? resting(state) : hover(state, input, around);
  return { ...shown, name: 'pressed', origin: input.at, grip: state.inHand && grip === 'pawn' ? 'board' : grip };
}

/** @type {(state: PointerState, input: PointerInput, around: Surroundings) => PointerState} */
function hover(state, { at }, around) {
  const { inHand } = state;
  const grip = gripAt(at, false, around);
  const advice = state.turned ? undefined : adviceAt(at, around);
  if (advice) return { name: 'idle', inHand, fence: advice };
  if (grip === 'rack' || (grip === 'pawn' && !inHand)) return { name: 'idle', inHand, grabbable: true };
  if (!around.grid.contains(at)) return inHand ? HOLDING : IDLE;
  if (!inHand && !(around.rack && inGroove(at, around))) return { name: 'idle', square: around.grid.nearestSquare(at) };
  const fence = fenceAt(at, state, around);
  return { name: 'idle', inHand, fence, turned: state.turned === fence ? fence : undefined };
}

/** @type {(state: PointerState, input: PointerInput, around: Surroundings) => PointerState} */
function move(state, input, around) {
  const { at, touch, time } = input;
  const { grid, pixel } = around;
  switch (state.name) {
    case 'pressed':
      if (distance(at, state.origin) < DRAG_PIXELS[touch ? 'touch' : 'mouse'] * pixel) return state;
      return startDrag(state, input, around);
    case 'carrying-pawn': {
      const pawnAt = { x: at.x + state.offset.x, y: at.y + state.offset.y };
      const hasLeft = grid.nearestSquare(pawnAt) !== around.pawn && grid.contains(at, RIM);
      // A finger hides the pawn, so it is the finger that is aimed.
      return { ...state, pawnAt, square: hasLeft ? landingAt(touch ? at : pawnAt, around) : null };
    }
    case 'carrying-fence': {
      const held = { x: at.x, y: at.y - (touch ? Math.min(FINGER_PIXELS * pixel, 1.4) : 0) };
      const aimed = grid.contains(held) && grid.contains(at, RIM) ? fenceAt(held, state, around) : null;
      const fence = adviceAt(at, around) ?? adviceAt(held, around) ?? aimed;
      return { ...state, fenceAt: held, fence, since: fence === state.fence ? state.since : time };
    }
    case 'sliding-fence':
      return { ...state, fence: grid.contains(at, RIM) ? fenceAt(at, state, around) : null };
    default:
      return touch || state.pending ? state : hover(state, input, around);
  }
}

/** @type {(state: Pressed, input: PointerInput, around: Surroundings) => PointerState} */
function startDrag(state, input, around) {
  const { grid, pawn } = around;
  if (state.grip === 'rack') return move({ name: 'carrying-fence', inHand: true, since: input.time }, input, around);
  if (state.grip === 'pawn' && pawn) {
    const base = grid.pointOf(pawn);
    const offset = { x: base.x - state.origin.x, y: base.y - state.origin.y };
    return move({ name: 'carrying-pawn', offset }, input, around);
  }
  const slides = state.inHand && (input.touch || state.pending) && grid.contains(state.origin, RIM);
  return slides ? move({ name: 'sliding-fence', inHand: true, fence: state.fence }, input, around) : state;
}

/** @type {(state: PointerState, input: PointerInput, around: Surroundings) => PointerStep} */
function release(state, input, around) {
  switch (state.name) {
    case 'carrying-pawn':
      return offer(state.square, IDLE, around);
    case 'carrying-fence': {
      // A finger that only rolls on the rack is still tapping it.
      if (!state.fence) return { state: input.touch && gripAt(input.at, true, around) === 'rack' ? HOLDING : IDLE };
      const unseen = input.time - state.since < SEEN_MS && !around.advised.includes(state.fence);
      const unsure = unseen || !around.fences.includes(state.fence);
      return input.touch && unsure ? { state: pending(state.fence) } : offer(state.fence, IDLE, around);
    }
    case 'sliding-fence':
      return { state: state.fence ? pending(state.fence) : IDLE };
    case 'pressed':
      if (state.grip === 'rack') return { state: !state.inHand ? HOLDING : state.pending ? resting(state) : IDLE };
      if (!input.touch && !state.pending) return click(state, input, around);
      return state.inHand ? { state: aimFence(state, around) } : tap(state, input, around);
    default:
      return { state };
  }
}

/** @type {(state: Pressed, input: PointerInput, around: Surroundings) => PointerStep} */
function click(state, input, around) {
  if (!around.grid.contains(input.at)) return { state: IDLE };
  const now = hover(state, input, around);
  const same = now.fence === state.fence && now.square === state.square;
  return offer(same ? (now.fence ?? now.square) : null, now, around);
}

/**
 * A tap with a fence in hand only ever moves the preview: one that corrects it lands too near one that would place it.
 * @type {(state: Pressed, around: Surroundings) => PointerState}
 */
function aimFence(state, around) {
  const { origin, fence } = state;
  if (!around.grid.contains(origin, RIM)) return fence ? pending(fence) : IDLE;
  const stays = fence && onFence(origin, fence, around.grid);
  return pending(stays ? fence : (adviceAt(origin, around) ?? fenceAt(origin, {}, around)));
}

/**
 * A tap with no fence in hand. A groove between two squares that it could mean belongs to neither.
 * @type {(state: Pressed, input: PointerInput, around: Surroundings) => PointerStep}
 */
function tap(state, { at }, around) {
  const { grid, pawn, rack } = around;
  const [square, rival] = claimsOn(state.origin, around);
  const advice = adviceAt(state.origin, around);
  if (advice) return { state: pending(advice) };
  if (rival || onHead(state.origin, around)) return { state: resting(state) };
  if (square) return offer(square !== pawn && claimsOn(at, around).includes(square) ? square : null, IDLE, around);
  if (!grid.contains(state.origin)) return { state: resting(state) };
  // Neither is a legal move: the board will say why not, or how a fence is placed.
  const unlit = squareAt(state.origin, grid);
  return unlit && unlit === grid.nearestSquare(at)
    ? { state: IDLE, move: unlit }
    : { state: IDLE, hint: rack ? 'hint.rack' : undefined };
}
