/** A set-up in the making. It may be impossible: only Rust says whether it is, and why. */

import { withGame } from '../../../app/storage/saved-game.js';

/** @import { View, Wasm } from '../../../game/types.js' */
/** @typedef {{ size: number, turn: number, players: View['players'], fences: string[] }} Draft */

/** @type {(view: View) => Draft} */
export const draftOf = ({ size, turn, players, fences }) => ({
  size,
  turn,
  players: players.map((player) => ({ ...player, distance: null })),
  fences: fences.map(({ move }) => move),
});

/** @type {(wasm: Wasm, text: string) => View} Throws if the position cannot be. */
export const readPosition = (wasm, text) => withGame(wasm, { text }, (game) => game.view(true));

/** @type {(wasm: Wasm, size: number, players: number) => Draft} */
export function startingDraft(wasm, size, players) {
  const game = new wasm.Game(undefined, undefined, String(players), String(size));
  const draft = draftOf(game.view(true));
  game.free();
  return draft;
}

/** @type {(draft: Draft, fence: string) => Draft} */
export const without = (draft, fence) => ({ ...draft, fences: draft.fences.filter((other) => other !== fence) });

/** @param {Draft} draft */
export function textOf({ size, turn, players, fences }) {
  /** @param {string} way */
  const lying = (way) => fences.flatMap((fence) => (fence[2] === way ? fence.slice(0, 2) : [])).join('');
  const pawns = players.map(({ pawn }) => pawn ?? '-').join(' ');
  return [lying('h'), lying('v'), pawns, players.map((player) => player.fences).join(' '), turn, size].join(' / ');
}

/**
 * What the board should show, with the reason if the set-up is impossible.
 * @type {(wasm: Wasm, draft: Draft) => { view: import('../../../board/types.js').View, error: unknown }}
 */
export function examine(wasm, draft) {
  const text = textOf(draft);
  try {
    return { view: readPosition(wasm, text), error: null };
  } catch (error) {
    const fences = draft.fences.map((move) => ({ move, player: null }));
    const noMoves = { pawnMoves: [], fenceMoves: [], mustPass: false, lastMove: null, result: null };
    return { view: { ...draft, ...noMoves, fences, position: text }, error };
  }
}
