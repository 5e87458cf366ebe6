/** Who plays for each player. The game asks a seat what it can do, and never what kind it is. */

import { codedError } from '../ui/errors.js';

/**
 * @typedef {object} Seat
 * @property {string} code How attributes and saves spell it.
 * @property {boolean} here Whether its moves are made at this screen, by a person.
 * @property {number | null} level The computer's level; null for a person.
 */

export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8];
const DEFAULT_LEVEL = 3;

/** @type {Seat} */
export const PERSON = Object.freeze({ code: 'human', here: true, level: null });

/** @type {Seat} A person on another device, whose moves arrive from a server or in a link. */
export const FAR = Object.freeze({ code: 'far', here: false, level: null });

/** @type {(level: number) => Seat} */
export const computer = (level) => Object.freeze({ code: `ai:${level}`, here: false, level });

export const SEATS = [PERSON, ...LEVELS.map(computer)];
export const DEFAULT_SEATS = [PERSON, computer(DEFAULT_LEVEL)];

/** @param {readonly Seat[]} seats */
export const codesOf = (seats) => seats.map(({ code }) => code);

/** @param {string} code */
export const seatOf = (code) =>
  code === 'ai' ? computer(DEFAULT_LEVEL) : [...SEATS, FAR].find((seat) => seat.code === code);

/**
 * @param {string | readonly string[]} codes A list; or an attribute's text, which has no one far away.
 * @returns {Seat[]}
 */
export function parseSeats(codes) {
  const list = typeof codes === 'string' ? codes.split(',') : codes;
  const seats = list.flatMap((code) => seatOf(String(code).trim().toLowerCase()) ?? []);
  const allowed = list === codes || !seats.includes(FAR);
  if (allowed && seats.length === list.length && seats.length >= 2 && seats.length <= 4) return seats;
  const value = String(codes).slice(0, 60);
  throw codedError('bad-seats', `"${value}" is not two to four of human, ai and ai:1 to ai:8`, { value });
}

/**
 * Seats for a game that brings its own number of players. People take any extra ones.
 * @param {readonly Seat[]} seats
 * @param {number} players
 */
export const fitSeats = (seats, players) => Array.from({ length: players }, (_, index) => seats[index] ?? PERSON);

/** @type {(player: number | null, players: number) => Seat[]} Only that player is at this screen. */
export const seatsAround = (player, players) =>
  Array.from({ length: players }, (_, index) => (index + 1 === player ? PERSON : FAR));

/**
 * A name for everyone, also where the record has none.
 * @param {import('../i18n/translate.js').Translate} t
 * @param {{ seats: Seat[], names: string[] }} game
 */
export function namesOf(t, { seats, names }) {
  const computers = seats.filter(({ level }) => level).length;
  return seats.map(({ level }, index) => {
    if (names[index]) return names[index];
    if (!level) return t('player', { number: index + 1 });
    return computers > 1 ? `${t('computer')} ${index + 1}` : t('computer');
  });
}
