import { codedError } from '../ui/errors.js';
import { nameTag } from './records.js';
import { codesOf, DEFAULT_SEATS, parseSeats } from './seats.js';

/** @import { Setup, Wasm, WasmGame } from './types.js' */

/**
 * Builds the match that a set-up describes, or throws.
 * @type {(wasm: Wasm, setup: Setup) => WasmGame}
 */
export function startGame(wasm, { seats: wanted, names = [], size, fences, position, record, clock, junior }) {
  const seats = wanted ? parseSeats(wanted) : DEFAULT_SEATS;
  // The set-up goes in as the tags of a record would, so that one parser checks both.
  const text = (/** @type {unknown} */ value) => String(value ?? '').trim() || undefined;
  const build = (/** @type {string | undefined} */ players) =>
    new wasm.Game(text(record), undefined, players, text(size), text(fences), text(position));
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
  if (junior) game.setJunior();
  game.restore({ seats: codesOf(seats), clock: clock && { base: clock.base, increment: clock.increment } }, Date.now());
  return game;
}

/**
 * A stored set-up, or the usual one if it is damaged: that is no reason to give up the game saved with it.
 * @type {(wasm: Wasm, setup: Setup) => Setup}
 */
export function startableSetup(wasm, setup) {
  try {
    startGame(wasm, setup).free();
    return setup;
  } catch {
    return {};
  }
}
