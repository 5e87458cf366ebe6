/** Feeds the browser's pointer and key events to the two state machines. */

import { renew } from '../../ui/second-press.js';
import { isFence } from '../grid.js';
import { toUnits } from '../layout.js';
import { placementOf } from '../placement.js';
import { gripAt, pickAt, surroundingsOf } from './aim.js';
import { intentOfKeys, RESTING, stepKey } from './keyboard.js';
import { HOLDING, IDLE, stepPointer, turnFence } from './pointer.js';

/** @typedef {import('../types.js').Intent} Intent */
/** @typedef {import('./pointer.js').PointerInput['type']} PointerType */

/**
 * @typedef {object} Listener
 * @property {() => import('../stage.js').Stage | null} stage null while the user may neither move nor wait to
 * @property {() => number | null} waiting the user's player, while their turn is about to come back
 * @property {() => import('../types.js').Overlay} overlay
 * @property {() => boolean} picking whether raw squares and grooves are wanted instead of moves
 * @property {() => boolean} confirms whether every move waits to be confirmed
 * @property {() => void} changed the intent has changed
 * @property {(move: string) => void} move
 * @property {(key: string) => void} hint
 * @property {(square: string) => void} early a square was chosen while waiting
 */

/** @type {Record<string, PointerType>} */
const POINTER_EVENTS = {
  pointerdown: 'down',
  pointermove: 'move',
  pointerup: 'up',
  pointerleave: 'leave',
  pointercancel: 'cancel',
  lostpointercapture: 'cancel',
};

