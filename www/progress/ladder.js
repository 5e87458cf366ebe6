/** Where the player stands against the levels. Nothing of it is stored: it all follows from the library. */

import { LEVELS, parseSeats } from '../game/seats.js';
import { duelOf } from '../game/players.js';

/** @import { Summary } from '../store/entry.js' */
/** @typedef {{ id: string, ended: number, level: number, score: number, counts: Summary['counts'] }} Duel */

/**
 * The finished games of one person against one computer, in the order in which they ended.
 * @param {Summary[]} summaries
 * @returns {Duel[]}
 */
export function duelsIn(summaries) {
  const duels = summaries.flatMap(({ id, created, ended = created, seats, result, counts }) => {
    const duel = seats && result && duelOf(parseSeats(seats));
    if (!duel) return [];
    return { id, ended, counts, level: duel.level, score: result.winner ? Number(result.winner === duel.you) : 0.5 };
  });
  return duels.sort((a, b) => a.ended - b.ended || a.id.localeCompare(b.id));
}

/** @param {number} level */
export const levelAbove = (level) => Math.min(level + 1, LEVELS.length);

/**
 * The one above the highest that has been beaten in a game that counts.
 * @param {Duel[]} duels
 */
export const nextLevel = (duels) =>
  levelAbove(
    duels.reduce((best, { level, score, counts }) => (counts && score === 1 ? Math.max(best, level) : best), 0),
  );
