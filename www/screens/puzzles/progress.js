/** Which puzzles are solved, which comes next, and the puzzle of the day. */

/** @import { Puzzle } from '../../element/puzzle/attempt.js' */

const DAY = 86_400_000;
/** A prime above any collection's size, so that every puzzle has its day before one returns. */
const STRIDE = 7919;

/** @param {Date} date @returns {number} The same for everyone whose calendar shows that date. */
export const dayOf = (date) => Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY;

export class Progress {
  #stored;
  #today;

  /**
   * @param {Puzzle[]} puzzles from easy to hard
   * @param {Pick<import('../../store/store.js').Values['puzzles'], 'read' | 'update'>} stored
   */
  constructor(puzzles, stored, today = () => dayOf(new Date())) {
    this.puzzles = puzzles;
    this.themes = [...new Set(puzzles.map(({ theme }) => theme))].sort();
    this.#stored = stored;
    this.#today = today;
  }

  /** @returns {Set<Puzzle>} */
  get solved() {
    const positions = new Set(this.#stored.read().solved);
    return new Set(this.puzzles.filter(({ position }) => positions.has(position)));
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

  /** Where the player left off, or the next one if that is solved. */
  get current() {
    const { current } = this.#stored.read();
    const puzzle = this.puzzles.find(({ position }) => position === current);
    return puzzle && !this.solved.has(puzzle) ? puzzle : this.after(puzzle);
  }

  set current({ position }) {
    this.#stored.update({ current: position });
  }

  /**
   * The next unsolved puzzle of the theme, round the end if need be; with all solved, simply the next.
   * @param {Puzzle} [puzzle]
   */
  after(puzzle) {
    const { solved, puzzles } = this;
    const chosen = new Set(this.chosen);
    const start = puzzle ? puzzles.indexOf(puzzle) + 1 : 0;
    const coming = [...puzzles.slice(start), ...puzzles.slice(0, start)].filter((other) => chosen.has(other));
    return coming.find((other) => !solved.has(other)) ?? coming[0];
  }

  /**
   * @param {Puzzle} puzzle
   * @param {number} [openedOn] The puzzle of the day counts for that day, even if it is solved after midnight.
   */
  markSolved(puzzle, openedOn = this.#today()) {
    const { day, streak, solved } = this.#stored.read();
    const daily = puzzle === this.#puzzleOf(openedOn) && day !== openedOn;
    const inARow = daily && { day: openedOn, streak: (openedOn - day === 1 ? streak : 0) + 1 };
    this.#stored.update({ solved: [...new Set([...solved, puzzle.position])], ...inARow });
  }
}
