/** The player's rating, worked out from their games against the levels. */

import { rated } from './glicko.js';

/** The levels' ratings, from level 1 up. docs/engine.md says how each was found. */
export const STRENGTHS = [400, 800, 1030, 1290, 1570, 1850, 2150, 2420];
/** How far those may be out. */
const LEVEL_DEVIATION = 60;
/** A child's run of losses takes the rating no lower than this. */
export const FLOOR = 100;

export const NEWCOMER = { rating: 500, deviation: 350, volatility: 0.06 };

/**
 * The rating after each rated game. Each game is a rating period of its own.
 * @param {import('./ladder.js').Duel[]} duels
 * @returns {{ id: string, score: number, rating: number, deviation: number, change: number }[]} In whole points.
 */
export default function ratingHistory(duels) {
  let now = NEWCOMER;
  return duels
    .filter(({ counts }) => counts === 'rating')
    .map(({ id, level, score }) => {
      const before = Math.round(now.rating);
      now = rated(now, [{ rating: STRENGTHS[level - 1], deviation: LEVEL_DEVIATION, score }]);
      now.rating = Math.max(now.rating, FLOOR);
      const rating = Math.round(now.rating);
      return { id, score, rating, deviation: Math.round(now.deviation), change: rating - before };
    });
}
