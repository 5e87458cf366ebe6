/** Which puzzles are solved, the player's puzzle rating, which puzzle comes next, and the puzzle of the day. */

import { NEWCOMER, rated, STRENGTHS } from './rating.js';

/**
 * @typedef {object} Listing
 * @property {'fence' | 'guard' | 'tempo' | 'race'} theme
 * @property {number} difficulty 1 to 5
 * @property {number} level the computer's level that would solve it half of the time
 *
 * @typedef {import('../game/puzzle/attempt.js').Puzzle & Listing} Listed
 */

const DAY = 86_400_000;
/** A prime above any collection's size, so that every puzzle has its day before one returns. */
const STRIDE = 7919;
const FIRST_RATING = { ...NEWCOMER, rating: 700, deviation: 170 };
/** People improve, and a strong newcomer should not wait long, so the rating never settles further than this. */
const LEAST_DEVIATION = 120;
/** A puzzle's rating comes from the computer's tries, so it may be this far out for a person. */
const PUZZLE_DEVIATION = 150;
/** Puzzles are served this far below the player's rating, so that about two in three are solved. */
const KINDNESS = 120;

/** @param {Listed} puzzle Between the ratings of the two levels that it lies between. */
export function ratingOf({ level }) {
  const below = Math.min(Math.floor(level), STRENGTHS.length - 1);
  return Math.round(STRENGTHS[below - 1] + (level - below) * (STRENGTHS[below] - STRENGTHS[below - 1]));
}

/** @param {Date} date @returns {number} The same for everyone whose calendar shows that date. */
export const dayOf = (date) => Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY;

export class Progress {
  #wasm;
  #stored;
  #today;
  /** Those that were left unsolved on this visit. @type {Set<Listed>} */
  #passed = new Set();

  /**
   * @param {import('../game/types.js').Wasm} wasm
   * @param {Listed[]} puzzles from easy to hard
   * @param {Pick<import('../store/store.js').Values['puzzles'], 'read' | 'update'>} stored
   */
  constructor(wasm, puzzles, stored, today = () => dayOf(new Date())) {
    this.#wasm = wasm;
    this.puzzles = puzzles;
    this.themes = [...new Set(puzzles.map(({ theme }) => theme))].sort();
    this.#stored = stored;
    this.#today = today;
  }

  /** @returns {Set<Listed>} */
  get solved() {
    const positions = new Set(this.#stored.read().solved);
    return new Set(this.puzzles.filter(({ position }) => positions.has(position)));
  }

  /** @returns {import('../game/types.js').Rating} */
  get rating() {
    const { rating = 0, deviation = 0, volatility = 0 } = this.#stored.read().rating;
    const isSound = rating > 0 && rating < 5000 && deviation > 0 && deviation < 500 && volatility > 0 && volatility < 1;
    return isSound ? { rating, deviation, volatility } : FIRST_RATING;
  }

  /**
   * Rates a try, if it is the first ever, and gives the change.
   * @type {(puzzle: Listed, isRight: boolean) => number}
   */
  rate(puzzle, isRight) {
    const { solved, missed } = this.#stored.read();
    if ([...solved, ...missed].includes(puzzle.position)) return 0;
    const before = this.rating;
    const rating = rated(this.#wasm, before, {
      rival: ratingOf(puzzle),
      deviation: PUZZLE_DEVIATION,
      score: Number(isRight),
    });
    rating.deviation = Math.max(rating.deviation, LEAST_DEVIATION);
    this.#stored.update({ rating, missed: isRight ? missed : [...missed, puzzle.position] });
    return Math.round(rating.rating) - Math.round(before.rating);
  }

  get theme() {
    const { theme } = this.#stored.read();
    return this.themes.some((known) => known === theme) ? theme : '';
  }

  set theme(theme) {
    this.#stored.update({ theme });
  }

  /** The puzzles of the chosen theme. */
  get chosen() {
    const { theme } = this;
    return this.puzzles.filter((puzzle) => !theme || puzzle.theme === theme);
  }

  get daily() {
    return this.#puzzleOf(this.#today());
  }

  /** @param {number} day */
  #puzzleOf(day) {
    return this.puzzles[(Math.abs(day) * STRIDE) % this.puzzles.length];
  }

  get dailySolved() {
    return this.#stored.read().day === this.#today();
  }

  get streak() {
    const { day, streak } = this.#stored.read();
    return this.#today() - day <= 1 ? streak : 0;
  }

  /** Where the player left off, or the next one if that is solved or of another theme. */
  get current() {
    const { current } = this.#stored.read();
    const puzzle = this.puzzles.find(({ position }) => position === current);
    return puzzle && !this.solved.has(puzzle) && this.chosen.includes(puzzle) ? puzzle : this.after(puzzle);
  }

  set current({ position }) {
    this.#stored.update({ current: position });
  }

  /**
   * The puzzle of the theme that is nearest to the player's rating: a new one if there is one, else one that was
   * missed, and else any.
   * @param {Listed} [puzzle] the one that is being left
   */
  after(puzzle) {
    const { solved, chosen } = this;
    if (puzzle) this.#passed.add(puzzle);
    if (chosen.every((other) => this.#passed.has(other))) this.#passed = new Set(puzzle ? [puzzle] : []);
    const missed = new Set(this.#stored.read().missed);
    const wanted = this.rating.rating - KINDNESS;
    /** @param {Listed} other */
    const distance = (other) => {
      const wear = this.#passed.has(other) ? 3 : solved.has(other) ? 2 : Number(missed.has(other.position));
      return wear * 10_000 + Math.abs(ratingOf(other) - wanted);
    };
    return chosen.reduce((nearest, other) => (distance(other) < distance(nearest) ? other : nearest));
  }

  /**
   * @param {Listed} puzzle
   * @param {number} [openedOn] The puzzle of the day counts for that day, even if it is solved after midnight.
   */
  markSolved(puzzle, openedOn = this.#today()) {
    const { day, streak, solved } = this.#stored.read();
    const daily = puzzle === this.#puzzleOf(openedOn) && day !== openedOn;
    const inARow = daily && { day: openedOn, streak: (openedOn - day === 1 ? streak : 0) + 1 };
    this.#stored.update({ solved: [...new Set([...solved, puzzle.position])], ...inARow });
  }
}
