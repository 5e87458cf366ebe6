/** Each game is a save of its own, under an id that begins with the time at which it was started. */

/** @import { Wasm } from '../../game/types.js' */

/** @param {string} id */
export const slotOf = (id) => `library/${id}`;

/** @param {string} id */
export const keyOf = (id) => `game:${slotOf(id)}`;

export const newId = (time = Date.now()) => `${time}-${Math.random().toString(36).slice(2, 8)}`;

/** @param {string} id */
export const timeOf = (id) => Number(/^\d{1,14}/.exec(id)?.[0] ?? 0);

/**
 * Reads a game for a moment, and frees it again. Throws as loading it would.
 * @template T
 * @param {Wasm} wasm
 * @param {{ text?: string, notation?: string, players?: number, size?: number }} source without a text, a new game
 * @param {(game: import('../../game/types.js').WasmGame) => T} read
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
 * Whether nothing has happened in a game, so that it is not worth keeping.
 * @param {import('../../game/types.js').WasmGame} game
 */
export const isBlank = (game) => game.status().ply === 0 && !game.status().result && !game.setup().position;
