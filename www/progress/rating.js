/** The player's rating, worked out from their games against the levels. */

/** @import { Rating, Wasm } from '../game/types.js' */

/** The levels' ratings, from level 1 up. docs/engine.md says how each was found. */
export const STRENGTHS = [400, 800, 1030, 1290, 1570, 1850, 2150, 2750];
/** The top level used to think for less long. Games that ended before this time keep the rating that they made. */
const EARLIER_TOP = { until: Date.UTC(2027, 0, 1), strength: 2420 };
/** How far a level's rating may be out. */
const LEVEL_DEVIATION = 60;
/** A child's run of losses takes the rating no lower than this. */
const FLOOR = 100;

export const NEWCOMER = { rating: 500, deviation: 350, volatility: 0.06 };

/**
 * By Glicko-2.
 * @type {(wasm: Wasm, own: Rating, game: { rival: number, deviation: number, score: number }) => Rating}
 */
export function rated(wasm, own, { rival, deviation, score }) {
  const after = wasm.rated(own.rating, own.deviation, own.volatility, rival, deviation, score);
  return { ...after, rating: Math.max(after.rating, FLOOR) };
}

/** @param {import('./ladder.js').Duel} duel */
const rivalIn = ({ level, ended }) =>
  level === STRENGTHS.length && ended < EARLIER_TOP.until ? EARLIER_TOP.strength : STRENGTHS[level - 1];

/**
 * The rating after each rated game. Each game is a rating period of its own.
 * @param {Wasm} wasm
 * @param {import('./ladder.js').Duel[]} duels
 * @returns {{ id: string, score: number, rating: number, deviation: number, change: number }[]} In whole points.
 */
export function ratingHistory(wasm, duels) {
  let now = NEWCOMER;
  return duels
    .filter(({ counts }) => counts === 'rating')
    .map((duel) => {
      const { id, score } = duel;
      const before = Math.round(now.rating);
      now = rated(wasm, now, { rival: rivalIn(duel), deviation: LEVEL_DEVIATION, score });
      const rating = Math.round(now.rating);
      return { id, score, rating, deviation: Math.round(now.deviation), change: rating - before };
    });
}

/** @param {number} change of a rating */
export const signed = (change) => (change < 0 ? '' : '+') + change;
