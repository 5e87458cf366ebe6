import { gameError } from './errors.js';

export const DEFAULT_SEATS = Object.freeze(['human', 'ai:3']);
const DEFAULT_LEVEL = 3;

/**
 * Checks a list of seats, and spells each as `human` or `ai:N`.
 * @param {string | readonly string[]} seats A list, or its items joined by commas.
 * @returns {string[]}
 */
export function parseSeats(seats) {
  const list = (typeof seats === 'string' ? seats.split(',') : seats).map((seat) =>
    String(seat).trim().toLowerCase(),
  );
  if (list.length < 2 || list.length > 4 || !list.every((seat) => /^(human|ai(:[1-8])?)$/.test(seat))) {
    const value = String(seats).slice(0, 60);
    throw gameError('bad-seats', `"${value}" is not two to four of human, ai and ai:1 to ai:8`, { value });
  }
  return list.map((seat) => (seat === 'ai' ? `ai:${DEFAULT_LEVEL}` : seat));
}

/**
 * @param {string} seat
 * @returns {number | null} The computer's level, or null for a human.
 */
export function levelOf(seat) {
  return seat === 'human' ? null : Number(seat.slice('ai:'.length));
}

/**
 * Seats for a game that brings its own number of players. Humans take any extra ones.
 * @param {readonly string[]} seats
 * @param {number} players
 */
export function fitSeats(seats, players) {
  return Array.from({ length: players }, (_, index) => seats[index] ?? 'human');
}

/**
 * A name for everyone, also where the record has none.
 * @param {import('../i18n/translate.js').Translate} t
 * @param {{ seats: string[], names: string[] }} game
 */
export function namesOf(t, { seats, names }) {
  const computers = seats.filter(levelOf).length;
  return seats.map((seat, index) => {
    if (names[index]) return names[index];
    if (!levelOf(seat)) return t('player', { number: index + 1 });
    return computers > 1 ? `${t('computer')} ${index + 1}` : t('computer');
  });
}
