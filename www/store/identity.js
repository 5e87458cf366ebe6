/** How a game's identity travels in a record, and so in a link. */

import { nameTag, withTags } from '../game/records.js';
import { parseSeats } from '../game/seats.js';
import { isId } from './entry.js';

/** @import { Wasm, WasmGame } from '../game/types.js' */
/** @import { Entry } from './entry.js' */

/** @param {Pick<Entry, 'id' | 'changes'>} entry */
export const identityTags = ({ id, changes }) => ({ Id: id, Revision: String(changes) });

/**
 * Takes the identity's tags out of a game.
 * @param {WasmGame} game
 * @returns {Pick<Entry, 'id' | 'changes'> | null} Null if it has none, like any record of version 1.
 */
export function takeIdentity(game) {
  const [id = '', changes] = [game.tag('Id'), Number(game.tag('Revision'))];
  if (!isId(id)) return null;
  for (const name of ['Id', 'Revision']) game.setTag(name, undefined);
  return { id, changes: Number.isInteger(changes) && changes > 0 && changes < 1e15 ? changes : 0 };
}

/**
 * A shared record names the computers, having no seats to tell of them. Those names are not for the entry to keep.
 * @type {(wasm: Wasm, record: string, entry: Entry) => string}
 */
export function withoutComputerNames(wasm, record, { seating, summary }) {
  const seats = seating ? parseSeats(seating.seats) : [];
  const unnamed = seats.flatMap(({ level }, index) =>
    level && !summary.names[index] ? [[nameTag(index), undefined]] : [],
  );
  return unnamed.length > 0 ? withTags(wasm, record, Object.fromEntries(unnamed)) : record;
}
