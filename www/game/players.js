/** What the page calls the players and the computer's levels. */

import { parseSeats } from './seats.js';

/** @import { Seat } from './seats.js' */
/** @import { Translate } from '../i18n/translate.js' */

/** @type {(t: Translate, level: number) => string} */
export const levelName = (t, level) => t(`level.${level}`);

/** @type {(t: Translate, level: number) => string} */
export const characterName = (t, level) => t(`character.${level}`);

/**
 * The number of the only player at this screen, who can so be called "you".
 * @param {Seat[]} seats
 */
export function loneHuman(seats) {
  return seats.filter(({ here }) => here).length === 1 ? seats.findIndex(({ here }) => here) + 1 : null;
}

/** @param {unknown} name As it is compared. */
export const plainName = (name) => String(name).trim().toLowerCase();

/**
 * The seat that has one of the player's names, or else that of the only person at this screen.
 * @type {(summary: Pick<import('../store/entry.js').Summary, 'names' | 'seats'>, yourNames: string[]) => number | null}
 */
export function yourSeat({ names, seats }, yourNames) {
  const yours = yourNames.map(plainName);
  const named = names.flatMap((name, index) => (name && yours.includes(plainName(name)) ? [index + 1] : []));
  return named.length === 1 ? named[0] : seats && loneHuman(parseSeats(seats));
}

/**
 * Who is who, if one person plays one computer.
 * @param {Seat[]} seats
 */
export function duelOf(seats) {
  const you = seats.length === 2 && loneHuman(seats);
  const level = you && seats[2 - you].level;
  return you && level ? { you, rival: 3 - you, level } : null;
}

/**
 * Names that let several unnamed people keep their numbers when they change seats. `labelsOf` translates them.
 * @param {{ seats: Seat[], names: string[] }} game
 */
export const numbered = ({ seats, names }) =>
  seats.map(({ here }, index) => names[index] || (here && !loneHuman(seats) ? `Player ${index + 1}` : ''));

/**
 * A name for everyone. Without one, the only person is "You" and a computer is its character.
 * @param {Translate} t
 * @param {{ seats: Seat[], names: string[] }} game
 */
export function labelsOf(t, { seats, names }) {
  return seats.map(({ level }, index) => {
    const number = /^Player ([1-4])$/.exec(names[index] ?? '')?.[1];
    if (names[index] && !number) return names[index];
    if (!level) return index + 1 === loneHuman(seats) ? t('you') : t('player', { number: number ?? index + 1 });
    const isTwin = seats.some((seat, other) => other !== index && seat.level === level);
    return isTwin ? `${characterName(t, level)} ${index + 1}` : characterName(t, level);
  });
}

/**
 * @param {Translate} t
 * @param {import('./types.js').Result} result
 * @param {{ seats: Seat[], names: string[] }} game
 */
export function resultHeadline(t, { winner }, game) {
  if (!winner) return t('result.draw');
  return t('result.win', { name: winner === loneHuman(game.seats) ? t('you') : labelsOf(t, game)[winner - 1] });
}
