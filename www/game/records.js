/** Small questions and changes for records that are not on a board. Reading and writing them is Rust's. */

/** @import { Wasm, WasmGame } from './types.js' */

/**
 * Reads a game for a moment, and frees it again. Throws as loading it would.
 * @template T
 * @param {Wasm} wasm
 * @param {{ text?: string, notation?: string, players?: number, size?: number }} source without a text, a new game
 * @param {(game: WasmGame) => T} read
 */
export function withGame(wasm, { text, notation, players, size }, read) {
  const game = new wasm.Game(text, notation, players?.toString(), size?.toString());
  try {
    return read(game);
  } finally {
    game.free();
  }
}

/**
 * As `withGame`, for a record that we wrote.
 * @type {<T>(wasm: Wasm, record: string, read: (game: WasmGame) => T) => T}
 */
export const withRecord = (wasm, record, read) => withGame(wasm, { text: record, notation: 'modern' }, read);

/** @type {(wasm: Wasm, record: string, other: string) => string} The first keeps its main line and its result. */
export const mergeRecords = (wasm, record, other) =>
  withRecord(wasm, record, (game) => withRecord(wasm, other, (copy) => game.mergedWith(copy)));

/** @type {(wasm: Wasm, record: string, tags: Record<string, string | undefined>) => string} `undefined` removes one. */
export const withTags = (wasm, record, tags) =>
  withRecord(wasm, record, (game) => {
    for (const [name, value] of Object.entries(tags)) game.setTag(name, value);
    return game.record();
  });

/** @param {number} index */
export const nameTag = (index) => `Player${index + 1}`;

/** @param {WasmGame} game The names that it has; empty where there is none. */
export const namesIn = (game) => Array.from({ length: game.players() }, (_, index) => game.tag(nameTag(index)) ?? '');

/** @param {WasmGame} game */
export const isJunior = (game) => game.setup().edition === 'junior';

/** @type {(wasm: Wasm, start: { position?: string, moves?: string, junior: boolean }) => string} */
export function recordOf(wasm, { position, moves, junior }) {
  const game = new wasm.Game(moves || undefined, 'modern', undefined, undefined, undefined, position);
  if (junior) game.setJunior();
  const record = game.record();
  game.free();
  return record;
}

/** @param {import('./types.js').View} view */
export const legalMovesIn = ({ pawnMoves, fenceMoves, mustPass }) =>
  mustPass ? ['pass'] : [...pawnMoves.map(({ move }) => move), ...fenceMoves];

export function todayTag() {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return { Date: parts.map((part) => String(part).padStart(2, '0')).join('.') };
}
