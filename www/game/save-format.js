// A saved game: JSON with a version. The game itself is a record, so Rust reads and checks it.

import { gameError } from './errors.js';

/** @import { Snapshot } from './types.js' */

const VERSION = 1;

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
  const { version, record, seats, ply, clock, setup } = parse(text) ?? {};
  if (Number.isInteger(version) && version > VERSION) {
    throw gameError('save-too-new', 'The saved game comes from a newer version', { version });
  }
  const isTime = (/** @type {unknown} */ time) => typeof time === 'number' && Number.isFinite(time) && time >= 0;
  const whole =
    version === VERSION &&
    typeof record === 'string' &&
    Array.isArray(seats) &&
    Number.isInteger(ply) &&
    setup?.constructor === Object &&
    (clock === null ||
      (Array.isArray(clock?.left) &&
        clock.left.length === seats.length &&
        [clock.base, clock.increment, ...clock.left].every(isTime)));
  if (!whole) throw damagedSave();
  return { record, seats, ply, clock, setup };
}

export const damagedSave = () => gameError('save-damaged', 'The saved game is damaged');

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
