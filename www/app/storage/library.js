/** The saved games, finished or not. There is no index to fall out of step: the saves are the library. */

import { decodeSave } from '../../game/save-format.js';
import { levelOf, parseSeats } from '../../game/seats.js';
import { isBlank, keyOf, timeOf, withGame } from './saved-game.js';

/** @import { Result, Snapshot, Wasm } from '../../game/types.js' */
/** @typedef {{ storage: import('../../game/storage.js').SafeStorage, wasm: Wasm }} Shelf */

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {Snapshot} snapshot
 * @property {string[]} seats
 * @property {string[]} names
 * @property {string} start the first position
 * @property {string[]} moves
 * @property {Result | null} result
 * @property {boolean} blank
 */

/** @param {Shelf} shelf */
const idsIn = ({ storage }) => storage.keys(keyOf('')).map((key) => key.slice(keyOf('').length));

/** @param {import('../../game/types.js').WasmGame} game */
const summarise = (game) => ({
  names: Array.from({ length: game.players() }, (_, index) => game.tag(`Player${index + 1}`) ?? ''),
  start: game.startPosition(),
  moves: /** @type {string[]} */ (game.mainLine()),
  result: /** @type {Result | null} */ (game.status().result),
  blank: isBlank(game),
});

/**
 * @param {Wasm} wasm
 * @param {string} id
 * @param {string} text a save
 * @returns {Entry | null} Null if it cannot be read.
 */
export function readEntry(wasm, id, text) {
  try {
    const snapshot = decodeSave(text);
    const summary = withGame(wasm, { text: snapshot.record, notation: 'modern' }, summarise);
    const seats = parseSeats(snapshot.seats);
    return seats.length === summary.names.length ? { id, snapshot, seats, ...summary } : null;
  } catch {
    return null;
  }
}

/**
 * @param {Shelf} shelf
 * @returns {{ entries: Entry[], unreadable: string[] }} The games, newest first, and the keys of saves that are none.
 */
export function readLibrary(shelf) {
  const { storage, wasm } = shelf;
  const entries = [];
  const unreadable = storage.keys(`aside:${keyOf('')}`);
  for (const id of idsIn(shelf)) {
    const entry = readEntry(wasm, id, storage.get(keyOf(id)) ?? '');
    if (!entry) unreadable.push(keyOf(id));
    else if (!entry.blank) entries.push(entry);
  }
  return { entries: entries.sort((a, b) => timeOf(b.id) - timeOf(a.id)), unreadable };
}

/**
 * How finished duels against the computer went for the human.
 * @param {Entry[]} entries
 * @returns {Map<number, { won: number, drawn: number, lost: number }>} By level.
 */
export function resultsByLevel(entries) {
  const results = new Map();
  for (const { seats, result } of entries) {
    const human = seats.indexOf('human');
    const level = seats.length === 2 && human >= 0 && levelOf(seats[1 - human]);
    if (!level || !result) continue;
    if (!results.has(level)) results.set(level, { won: 0, drawn: 0, lost: 0 });
    results.get(level)[!result.winner ? 'drawn' : result.winner === human + 1 ? 'won' : 'lost']++;
  }
  return results;
}

/**
 * Finds a saved game between people that holds nothing which a record does not also hold. Throws if the record
 * cannot be read.
 * @param {Shelf} shelf
 * @param {string} text
 * @returns {string | undefined} Its id.
 */
export function findEarlierCopy(shelf, text) {
  const { start, moves } = withGame(shelf.wasm, { text }, summarise);
  /** @param {number} plies The record as it was after so many moves. */
  const recordAfter = (plies) =>
    withGame(shelf.wasm, { text }, (game) => {
      const next = game.line()[plies + 1];
      if (next !== undefined) game.remove(next);
      return game.record();
    });
  return readLibrary(shelf).entries.find(
    (entry) =>
      entry.start === start &&
      !entry.snapshot.clock &&
      entry.seats.every((seat) => seat === 'human') &&
      entry.moves.every((move, ply) => move === moves[ply]) &&
      entry.snapshot.record === recordAfter(entry.moves.length),
  )?.id;
}
