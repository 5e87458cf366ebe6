/** The package's entry with no DOM, for Node and for workers: the rules, the records and the engine. */

import { think } from './engine/in-thread.js';
import { loadWasm } from './engine/wasm.js';
import loadImporter from './game/importer.js';
import { legalMovesIn } from './game/records.js';
import { worded } from './i18n/errors.js';
import { english } from './i18n/words.js';
import { codedError } from './ui/errors.js';

/** @import { GameSetup, QuoridorGame, SearchOptions } from '../tools/site/npm/core.js' */
/** @typedef {{ version?: string, getBuiltinModule?(name: string): { setFlagsFromString(flags: string): void } }} NodeProcess */

// Node 20 aborts if it discards optimised code in the middle of a call into WebAssembly that it has inlined.
const { process: host } = /** @type {{ process?: NodeProcess }} */ (globalThis);
if (host?.version?.startsWith('v20.')) {
  host.getBuiltinModule?.('node:v8').setFlagsFromString('--no-turbo-inline-js-wasm-calls');
}

/** @type {(setup?: GameSetup) => Promise<QuoridorGame>} */
export async function newGame({ players, size, fences, position } = {}) {
  const tags = [players, size, fences, position].map((value) => value?.toString());
  const wasm = await loadWasm();
  return publicGame(inEnglish(() => new wasm.Game(undefined, undefined, ...tags)));
}

/** @type {(text: string, options?: { notation?: string }) => Promise<QuoridorGame>} */
export async function readGame(text, { notation } = {}) {
  const [wasm, importer] = await Promise.all([loadWasm(), loadImporter()]);
  return publicGame(inEnglish(() => new wasm.Game(importer.readGame(String(text), notation).record, 'modern')));
}

/** @type {(game: QuoridorGame, options?: SearchOptions & { level?: number }) => Promise<string>} */
export async function bestMove(game, { level = 8, signal, ...limits } = {}) {
  if (!Number.isInteger(level) || level < 1 || level > 8) throw new RangeError(`The level ${level} is not 1 to 8`);
  if (game.result) throw codedError('game-over', 'The game is over');
  return (await think({ ...requestFor(game, limits), level }, signal)).best;
}

/** @type {typeof import('../tools/site/npm/core.js').analyse} */
export async function analyse(game, { lines = 1, signal, ...limits } = {}) {
  if (game.result) return [];
  const movetime = limits.movetime ?? (limits.nodes ? undefined : 1000);
  const report = await think({ ...requestFor(game, { ...limits, movetime }), lines }, signal);
  return report.lines.map(({ moves, chance, plies }) => ({ moves, chance, plies }));
}

/** @type {<T>(action: () => T) => T} */
function inEnglish(action) {
  try {
    return action();
  } catch (error) {
    throw worded(english, error);
  }
}

/** @type {(game: QuoridorGame, limits: SearchOptions) => import('./engine/protocol.js').SearchRequest} */
const requestFor = ({ startPosition, history }, { movetime, nodes, seed }) => ({
  position: startPosition,
  moves: history,
  movetime,
  nodes,
  seed,
});

/**
 * @param {import('./game/types.js').WasmGame} game
 * @returns {QuoridorGame}
 */
function publicGame(game) {
  return {
    startPosition: game.startPosition(),
    get position() {
      return game.view(false).position;
    },
    get turn() {
      return game.status().turn;
    },
    get players() {
      return game.view(false).players.map(({ pawn, fences, distance }) => ({ pawn, fences, distance }));
    },
    get record() {
      return game.record();
    },
    get history() {
      return game.mainLine();
    },
    get legalMoves() {
      return legalMovesIn(game.view(false));
    },
    get result() {
      const { result } = game.status();
      return result && { winner: result.winner, reason: result.reason };
    },
    play: (move) => void inEnglish(() => game.play(String(move))),
    undo: () => game.undo(),
    resign: () =>
      inEnglish(() => {
        if (game.status().result) throw codedError('game-over', 'The game is over');
        game.act(game.status().turn, 'resign', 0);
      }),
    tag: (name) => game.tag(name) ?? null,
    setTag: (name, value) => inEnglish(() => game.setTag(name, value)),
  };
}
