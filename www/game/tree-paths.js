/** Finds places in a tree of variations. */

/** @import { TreeNode, WasmGame } from './types.js' */
/** @typedef {Map<number, TreeNode>} Tree */

/** @type {(tree: Tree, id: number) => TreeNode} */
export const nodeOf = (tree, id) => /** @type {TreeNode} */ (tree.get(id));

/**
 * The positions along some moves, from the start, as far as the tree has them.
 * @type {(tree: Tree, moves: string[]) => TreeNode[]}
 */
export function along(tree, moves) {
  const nodes = [nodeOf(tree, 0)];
  for (const move of moves) {
    const next = nodes[nodes.length - 1].children.find((id) => nodeOf(tree, id).move === move);
    if (next === undefined) break;
    nodes.push(nodeOf(tree, next));
  }
  return nodes;
}

/** @param {Tree} tree */
export function mainLine(tree) {
  const moves = [];
  for (let [id] = nodeOf(tree, 0).children; id !== undefined; [id] = nodeOf(tree, id).children) {
    moves.push(String(nodeOf(tree, id).move));
  }
  return moves;
}

/**
 * Which branch to take at each move to reach a position. Unlike its id, this outlasts the record's being read again.
 * @type {(tree: Tree, id: number) => number[]}
 */
export function pathTo(tree, id) {
  const path = [];
  for (let node = nodeOf(tree, id); node.parent !== null; node = nodeOf(tree, node.parent)) {
    path.push(nodeOf(tree, node.parent).children.indexOf(node.id));
  }
  return path.reverse();
}

/** @type {(tree: Tree, path: number[]) => number} */
export const endOfPath = (tree, path) => path.reduce((id, branch) => nodeOf(tree, id).children[branch] ?? id, 0);

/**
 * Plays a move after a position, or finds it there, and returns the id of the position that follows.
 * @type {(game: WasmGame, id: number, move: string) => number}
 */
export function branch(game, id, move) {
  game.select(id);
  game.explore(move);
  return game.view(true).node;
}

/** @type {Record<string, number>} */
export const BRANCH_KEYS = { ArrowUp: -1, ArrowDown: 1 };

/**
 * Another move in the place of this one, or this one if there is none that way.
 * @type {(tree: Tree, id: number, step: number) => number}
 */
export function otherBranch(tree, id, step) {
  const { parent } = nodeOf(tree, id);
  const branches = parent === null ? [] : nodeOf(tree, parent).children;
  return branches[branches.indexOf(id) + step] ?? id;
}
