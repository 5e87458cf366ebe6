/** What the reviews of a player's games add up to. */

import { lossOf } from '../../views/advice/score.js';

/** @import { ReviewedGame, YourError } from '../../progress/your-games.js' */
/** @typedef {{ accuracy: number | null, games: number }} Mean */

/** @param {(number | null | undefined)[]} accuracies @returns {Mean} */
function meanOf(accuracies) {
  const known = accuracies.filter((accuracy) => typeof accuracy === 'number');
  const total = known.reduce((sum, accuracy) => sum + accuracy, 0);
  return { accuracy: known.length > 0 ? Math.round(total / known.length) : null, games: known.length };
}

/** @param {ReviewedGame[]} reviewed newest first */
export function accuracyOf(reviewed) {
  const own = (/** @type {ReviewedGame} */ { review, seat }) => review.accuracy?.[seat - 1];
  return {
    overall: meanOf(reviewed.map(own)),
    /** Oldest first. */
    course: reviewed
      .flatMap((game) => (own(game) ? { summary: game.summary, accuracy: Number(own(game)) } : []))
      .reverse(),
    phases: [0, 1, 2].map((phase) => meanOf(reviewed.map(({ review, seat }) => review.phases[phase]?.[seat - 1]))),
    seats: [1, 2].map((seat) => meanOf(reviewed.filter((game) => game.seat === seat).map(own))),
  };
}

/**
 * The errors that share a key with one from another game, those in the most games first.
 * @param {YourError[]} errors
 * @param {(error: YourError) => string | undefined} keyOf
 * @returns {{ worst: YourError, count: number, games: number }[]}
 */
export function repeated(errors, keyOf) {
  /** @type {Map<string | undefined, YourError[]>} */
  const groups = new Map(errors.map((error) => [keyOf(error), []]));
  for (const error of errors) groups.get(keyOf(error))?.push(error);
  groups.delete(undefined);
  return [...groups.values()]
    .map((group) => ({
      worst: group.reduce((worst, error) => (lossOf(error) > lossOf(worst) ? error : worst)),
      count: group.length,
      games: new Set(group.map(({ game }) => game.id)).size,
    }))
    .filter(({ games }) => games > 1)
    .sort((a, b) => b.games - a.games || b.count - a.count);
}
