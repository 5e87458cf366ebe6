/** What the book and the player's own games have in a position. Transpositions and mirror images share one key. */

import { outcomeFor } from '../../../progress/your-games.js';
import { playedIn } from '../../../store/entry.js';
import { inSlices } from '../../../store/in-slices.js';

/**
 * @typedef {{ won: number, drawn: number, lost: number, games: number }} Results
 * @typedef {object} Choice
 * @property {string[]} moves One; or in a symmetrical position, two that are mirror images.
 * @property {number} [chance] The mover's after it, by the book.
 * @property {Results} [played] The player's results where they made it.
 * @property {Results} [faced] And where their rival did.
 */

/** So many moves of each of the player's games are indexed. */
const PLIES = 40;

export class Openings {
  #keysAlong;
  #start;
  /** By the key of a position. @type {Map<number, [path: string[], choices: string]>} */
  #book = new Map();
  /** By the keys of a position and of the next. @type {Map<number, Map<number, Pick<Choice, 'played' | 'faced'>>>} */
  #games = new Map();

  /**
   * @param {Pick<import('../../../engine/on-page.js').EngineWasm, 'positionKeys'>} wasm
   * @param {Record<string, string>} book
   * @param {string} start the position that its lines begin in
   */
  constructor({ positionKeys }, book, start) {
    this.#keysAlong = positionKeys;
    this.#start = start;
    for (const [line, choices] of Object.entries(book)) {
      const path = line.split(' ').filter(Boolean);
      this.#book.set(this.#keyAfter(start, path), [path, choices]);
    }
  }

  /**
   * @param {import('../../../progress/your-games.js').YourGame[]} games
   * @param {(position: string) => number} turnIn
   */
  addGames(games, turnIn) {
    return inSlices(games, ({ summary, seat }) => {
      const { position, moves } = playedIn(summary);
      const keys = this.#keysAlong(position, moves.slice(0, PLIES));
      const outcome = outcomeFor(summary, seat);
      const movesFirst = turnIn(position) === seat;
      const counted = new Set();
      for (let ply = 0; ply + 1 < keys.length; ply++) {
        const next = this.#games.get(keys[ply]) ?? new Map();
        const step = next.get(keys[ply + 1]) ?? {};
        this.#games.set(keys[ply], next.set(keys[ply + 1], step));
        // A game that repeats a position still counts once.
        if (counted.has(step)) continue;
        counted.add(step);
        const results = (step[(ply % 2 === 0) === movesFirst ? 'played' : 'faced'] ??= {
          won: 0,
          drawn: 0,
          lost: 0,
          games: 0,
        });
        results.games++;
        if (outcome) results[outcome]++;
      }
    });
  }

  /** @type {(position: string, legalMoves: string[]) => Choice[]} The book's best first, and then the most played. */
  choicesAt(position, legalMoves) {
    const key = this.#keyAfter(position, []);
    const [path = [], written = ''] = this.#book.get(key) ?? [];
    /** @type {Map<number, Choice>} */
    const choices = new Map();
    for (const [move, points] of written ? written.split(', ').map((choice) => choice.split(' ')) : []) {
      choices.set(this.#keyAfter(this.#start, [...path, move]), { moves: [], chance: Number(points) / 100 });
    }
    for (const [next, results] of this.#games.get(key) ?? []) {
      choices.set(next, { moves: [], ...choices.get(next), ...results });
    }
    for (const move of choices.size > 0 ? legalMoves : [])
      choices.get(this.#keyAfter(position, [move]))?.moves.push(move);
    const games = (/** @type {Choice} */ { played, faced }) => (played?.games ?? 0) + (faced?.games ?? 0);
    const found = [...choices.values()].filter(({ moves }) => moves.length > 0);
    return found.sort((a, b) => (b.chance ?? -1) - (a.chance ?? -1) || games(b) - games(a));
  }

  /** @type {(position: string, moves: string[]) => number} */
  #keyAfter(position, moves) {
    return this.#keysAlong(position, moves)[moves.length];
  }
}
