/**
 * An analysis works on its game's own record, so that there is one set of notes. Only the main line may differ: the
 * game's is the one that was played, whatever is promoted or tried in the analysis.
 */

import { mergeRecords, withRecord } from '../game/records.js';
import { withoutComputerNames } from './identity.js';

/** @import { Wasm } from '../game/types.js' */
/** @import { Content, Entry } from './entry.js' */

/**
 * @param {string} gameId A game with no move has nothing to hang variations on, so its analysis is an entry of its own.
 */
export const startAnalysisId = (gameId) => `${gameId.slice(0, 80)}-start`;

/** @type {(wasm: Wasm, entry: Entry) => string[]} The moves that no analysis can take out of it. */
export const playedMoves = (wasm, { seating, record }) =>
  seating ? withRecord(wasm, record, (game) => game.mainLine()) : [];

/** @type {(wasm: Wasm, entry: Entry) => string} The record as its analysis shows it. */
export const recordToStudy = (wasm, { seating, record, analysis }) =>
  seating ? withRecord(wasm, record, (game) => game.arranged(analysis?.line ?? '')) : record;

/**
 * What an entry becomes when its analysis has been edited.
 * @type {(wasm: Wasm, entry: Entry, studied: string, path: number[]) => Pick<Content, 'record' | 'analysis'>}
 */
export function notesFrom(wasm, entry, studied, path) {
  if (!entry.seating) return { record: studied, analysis: { line: '', path, plies: 0 } };
  const [bare, played] = withRecord(
    wasm,
    entry.record,
    (game) => /** @type {const} */ ([game.withoutNotes(), game.mainLine()]),
  );
  const main = withRecord(wasm, studied, (game) => game.mainLine());
  // Moves that were only tried after the end of an unfinished game give way to those that are then played.
  const followsGame = played.every((move, ply) => move === main[ply]) && !entry.summary.result;
  return {
    record: mergeRecords(wasm, bare, withoutComputerNames(wasm, studied, entry)),
    analysis: { line: followsGame ? '' : main.join(' '), path, plies: played.length },
  };
}
