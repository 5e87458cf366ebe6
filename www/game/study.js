/** @import { Mark, TreeNode, WasmGame } from './types.js' */
/** @typedef {(change: (game: WasmGame) => void) => void} Change */

const DRAWN = / ?\[%(?:cal|csl|routes)\b[^[\]]*\]/g;

/** @type {(game: WasmGame) => Map<number, TreeNode>} Every position of a game by its id; the start is 0. */
export const treeOf = (game) =>
  new Map(
    game.tree().map(({ comment, ...node }) => {
      const drawn = comment.match(DRAWN)?.join('') ?? '';
      return [node.id, { ...node, comment: comment.replace(DRAWN, '').trim(), drawn }];
    }),
  );

/** The part of a controller for move lists and analysis: the tree of variations, notes and routes. */
export class Study {
  #of;
  /** @type {Map<number, TreeNode> | null} */
  #tree = null;

  /**
   * @param {{ game: () => WasmGame, edit: Change, look: Change }} of the controller's game, and its ways to change it
   */
  constructor(of) {
    this.#of = of;
  }

  /** The same object until the record changes. */
  get tree() {
    return (this.#tree ??= treeOf(this.#of.game()));
  }

  /** @param {string[]} moves Gives the id of the position that they lead to, in whichever variation that is. */
  find(moves) {
    let ids = [0];
    for (const move of moves) {
      ids = ids.flatMap((id) => this.tree.get(id)?.children ?? []).filter((id) => this.tree.get(id)?.move === move);
    }
    return ids.at(0);
  }

  /** To be called when the record has changed. */
  forget() {
    this.#tree = null;
  }

  /** The ids along the line that is followed, from the start: `line[ply]`. */
  get line() {
    return this.#of.game().line();
  }

  /** The named opening that the moves up to the position shown make. */
  get opening() {
    return this.#of.game().opening() ?? null;
  }

  /**
   * Each player's shortest route in the position shown, without the square that the pawn is on,
   * so that its length is the number of steps. Null for a player who is out.
   * @param {string} [move] A move, usually a previewed fence, to suppose played. Throws if illegal.
   */
  routes(move) {
    return this.#of.game().routes(move);
  }

  /** @type {(name: string, value: string) => void} */
  setTag(name, value) {
    this.#of.edit((game) => game.setTag(name, value));
  }

  /** @param {number} id Shows that position, and follows its line. */
  select(id) {
    this.#of.look((game) => game.select(id));
  }

  /** @type {(id: number, changes: { comment?: string, drawn?: string }) => void} */
  setNotes(id, changes) {
    const { comment, drawn } = { ...this.tree.get(id), ...changes };
    this.#of.edit((game) => game.setComment(id, `${comment?.trim()} ${drawn?.trim()}`));
  }

  /** @type {(id: number, mark: Mark) => void} */
  setMark(id, mark) {
    this.#of.edit((game) => game.setMark(id, mark));
  }

  /** @param {number} id Makes the line through that position the main line. */
  promote(id) {
    this.#of.edit((game) => game.promote(id));
  }

  /** @param {number} id Deletes that move and all that follows it. */
  remove(id) {
    this.#of.edit((game) => game.remove(id));
  }
}
