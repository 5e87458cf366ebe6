/** Where every pawn and fence belongs, given the view and what the user is doing. */

import { toUnits } from './layout.js';

/**
 * In board units. `z` is the height above the board; `angle` is 0 for a fence that lies across.
 * @typedef {{ x: number, y: number, z: number, angle: number, scale: number }} Pose
 */

/**
 * @typedef {object} Piece
 * @property {string} id
 * @property {'pawn' | 'fence'} kind
 * @property {number | null} player
 * @property {Pose} pose
 * @property {number} duration of its way to that pose, in milliseconds
 * @property {number} arc how high it rises on the way
 * @property {'bright' | 'refused' | null} [mark]
 */

export const FENCE_LENGTH = 1.8;
const GLIDE = 240;
const FLIGHT = 380;
const SNAP = 80;

/** @type {(at: import('./types.js').Point, more?: Partial<Pose>) => Pose} */
const poseAt = ({ x, y }, more) => ({ x, y, z: 0, angle: 0, scale: 1, ...more });

/** @param {string} kind of a move */
export const isLeap = (kind) => kind === 'jump' || kind === 'side-step';

/** @param {boolean} across */
const angleOf = (across) => (across ? 0 : Math.PI / 2);

/** @type {(grid: import('./grid.js').Grid, fence: string, z?: number) => Pose} */
export const fencePose = (grid, fence, z = 0) =>
  poseAt(grid.pointOf(fence), { angle: angleOf(grid.liesAcross(fence)), z });

/**
 * @param {import('./stage.js').Stage} stage
 * @param {import('./types.js').Intent} intent
 * @param {boolean} refused whether the previewed fence is illegal
 * @returns {Piece[]}
 */
export function piecesOf(stage, intent, refused) {
  return [...pawns(stage, intent), ...placedFences(stage), ...rackedFences(stage, intent, refused)];
}

/** @type {(stage: import('./stage.js').Stage, intent: import('./types.js').Intent) => Piece[]} */
function pawns({ view, grid }, { pawnAt, square, pending }) {
  return view.players.flatMap(({ pawn }, index) => {
    if (!pawn) return [];
    const player = index + 1;
    const carried = player === view.turn && pawnAt;
    const leapt = view.lastMove?.move === pawn && isLeap(view.lastMove.kind);
    const waiting = player === view.turn && pending && square;
    const standing = waiting ? poseAt(grid.pointOf(square), { z: 0.2 }) : poseAt(grid.pointOf(pawn));
    return {
      id: `pawn ${player}`,
      kind: 'pawn',
      player,
      pose: carried ? poseAt(pawnAt, { z: 0.3, scale: 1.08 }) : standing,
      duration: carried ? 0 : leapt ? FLIGHT : GLIDE,
      arc: leapt ? 1.3 : 0.12,
    };
  });
}

/** @type {(stage: import('./stage.js').Stage) => Piece[]} */
function placedFences({ view, grid }) {
  return view.fences.map(({ move, player }) => ({
    id: move,
    kind: 'fence',
    player,
    pose: fencePose(grid, move),
    duration: FLIGHT,
    arc: 1.4,
    mark: view.lastMove?.move === move ? 'bright' : null,
  }));
}

/** @type {typeof piecesOf} */
function rackedFences({ view, grid, layout }, { fence, fenceAt, inHand, holder = view.turn }, refused) {
  return layout.trays.flatMap(({ slots, across, length }, index) => {
    const player = index + 1;
    const left = view.players[index].fences;
    const angle = angleOf(across);
    return slots.slice(0, left).map((slot, number) => {
      /** @type {Piece} */
      const piece = {
        id: `rack ${player} ${number}`,
        kind: 'fence',
        player,
        pose: poseAt(toUnits(layout, slot), { angle, scale: length / layout.pitch / FENCE_LENGTH }),
        duration: FLIGHT,
        arc: 1.4,
      };
      if (!inHand || player !== holder || number !== left - 1) return piece;
      const { x, y, width, height } = layout.trays[index].rack;
      const held = fenceAt ?? toUnits(layout, { x: x + width / 2, y: y + height / 2 });
      // Over the rack it lies across the others, so that it is seen to be out of it.
      const lifted = poseAt(held, { angle: fenceAt ? angle : Math.PI / 4, z: 0.4 });
      const pose = fence ? fencePose(grid, fence, 0.2) : lifted;
      return { ...piece, pose, duration: SNAP, arc: 0, mark: refused ? 'refused' : 'bright' };
    });
  });
}
