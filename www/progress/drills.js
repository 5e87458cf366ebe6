/** The player's own mistakes as puzzles, each of which comes back until it has been got right three times in a row. */

/** @import { Puzzle } from '../game/puzzle/attempt.js' */
/** @typedef {Puzzle & Pick<import('./your-games.js').YourError, 'game' | 'ply'>} Drill */

const [MINUTE, HOUR] = [60_000, 3_600_000];
/** The wait after a miss, and after each right answer. A day is cut short, so that the same hour tomorrow will do. */
const WAITS = [10 * MINUTE, 20 * HOUR, (3 * 24 + 20) * HOUR];

export class Drills {
  #stored;
  #now;

  /**
   * @param {import('./your-games.js').YourError[]} errors newest game first
   * @param {Pick<import('../store/store.js').Values['drills'], 'read' | 'update'>} stored
   * @param {{ now?: () => number, habit?: string }} [options] A `habit` is a kind of error or a position. All of its
   *   errors are practised, however slight.
   */
  constructor(errors, stored, { now = Date.now, habit } = {}) {
    /** @type {Map<string, Drill>} */
    const drills = new Map();
    // An inaccuracy has too many moves that are about as good for its position to have an answer.
    for (const { position, game, ply, move, best, before, refutation, judgement, flaw } of errors) {
      const isWanted = habit ? [flaw?.kind, position].includes(habit) : judgement !== 'inaccuracy';
      if (!isWanted || drills.has(position)) continue;
      const trap = [move, ...refutation].join(' ');
      drills.set(position, { position, game, ply, trap, toFind: 1, wins: [best], chance: Number(before) });
    }
    this.all = [...drills.values()];
    this.#stored = stored;
    this.#now = now;
  }

  /** Those that have come back, and then the new ones. */
  get due() {
    const times = this.#dueTimes();
    const back = this.all.filter((_, index) => times[index] > 0 && times[index] <= this.#now());
    return [...back, ...this.all.filter((_, index) => times[index] === 0)];
  }

  get learnt() {
    return this.#dueTimes().filter((time) => time === Infinity).length;
  }

  /** When the next one comes back, or `Infinity`. */
  get nextTime() {
    return Math.min(...this.#dueTimes());
  }

  /** @type {(drill: Puzzle, isRight: boolean) => void} Only the first try at one that is due counts. */
  note({ position }, isRight) {
    if (!this.due.some((drill) => drill.position === position)) return;
    const { cards } = this.#stored.read();
    const right = isRight ? (Number(cards[position]?.right) || 0) + 1 : 0;
    this.#stored.update({ cards: { ...cards, [position]: { right, tried: this.#now() } } });
  }

  /** 0 for a new one, and `Infinity` for one that is learnt. */
  #dueTimes() {
    const { cards } = this.#stored.read();
    return this.all.map(({ position }) => {
      const { right, tried } = Object(cards[position]);
      // A clock that was once set far ahead must not hide a drill for years.
      return tried > 0 ? (tried > this.#now() ? 1 : tried) + (WAITS[right] ?? Infinity) : 0;
    });
  }
}
