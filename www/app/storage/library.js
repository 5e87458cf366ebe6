/** The saved games, finished or not. There is no index to fall out of step: the saves are the library. */

import { decodeSave, encodeSave } from '../../game/save-format.js';
import { levelOf, parseSeats } from '../../game/seats.js';
import { inSlices } from '../in-slices.js';
import { isBlank, keyOf, newId, timeOf, withGame } from './saved-game.js';

/** @import { Result, Snapshot, Wasm } from '../../game/types.js' */
/** @typedef {{ storage: import('../../game/storage.js').SafeStorage, wasm: Wasm }} Shelf */

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} text the save as it is stored
 * @property {Snapshot} snapshot
 * @property {string[]} seats
 * @property {string[]} names
 * @property {string} line the first position and the moves
 * @property {number} plies
 * @property {Result | null} result
 * @property {boolean} blank
 */

/** @param {Shelf} shelf */
const idsIn = ({ storage }) => storage.keys(keyOf('')).map((key) => key.slice(keyOf('').length));

/** @param {import('../../game/types.js').WasmGame} game */
function summarise(game) {
  const moves = game.mainLine();
  return {
    names: Array.from({ length: game.players() }, (_, index) => game.tag(`Player${index + 1}`) ?? ''),
    line: [game.startPosition(), ...moves].join(' '),
    plies: moves.length,
    result: /** @type {Result | null} */ (game.status().result),
    blank: isBlank(game),
  };
}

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
    return seats.length === summary.names.length ? { id, text, snapshot, seats, ...summary } : null;
  } catch {
    return null;
  }
}

/**
 * Reading a save replays its game, so an entry is kept for as long as its save stays the same.
 * @type {Map<string, Entry>}
 */
let lastRead = new Map();

/**
 * Adds a game under a new id.
 * @param {Shelf} shelf
 * @param {Entry} entry
 */
export function addEntry({ storage }, entry) {
  const id = newId(timeOf(entry.id));
  const text = encodeSave(entry.snapshot);
  storage.set(keyOf(id), text);
  lastRead.set(id, { ...entry, id, text });
}

/**
 * @param {Shelf} shelf
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<{ entries: Entry[], unreadable: string[] }>} The games, newest first, and the keys of saves that
 *   are none.
 */
export async function readLibrary(shelf, onProgress) {
  const { storage, wasm } = shelf;
  /** @type {Map<string, Entry>} */
  const read = new Map();
  const unreadable = storage.keys(`aside:${keyOf('')}`);
  /** @param {string} id */
  const visit = (id) => {
    const text = storage.get(keyOf(id));
    if (text === null) return;
    const entry = lastRead.get(id)?.text === text ? lastRead.get(id) : readEntry(wasm, id, text);
    if (entry) read.set(id, entry);
    else unreadable.push(keyOf(id));
  };
  await inSlices(idsIn(shelf), visit, onProgress);
  lastRead = read;
  const entries = [...read.values()].filter(({ blank }) => !blank);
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
 * Removes a saved game between people that holds nothing which the game just opened does not also hold.
 * @param {import('../app.js').App} app
 * @param {{ shorter: boolean }} options whether the game as it stood some moves ago is a copy too
 */
export async function dropEarlierCopy(app, { shorter }) {
  const { storage, keeper, wasm } = app;
  const openedId = keeper.id;
  const { entries } = await readLibrary(app);
  const opened = entries.find(({ id }) => id === openedId);
  if (!opened || storage.failing) return;
  /** @param {number} plies The record as it was after so many moves. */
  const recordAfter = (plies) =>
    withGame(wasm, { text: opened.snapshot.record }, (game) => {
      const next = game.line()[plies + 1];
      if (next !== undefined) game.remove(next);
      return game.record();
    });
  const earlier = entries.find(
    (entry) =>
      ![openedId, keeper.id].includes(entry.id) &&
      !entry.snapshot.clock &&
      entry.seats.every((seat) => seat === 'human') &&
      (shorter ? opened.line.startsWith(entry.line) : opened.line === entry.line) &&
      entry.snapshot.record === recordAfter(entry.plies),
  );
  // A long library takes a while to read, and another tab may have played on since.
  if (earlier && storage.get(keyOf(earlier.id)) === earlier.text) storage.remove(keyOf(earlier.id));
}
