/** A set-up in the making. It may be impossible: only Rust says whether it is, and why. */

import { Grid } from '../../board/grid.js';
import { RACK_SIZES } from '../../game/editions.js';
import { withGame } from '../../game/records.js';

/** @import { View, Wasm } from '../../game/types.js' */
/** @typedef {{ size: number, turn: number, players: View['players'], fences: string[] }} Draft */

export const SIZES = [3, 5, 7, 9];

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
export const startingDraft = (wasm, size, players) =>
  withGame(wasm, { size, players }, (game) => draftOf(game.view(true)));

/**
 * What was typed, even if it is impossible. Throws only if it cannot be drawn.
 * @type {(wasm: Wasm, importer: import('../../game/importer.js').Importer, text: string) => Draft}
 */
export function typedDraft(wasm, importer, text) {
  try {
    return draftOf(readPosition(wasm, importer.readGame(text).record));
  } catch (error) {
    if (Object(error).detail?.where !== 'position') throw error;
    const { size, fences, pawns, racks, turn } = importer.readSetup(text);
    const { players } = startingDraft(wasm, size, pawns.length);
    const grid = new Grid(size);
    const fits = racks.length === pawns.length && racks.every((rack) => RACK_SIZES.includes(rack)) && players[turn - 1];
    if (!fits || ![...fences, ...pawns].every((place) => !place || grid.has(place))) throw error;
    const placed = players.map((player, index) => ({ ...player, pawn: pawns[index], fences: racks[index] }));
    return { size, turn, fences, players: placed };
  }
}

/** @type {(draft: Draft, fence: string) => Draft} */
export const without = (draft, fence) => ({ ...draft, fences: draft.fences.filter((other) => other !== fence) });

/** @type {(wasm: Wasm, draft: Draft) => string} */
export function textOf(wasm, { size, turn, players, fences }) {
  const racks = Uint8Array.from(players, (player) => player.fences);
  return wasm.writePosition(size, fences, players.map(({ pawn }) => pawn ?? ''), racks, turn);
}

/** @type {(stored: any) => Draft | null} */
export function storedDraft(stored) {
  const { size, turn, players, fences } = stored;
  const whole = SIZES.includes(size) && [players, fences].every(Array.isArray) && players[turn - 1] && turn <= 4;
  return whole && fences.every((/** @type {unknown} */ fence) => typeof fence === 'string') ? stored : null;
}

/**
 * What the board should show, with the reason if the set-up is impossible.
 * @type {(wasm: Wasm, draft: Draft) => { view: import('../../board/types.js').View, error: unknown }}
 */
export function examine(wasm, draft) {
  const text = textOf(wasm, draft);
  try {
    return { view: readPosition(wasm, text), error: null };
  } catch (error) {
    const fences = draft.fences.map((move) => ({ move, player: null }));
    const noMoves = { pawnMoves: [], fenceMoves: [], mustPass: false, lastMove: null, result: null };
    return { view: { ...draft, ...noMoves, fences, position: text }, error };
  }
}
