/** Moves each piece from where it is seen to where it belongs. */

import { distance } from './grid.js';

/** @typedef {import('./pieces.js').Piece} Piece */
/** @typedef {import('./pieces.js').Pose} Pose */
/** @typedef {{ piece: Piece, from: Pose, start: number, duration: number, arc: number }} Track */

const FIELDS = /** @type {const} */ (['x', 'y', 'z', 'angle', 'scale']);
const SETTLE = 130;

export class Motion {
  /** @type {Map<string, Track>} */
  #tracks = new Map();

  /** The next pieces appear in place. */
  reset() {
    this.#tracks.clear();
  }

  /**
   * @param {Piece[]} pieces
   * @param {number} now
   */
  aim(pieces, now) {
    const before = this.#tracks;
    const gone = [...before.values()].filter(({ piece }) => !pieces.some(({ id }) => id === piece.id));
    // A fence that appears is the one that its owner has just lost: so it flies from rack to
    // groove, and back on an undo.
    /** @param {Piece} heir */
    const inherit = ({ kind, player }) => {
      const index = gone.findIndex(({ piece }) => piece.kind === kind && piece.player === player);
      return index < 0 ? undefined : gone.splice(index, 1)[0];
    };
    this.#tracks = new Map(
      pieces.map((piece) => [piece.id, redirect(before.get(piece.id) ?? inherit(piece), piece, now)]),
    );
  }

  /**
   * The pieces as they are seen.
   * @param {number} now
   * @returns {Piece[]}
   */
  at(now) {
    return [...this.#tracks.values()].map((track) => ({ ...track.piece, pose: poseOn(track, now) }));
  }

  /**
   * How many milliseconds until everything is at rest.
   * @param {number} now
   */
  remaining(now) {
    return Math.max(0, ...[...this.#tracks.values()].map(({ start, duration }) => start + duration - now));
  }
}

/** @type {(track: Track | undefined, piece: Piece, now: number) => Track} */
function redirect(track, piece, now) {
  if (!track) return { piece, from: piece.pose, start: now, duration: 0, arc: 0 };
  if (FIELDS.every((field) => track.piece.pose[field] === piece.pose[field])) return { ...track, piece };
  const from = poseOn(track, now);
  const dropped = track.piece.pose.z > 0 && distance(from, piece.pose) < 0.8;
  const duration = dropped ? Math.min(SETTLE, piece.duration) : piece.duration;
  return { piece, from, start: now, duration, arc: dropped ? 0 : piece.arc };
}

/** @type {(track: Track, now: number) => Pose} */
function poseOn({ piece, from, start, duration, arc }, now) {
  if (now >= start + duration) return piece.pose;
  const time = (now - start) / duration;
  // What the hand is moving starts at once; what moves by itself gathers speed first.
  const eased = arc ? time * time * (3 - 2 * time) : time * (2 - time);
  const pose = { ...from };
  for (const field of FIELDS) pose[field] += (piece.pose[field] - from[field]) * eased;
  pose.z += arc * 4 * eased * (1 - eased);
  return pose;
}
