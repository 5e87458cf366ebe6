/** @import { Mark, TreeNode, WasmGame } from './types.js' */

/** The controller's face for move lists and analysis: the tree of variations, notes and routes. */
export class Study {
  #game;
  #changed;

  /**
   * @param {() => WasmGame} game The controller's present game.
   * @param {() => void} changed
   */
  constructor(game, changed) {
    this.#game = game;
    this.#changed = changed;
  }

  /**
   * Every position of the game by its id; the start is 0.
   * @returns {Map<number, TreeNode>}
   */
  get tree() {
    return new Map(this.#game().tree().map((node) => [node.id, node]));
  }

  /** @returns {number[]} The ids along the line that is followed, from the start: `line[ply]`. */
  get line() {
    return this.#game().line();
  }

  /** @returns {string | null} The named opening that the moves up to the position shown make. */
  get opening() {
    return this.#game().opening() ?? null;
  }

  /** @returns {string} The game as a QF code. Throws if the code cannot hold it. */
  get qf() {
    return this.#game().qf();
  }

  /**
   * Each player's shortest route in the position shown, without the square that the pawn is on,
   * so that its length is the number of steps. Null for a player who is out.
   * @param {string} [move] A move, usually a previewed fence, to suppose played. Throws if illegal.
   * @returns {(string[] | null)[]}
   */
  routes(move) {
    return this.#game().routes(move);
  }

  /** @param {string} name */
  tag(name) {
    return this.#game().tag(name) ?? null;
  }

  /** @param {string} name @param {string | null} value Null removes the tag. */
  setTag(name, value) {
    this.#edit((game) => game.setTag(name, value ?? undefined));
  }

  /** @param {number} id Shows that position, and follows its line. */
  select(id) {
    this.#edit((game) => game.select(id));
  }

  /** @param {number} id @param {string} comment */
  setComment(id, comment) {
    this.#edit((game) => game.setComment(id, comment));
  }

  /** @param {number} id @param {Mark} mark */
  setMark(id, mark) {
    this.#edit((game) => game.setMark(id, mark));
  }

  /** @param {number} id Makes the line through that position the main line. */
  promote(id) {
    this.#edit((game) => game.promote(id));
  }

  /** @param {number} id Deletes that move and all that follows it. */
  remove(id) {
    this.#edit((game) => game.remove(id));
  }

  /** @param {(game: WasmGame) => void} edit */
  #edit(edit) {
    edit(this.#game());
    this.#changed();
  }
}