export class Input {
  /** @type {Intent} */
  intent = {};
  #pointer = IDLE;
  #keys = RESTING;
  /** @type {number | null} the pointer that is down; any other finger is ignored */
  #held = null;
  #canvas;
  #listener;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {HTMLElement} focusable
   * @param {Listener} listener
   */
  constructor(canvas, focusable, listener) {
    this.#canvas = canvas;
    this.#listener = listener;
    for (const [name, type] of Object.entries(POINTER_EVENTS)) {
      canvas.addEventListener(name, (event) => this.#onPointer(type, /** @type {PointerEvent} */ (event)));
    }
    canvas.addEventListener('pointerdown', () => focusable.focus({ preventScroll: true }));
    // With text selected round the board, the browser would drag that instead of the piece.
    canvas.addEventListener('mousedown', (event) => this.#held !== null && event.preventDefault());
    canvas.addEventListener('contextmenu', (event) => {
      if (this.#held === null && !this.#pointer.fence) return;
      // A long press is part of a drag. The mouse's other button turns a fence, and calls any other drag off.
      event.preventDefault();
      if (event.button !== 2 || /** @type {PointerEvent} */ (event).pointerType === 'touch') return;
      if (this.#pointer.fence) this.turnFence();
      else this.cancel();
    });
    focusable.addEventListener('keydown', (event) => this.#onKey(event));
    focusable.addEventListener('blur', () => this.intent.keyboard && this.cancel());
  }

  /** Forgets whatever was begun, without telling the listener. */
  reset() {
    this.#pointer = IDLE;
    this.#keys = RESTING;
    this.#held = null;
    this.intent = {};
  }

  /** As `reset`, but a fence that was taken in good time stays in hand. */
  nextTurn() {
    const { holder } = this.intent;
    this.reset();
    if (!holder || !this.#listener.stage()) return;
    this.intent = this.#pointer = this.#listener.waiting() ? { ...HOLDING, holder } : HOLDING;
  }

  cancel() {
    this.reset();
    this.#listener.changed();
  }

  /** Turns the fence that the pointer shows. */
  turnFence() {
    this.#setPointer(turnFence(this.#pointer));
  }

  /** @param {import('./pointer.js').PointerState} state */
  #setPointer(state) {
    if (state === this.#pointer) return;
    // A tap on the rack would now do the opposite.
    if (Boolean(state.inHand) !== Boolean(this.#pointer.inHand)) renew(this.#canvas);
    this.intent = this.#pointer = state;
    this.#keys = RESTING;
    this.#listener.changed();
  }

  /**
   * @param {PointerType} type
   * @param {PointerEvent} event
   */
  #onPointer(type, event) {
    const stage = this.#listener.stage();
    if (!stage || !this.#follow(type, event)) return;
    const { layout, grid } = stage;
    const fromScreen = placementOf(this.#canvas, layout).inverse();
    const zoom = Math.hypot(fromScreen.a, fromScreen.b);
    const at = toUnits(layout, fromScreen.transformPoint({ x: event.clientX, y: event.clientY }));
    const touch = event.pointerType !== 'mouse';

    const holder = this.#listener.waiting();
    if (holder) {
      const onRack = type === 'down' && gripAt(at, touch, surroundingsOf(stage, zoom, { player: holder })) === 'rack';
      if (onRack) this.#setPointer(this.#pointer.inHand ? IDLE : { ...HOLDING, holder });
      else if (type === 'up' && !this.#pointer.inHand && grid.contains(at))
        this.#listener.early(grid.nearestSquare(at));
      return;
    }
    if (this.#listener.picking()) {
      const gone = type === 'leave' || type === 'cancel';
      const pick = gone ? null : pickAt(at, touch, grid, this.#pointer.fence);
      this.#setPointer(pick ? { name: 'idle', [isFence(pick) ? 'fence' : 'square']: pick } : IDLE);
      if (pick && type === 'up') this.#listener.move(pick);
      return;
    }
    const around = surroundingsOf(stage, zoom, {
      confirms: this.#listener.confirms(),
      overlay: this.#listener.overlay(),
    });
    const { state, move, hint } = stepPointer(this.#pointer, { type, at, touch, time: event.timeStamp }, around);
    this.#setPointer(state);
    if (move) this.#listener.move(move);
    if (hint) this.#listener.hint(hint);
  }

  /**
   * Keeps track of the pointer that is down, and says whether this event counts.
   * @param {PointerType} type
   * @param {PointerEvent} event
   */
  #follow(type, event) {
    if (this.#held !== null && event.pointerId !== this.#held) return false;
    if (type === 'down') {
      if (event.button !== 0) return false;
      this.#held = event.pointerId;
      if (event.isTrusted) this.#canvas.setPointerCapture(event.pointerId);
    } else if (type === 'up' || type === 'cancel') {
      if (this.#held === null) return false;
      this.#held = null;
    }
    return true;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const stage = this.#listener.stage();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // A key that comes a moment early should not scroll the board away.
    if (this.#listener.waiting() && /^(Arrow| )/.test(event.key)) event.preventDefault();
    if (!stage || this.#listener.waiting()) return;
    const { name, inHand, pending, fence, square } = this.#pointer;
    if ((name !== 'idle' || inHand) && event.key === 'Escape') {
      event.preventDefault();
      this.cancel();
      return;
    }
    if (fence && latinKey(event).toLowerCase() === 'r') {
      event.preventDefault();
      this.turnFence();
      return;
    }
    if (this.#held !== null) return;
    const { grid, view } = stage;
    const picking = this.#listener.picking();
    const keys = pending ? { cursor: fence ?? square ?? null, typed: '' } : this.#keys;
    const step = stepKey(keys, latinKey(event), {
      grid,
      pawn: picking ? null : view.players[view.turn - 1].pawn,
      pawnMoves: picking ? [] : view.pawnMoves,
      mustPass: !picking && view.mustPass,
    });
    if (!step) return;
    event.preventDefault();
    event.stopPropagation();
    this.#pointer = IDLE;
    this.#keys = step.state;
    this.intent = intentOfKeys(step.state, grid);
    this.#listener.changed();
    if (step.move) this.#listener.move(step.move);
  }
}

/**
 * Lets moves be typed on a Korean layout, and without Shift for the digits on a French one.
 * @param {KeyboardEvent} event
 */
function latinKey({ key, code }) {
  const printed = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  return printed && !/^[a-z\d]$/i.test(key) ? printed : key;
}
