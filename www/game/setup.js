import { checkClock } from './clock.js';
import { codedError } from '../ui/errors.js';
import { nameTag } from './records.js';
import { codesOf, DEFAULT_SEATS, fitSeats, parseSeats } from './seats.js';
import { recoverableGame } from './panic-recovery.js';

/** @import { Setup, Wasm, WasmGame } from './types.js' */

/**
 * Builds the game that a set-up describes, or throws.
 * @param {Wasm} wasm
 * @param {Setup} setup
 * @returns {{ game: WasmGame, seats: import('./seats.js').Seat[] }}
 */
export function startGame(wasm, { seats: wanted, names = [], size, fences, position, record }) {
  const seats = wanted ? parseSeats(wanted) : DEFAULT_SEATS;
  // The set-up goes in as the tags of a record would, so that one parser checks both.
  const text = (/** @type {unknown} */ value) => String(value ?? '').trim() || undefined;
  const build = (/** @type {string | undefined} */ players) =>
    recoverableGame(wasm, text(record), undefined, players, text(size), text(fences), text(position));
  let game;
  try {
    game = build(String(seats.length));
  } catch (error) {
    // A record may be for another number of players than there are seats.
    if (!text(record)) throw error;
    game = build(undefined);
  }
  if (wanted && text(position) && game.players() !== seats.length) {
    const detail = { seats: seats.length, players: game.players() };
    throw codedError('seats-mismatch', `${detail.seats} seats do not fit a game for ${detail.players}`, detail);
  }
  names.slice(0, game.players()).forEach((name, index) => name && game.setTag(nameTag(index), name));
  return { game, seats: fitSeats(seats, game.players()) };
}

/**
 * A stored set-up, or the usual one if it is damaged: that is no reason to give up the game saved with it.
 * @param {Wasm} wasm
 * @param {Setup} setup
 * @returns {Setup}
 */
export function startableSetup(wasm, setup) {
  try {
    startGame(wasm, setup).game.free();
    return setup.clock == null ? setup : { ...setup, clock: checkClock(setup.clock) };
  } catch {
    return {};
  }
}

/**
 * The same set-up with everyone moved on by one seat, so that someone else starts.
 * A handicap goes with its player.
 * @param {Setup} setup
 * @returns {Setup}
 */
export function rotateSeats(setup) {
  /** @type {<T>(list: T[]) => T[]} */
  const rotate = (list) => [...list.slice(1), ...list.slice(0, 1)];
  const { seats = codesOf(DEFAULT_SEATS), names = [], fences } = setup;
  return {
    ...setup,
    seats: rotate(seats),
    names: rotate(names),
    fences: Array.isArray(fences) ? rotate(fences) : fences,
  };
}
