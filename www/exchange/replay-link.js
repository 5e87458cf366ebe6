/**
 * The short address of a finished game: `#watch=MOVES&seats=human,ai:3&won=1&by=goal`. The moves are a QF code where
 * one
 * can hold them. It has no notes and no identity, since it is only there to be watched.
 */

import { nameTag, withRecord } from '../game/records.js';
import { codesOf, fitSeats, parseSeats, PERSON } from '../game/seats.js';
import { startGame } from '../game/setup.js';

/** @import { Result, Wasm } from '../game/types.js' */
/** @import { Address } from '../ui/address.js' */

const REASONS = /** @type {const} */ (['goal', 'resign', 'time', 'repetition', 'absent', 'adjudication']);

/** @type {(wasm: Wasm, shareable: import('./shareable.js').Shareable) => Address} */
export function replayAddress(wasm, { record, seats, names, result, junior }) {
  const game = withRecord(wasm, record, (played) => {
    const { standard, size } = played.setup();
    const moves = played.mainLine();
    const fitsQf = standard && size === 9 && seats.length === 2 && moves.length < 1000;
    played.goTo(moves.length);
    return fitsQf ? { value: played.qf() } : { value: moves.join(' '), position: played.startPosition() };
  });
  return {
    name: 'watch',
    ...game,
    edition: junior ? 'junior' : '',
    seats: seats.some(({ level }) => level) ? codesOf(seats.map((seat) => (seat.level ? seat : PERSON))).join() : '',
    ...Object.fromEntries(names.map((name, index) => [`p${index + 1}`, name])),
    ...(result?.reason !== 'goal' && { won: String(result?.winner ?? 0), by: result?.reason ?? '' }),
  };
}

/**
 * Throws if it holds no game.
 * @type {(wasm: Wasm, address: Address) => { record: string, seats: import('../game/seats.js').Seat[], result: Result |
 *   null }}
 */
export function readReplay(wasm, address) {
  const { value, position, edition, won, by } = address;
  const game = startGame(wasm, { record: value, position, junior: edition === 'junior' });
  const seats = fitSeats(address.seats ? parseSeats(address.seats) : [], game.players());
  seats.forEach((_, index) => game.setTag(nameTag(index), address[`p${index + 1}`] || undefined));
  const told = won
    ? { winner: seats[Number(won) - 1] ? Number(won) : null, reason: REASONS.find((reason) => reason === by) ?? null }
    : null;
  const replay = { record: game.record(), seats, result: game.status().result ?? told };
  game.free();
  return replay;
}
