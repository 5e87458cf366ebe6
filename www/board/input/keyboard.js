/** The keyboard as a state machine: a cursor on the squares, a fence in the grooves, or a typed move. */

import { isFence, OUTWARD, turned } from '../grid.js';

/**
 * @typedef {object} KeyState
 * @property {string | null} cursor a square or a fence; null while it rests on the pawn
 * @property {string} typed
 */

/**
 * @typedef {object} Surroundings
 * @property {import('../grid.js').Grid} grid
 * @property {string | null} pawn the square of the pawn to move
 * @property {import('../types.js').View['pawnMoves']} pawnMoves
 * @property {boolean} mustPass
 */

/** @type {KeyState} */
export const RESTING = { cursor: null, typed: '' };

const ARROWS = ['ArrowDown', 'ArrowLeft', 'ArrowUp', 'ArrowRight'];
const START_OF_A_MOVE = /^([a-i]([1-9][hv]?)?|p(a(ss?)?)?)$/;

/**
 * Null for a key that the board leaves to the page.
 * @param {KeyState} state
 * @param {string} key as `KeyboardEvent.key`
 * @param {Surroundings} around
 * @returns {{ state: KeyState, move?: string } | null}
 */
export function stepKey(state, key, around) {
  const { grid } = around;
  const cursor = (grid.has(state.typed) ? state.typed : state.cursor) ?? around.pawn ?? 'a1';
  /** @param {string | null} to */
  const moveTo = (to) => ({ state: { cursor: to, typed: '' } });
  /** @param {string} typed */
  const type = (typed) => ({ state: { cursor: null, typed } });

  if (ARROWS.includes(key)) return moveTo(grid.shifted(cursor, OUTWARD[ARROWS.indexOf(key)]));
  const letter = key.length === 1 ? key.toLowerCase() : key;
  switch (letter) {
    case 'Enter':
      return { state: { ...state, typed: '' }, move: state.typed || chosen(cursor, around) };
    case 'Escape':
      return state.cursor || state.typed ? moveTo(null) : null;
    case 'Backspace':
      return state.typed ? type(state.typed.slice(0, -1)) : null;
    case ' ':
      return moveTo(isFence(cursor) ? null : fenceBeside(cursor, grid));
    case 'r':
      return moveTo(turned(isFence(cursor) ? cursor : fenceBeside(cursor, grid)));
    default:
      if (START_OF_A_MOVE.test(state.typed + letter)) return type(state.typed + letter);
      return START_OF_A_MOVE.test(letter) ? type(letter) : null;
  }
}

/** @type {(square: string, grid: Surroundings['grid']) => string} */
function fenceBeside(square, grid) {
  const { x, y } = grid.pointOf(square);
  return grid.nearestFence({ x: x + 0.1, y: y + (y > -grid.reach ? -0.5 : 0.5) });
}

/** @type {(cursor: string, around: Surroundings) => string | undefined} */
function chosen(cursor, { pawn, pawnMoves, mustPass }) {
  if (mustPass) return 'pass';
  if (cursor === pawn) return undefined;
  // Stepping onto a pawn means jumping it.
  return pawnMoves.find(({ kind, over }) => kind === 'jump' && over === cursor)?.move ?? cursor;
}

/** @type {(state: KeyState, grid: Surroundings['grid']) => import('../types.js').Intent} */
export function intentOfKeys({ cursor, typed }, grid) {
  const aim = grid.has(typed) ? typed : cursor;
  return { keyboard: true, typed, [aim && isFence(aim) ? 'fence' : 'square']: aim };
}
