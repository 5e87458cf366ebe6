// A simulated finger on the board's real layout and pointer logic, in positions from seeded games.

import { Grid } from '../../www/board/grid.js';
import { surroundingsOf } from '../../www/board/input/aim.js';
import { FINGER_PIXELS, IDLE, stepPointer, turnFence } from '../../www/board/input/pointer.js';
import { boxInUnits, layOut } from '../../www/board/layout.js';
import { newController } from '../unit/support/controller.js';
import { seeded } from './random.js';

/** Standard deviations in pixels, along each axis: of where a finger lands, and of how it rolls before it lifts. */
const SCATTER = 7;
const ROLL = 2;
/** From the middle of the narrowest Turn button to the edge of the Place button beside it. */
const TURN_TO_PLACE = 22;
const LOOK_MS = 300;
const PATIENCE = 8;

export const EDITIONS = {
  'Classic, two': { size: 9, players: 2 },
  'Classic, four': { size: 9, players: 4 },
  'Junior, two': { size: 7, players: 2, junior: true },
  'Junior, four': { size: 7, players: 4, junior: true },
  '5×5, three': { size: 5, players: 3 },
};

/** The room that the app gives the board on a phone of 390×844. */
export const SCREENS = { upright: { width: 390, height: 628 }, sideways: { width: 584, height: 390 } };

class Finger {
  state = IDLE;
  /** The legal move that was played, if any. */
  played = null;
  #time = 0;

  constructor(around, random) {
    this.around = around;
    this.random = random;
  }

  normal() {
    return Math.sqrt(-2 * Math.log(1 - this.random.fraction())) * Math.cos(2 * Math.PI * this.random.fraction());
  }

  near({ x, y }, pixels = SCATTER) {
    const spread = pixels * this.around.pixel;
    return { x: x + this.normal() * spread, y: y + this.normal() * spread };
  }

  send(type, at) {
    const { state, move } = stepPointer(this.state, { type, at, touch: true, time: this.#time }, this.around);
    this.state = state;
    this.#ask(move);
  }

  /** Goes somewhere, and stays long enough to see what that did. */
  goTo(aim) {
    const at = this.near(aim);
    this.send('move', at);
    this.#time += LOOK_MS;
    return at;
  }

  lift(at) {
    this.send('up', this.near(at, ROLL));
  }

  tap(aim) {
    const at = this.near(aim);
    this.send('down', at);
    this.lift(at);
  }

  turn() {
    if (this.normal() * SCATTER > TURN_TO_PLACE) this.confirm();
    else this.state = turnFence(this.state);
  }

  confirm() {
    this.#ask(this.state.fence);
  }

  #ask(move) {
    if (this.around.targets.includes(move) || this.around.fences.includes(move)) this.played ??= move;
  }
}

/** Somewhere along the middle half of a fence, the crossing included, where it is least clear which is meant. */
function alongFence(fence, { around: { grid }, random }) {
  const { x, y } = grid.pointOf(fence);
  const along = (random.fraction() - 0.5) * 0.9;
  return grid.liesAcross(fence) ? { x: x + along, y } : { x, y: y + along };
}

/** Taps or turns until the preview is right, and then confirms it. */
function settle(finger, fence) {
  for (let tries = 0; tries < PATIENCE && !finger.played; tries++) {
    const shown = finger.state.fence;
    if (shown === fence) finger.confirm();
    else if (shown?.slice(0, 2) === fence.slice(0, 2)) finger.turn();
    else finger.tap(alongFence(fence, finger));
  }
}

function dragPawn(finger, square) {
  const { grid, pawn } = finger.around;
  finger.send('down', finger.near(grid.pointOf(pawn)));
  finger.lift(finger.goTo(grid.pointOf(square)));
}

/** Each makes one attempt, and returns the move that it meant, or null if it meant none. */
const GESTURES = {
  tappedStep(finger, { step }) {
    finger.tap(finger.around.grid.pointOf(step));
    return step;
  },
  draggedStep(finger, { step }) {
    dragPawn(finger, step);
    return step;
  },
  tappedFence(finger, { fence, rack }) {
    for (let tries = 0; tries < PATIENCE && !finger.state.inHand; tries++) finger.tap(rack);
    settle(finger, fence);
    return fence;
  },
  draggedFence(finger, { fence, rack }) {
    const below = Math.min(FINGER_PIXELS * finger.around.pixel, 1.4);
    let at = finger.near(rack);
    finger.send('down', at);
    for (let tries = 0; tries < 4 * PATIENCE && finger.state.fence !== fence; tries++) {
      const { x, y } = alongFence(fence, finger);
      at = finger.goTo({ x, y: y + below });
    }
    finger.lift(at);
    if (finger.state.inHand) settle(finger, fence);
    return fence;
  },
  tappedPawn(finger) {
    finger.tap(finger.around.grid.pointOf(finger.around.pawn));
    return null;
  },
  illegalDrop(finger) {
    const { grid, pawn, targets } = finger.around;
    const beside = targets.flatMap((target) =>
      [-1, 1].flatMap((step) => [grid.shifted(target, { x: step, y: 0 }), grid.shifted(target, { x: 0, y: step })]),
    );
    dragPawn(finger, finger.random.pick(beside.filter((square) => !targets.includes(square))) ?? pawn);
    return null;
  },
};

/** Positions in which both a step and a fence can be played. The pawns make for the middle, so they often meet. */
function* positions({ size, players }, random) {
  const { controller } = newController({ seats: Array(players).fill('human'), size: String(size) });
  const grid = new Grid(size);
  const fromMiddle = ({ move }) => Math.hypot(...Object.values(grid.pointOf(move)));
  for (;;) {
    const { view } = controller;
    if (view.result || view.ply > 40 || view.pawnMoves.length === 0 || view.fenceMoves.length === 0) {
      controller.newGame();
      continue;
    }
    yield view;
    const [inward] = [...view.pawnMoves].sort((a, b) => fromMiddle(a) - fromMiddle(b));
    const steps = [inward, random.pick(view.pawnMoves)].map(({ move }) => move);
    controller.play(random.pick([steps[0], ...steps, random.pick(view.fenceMoves)]));
  }
}

/** For each gesture, the shares of its attempts that played the move meant, and that played another. */
export function simulate(edition, screen, attempts) {
  const random = seeded(1);
  const shares = Object.fromEntries(Object.keys(GESTURES).map((name) => [name, { made: 0, wrong: 0 }]));
  const views = positions(edition, random);
  let view;
  for (let attempt = 0; attempt < attempts; attempt++) {
    if (attempt % 10 === 0) view = views.next().value;
    const grid = new Grid(view.size, random.pick(view.players).side);
    const edges = view.players.map(({ side }) => grid.edgeOf(side));
    const layout = layOut({ ...screen, size: view.size, edges, capacity: 10, trays: true, wideRim: edition.junior });
    const around = surroundingsOf({ view, grid, layout }, 1);
    const { x, y, width, height } = boxInUnits(layout, layout.trays[view.turn - 1].rack);
    const rack = { x: x + width / 2, y: y + height / 2 };
    for (const [name, gesture] of Object.entries(GESTURES)) {
      const finger = new Finger(around, random);
      const meant = gesture(finger, { step: random.pick(around.targets), fence: random.pick(around.fences), rack });
      if (finger.played) shares[name][finger.played === meant ? 'made' : 'wrong'] += 1 / attempts;
    }
  }
  return shares;
}
