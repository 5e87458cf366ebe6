// An embed's saved game, which is also how version 1 of the library kept each game: JSON
// with a version. The game itself is a record, so Rust reads and checks it.

import { codedError } from '../ui/errors.js';

/** @import { Snapshot } from '../game/types.js' */
/** @typedef {Pick<Snapshot, 'seats' | 'resigned' | 'clock' | 'setup'>} Seating */

const VERSION = 1;
/** Where version 1 kept each game and each analysis. */
export const RELEASED_KEYS = { games: 'game:library/', analyses: 'analysis/' };

/**
 * @param {Snapshot} snapshot
 * @returns {string}
 */
export function encodeSave(snapshot) {
  return JSON.stringify({ version: VERSION, ...snapshot });
}

/**
 * Checks a save's shape. Throws `save-damaged`, or `save-too-new` for one from a later version.
 * @param {string} text
 * @returns {Snapshot}
 */
export function decodeSave(text) {
  const { version, record, ply, ...seating } = parseJson(text) ?? {};
  checkVersion(version, VERSION);
  if (typeof record !== 'string' || !Number.isInteger(ply)) throw damagedSave();
  return { record, ply, ...checkSeating(seating) };
}

/**
 * Checks the shape of what a save holds besides the record. Throws `save-damaged`.
 * @param {any} seating
 * @returns {Seating}
 */
export function checkSeating({ seats, resigned, clock, setup }) {
  const isTime = (/** @type {any} */ time) => Number.isFinite(time) && time >= 0;
  const whole =
    Array.isArray(seats) &&
    setup?.constructor === Object &&
    (clock === null ||
      (Array.isArray(clock?.left) &&
        clock.left.length === seats.length &&
        [clock.base, clock.increment, ...clock.left].every(isTime)));
  if (!whole) throw damagedSave();
  return { seats, clock, setup, ...(isListOf(resigned, 'number') && { resigned }) };
}

/** @type {(version: any, known: number) => void} Throws `save-too-new` or `save-damaged` for any other. */
export function checkVersion(version, known) {
  if (Number.isInteger(version) && version > known) {
    throw codedError('save-too-new', 'The saved game comes from a newer version', { version });
  }
  if (version !== known) throw damagedSave();
}

export const damagedSave = () => codedError('save-damaged', 'The saved game is damaged');

/** @param {unknown} error Whatever kept a save from being read, as the player is told it. */
export const saveFault = (error) => (Object(error).code === 'save-too-new' ? error : damagedSave());

/** @type {(text: string | null) => any} Null if it is none. */
export function parseJson(text) {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return null;
  }
}

/** @type {(list: unknown, type: 'string' | 'number') => boolean} */
export const isListOf = (list, type) => Array.isArray(list) && list.every((item) => typeof item === type);
