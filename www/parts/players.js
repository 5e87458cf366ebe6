/** What the page calls the players and the computer's levels. */

import { namesOf } from '../game/seats.js';
import { h } from '../ui/dom.js';

/** @import { Seat } from '../game/seats.js' */
/** @import { Translate } from '../i18n/translate.js' */

const LONGEST_NAME = 40;

/** @param {string} name */
export function nameInput(name) {
  const input = h('input', { type: 'text', maxlength: `${LONGEST_NAME}`, autocomplete: 'off', spellcheck: 'false' });
  input.value = name;
  return input;
}

/** @type {(t: Translate, level: number) => string} */
export const levelName = (t, level) => t(`level.${level}`);

/** @type {(t: Translate, seat: Seat) => string} */
export const seatName = (t, { level }) => (level ? `${level} · ${levelName(t, level)}` : t('human'));

/**
 * The number of the only player at this screen, who can so be called "you".
 * @param {Seat[]} seats
 */
export function loneHuman(seats) {
  return seats.filter(({ here }) => here).length === 1 ? seats.findIndex(({ here }) => here) + 1 : null;
}

/**
 * As `namesOf`, for lists in which the only human reads better as "You".
 * @param {Translate} t
 * @param {{ seats: Seat[], names: string[] }} game
 */
export function labelsOf(t, game) {
  const you = loneHuman(game.seats);
  return namesOf(t, game).map((name, index) => (index + 1 === you && !game.names[index] ? t('you') : name));
}

/**
 * @param {Translate} t
 * @param {import('../game/types.js').Result} result
 * @param {{ seats: Seat[], names: string[] }} game
 */
export function resultHeadline(t, { winner }, game) {
  if (!winner) return t('result.draw');
  if (winner === loneHuman(game.seats)) return t('status.you-win');
  return t('result.win', { name: namesOf(t, game)[winner - 1] });
}
