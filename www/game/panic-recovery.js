// A Rust panic leaves the game that it struck locked and half changed, so the game is built again from its changes.

import { codedError } from '../ui/errors.js';

/** @import { Wasm, WasmGame } from './types.js' */

/** The methods that take `&mut self` in Rust. */
export const CHANGES = new Set([
  ...['play', 'explore', 'append', 'resign', 'timeOut', 'claimDraw', 'undo', 'redo', 'goTo'],
  ...['select', 'promote', 'remove', 'setComment', 'setMark', 'setTag'],
]);

/** @typedef {[method: string, args: unknown[]]} Call */

/**
 * A game that outlives a panic. The call is tried once more, and then throws `internal` and changes nothing.
 * @param {Wasm} wasm
 * @param {ConstructorParameters<Wasm['Game']>} source
 * @returns {WasmGame}
 */
export function recoverableGame(wasm, ...source) {
  /** @type {Call[]} */
  const changes = [];
  /** @type {(game: WasmGame, call: Call) => unknown} */
  const apply = (game, [method, args]) => Reflect.apply(Reflect.get(game, method), game, args);
  const build = () => {
    const built = new wasm.Game(...source);
    for (const change of changes) apply(built, change);
    return built;
  };
  /** Null after a panic. @type {WasmGame | null} */
  let game = null;

  /** @type {<T>(use: (game: WasmGame) => T) => T} */
  function attempt(use) {
    for (let tries = 0; tries < 2; tries++) {
      try {
        return use((game ??= build()));
      } catch (error) {
        if (!(error instanceof WebAssembly.RuntimeError)) throw error;
        game = null;
      }
    }
    throw codedError('internal', 'Something went wrong, and that step was left out');
  }

  /** @type {(method: string) => [string, (...args: unknown[]) => unknown]} */
  const forwarder = (method) => [
    method,
    (...args) => {
      const result = attempt((whole) => apply(whole, [method, args]));
      if (CHANGES.has(method)) changes.push([method, args]);
      return result;
    },
  ];

  // What cannot be read is refused now, not at the first call.
  attempt(() => {});
  const methods = Object.getOwnPropertyNames(wasm.Game.prototype);
  return /** @type {WasmGame} */ (/** @type {unknown} */ (Object.fromEntries(methods.map(forwarder))));
}
