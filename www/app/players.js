/** What the page calls the players and the computer's levels. */

import { namesOf } from '../game/seats.js';

/** @import { Translate } from '../i18n/translate.js' */

export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8];

/** @type {(t: Translate, level: number) => string} */
export const levelName = (t, level) => t(`level.${level}`);

/**
 * The number of the only human, who can so be called "you".
 * @param {string[]} seats
 */
export function loneHuman(seats) {
  const first = seats.indexOf('human');
  return first >= 0 && first === seats.lastIndexOf('human') ? first + 1 : null;
}

/**
 * As `namesOf`, for lists in which the only human reads better as "You".
 * @param {Translate} t
 * @param {{ seats: string[], names: string[] }} game
 */
export function labelsOf(t, game) {
  const you = loneHuman(game.seats);
  return namesOf(t, game).map((name, index) => (index + 1 === you && !game.names[index] ? t('you') : name));
}

/**
 * @param {Translate} t
 * @param {import('../game/types.js').Result} result
 * @param {{ seats: string[], names: string[] }} game
 */
export function resultHeadline(t, { winner }, game) {
  if (!winner) return t('result.draw');
  if (winner === loneHuman(game.seats)) return t('status.you-win');
  return t('result.win', { name: namesOf(t, game)[winner - 1] });
}
