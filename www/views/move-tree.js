/** The tree of variations: the main line a round to a row, broken by comments and indented side lines. */

import { h, setText } from '../ui/dom.js';
import { isFence } from '../board/grid.js';
import { moveWord } from '../i18n/moves.js';
import { nodeOf } from '../game/tree-paths.js';

/** @import { TreeNode } from '../game/types.js' */
/** @import { Translate } from '../i18n/translate.js' */
/** @import { Tree } from '../game/tree-paths.js' */
/** @typedef {Map<number, string>} Marks By node, for moves that have none of their own. */

export const MOVE_TREE_STYLES = new URL('./move-tree.css', import.meta.url);

export class MoveTree {
  #moves = h('div');
  element = h('div', { class: 'move-tree', role: 'group' }, this.#moves);
  /** What the rows were built from. @type {{ tree: Tree, marks?: Marks, t?: Translate }} */
  #drawn = { tree: new Map() };
  /** @type {HTMLElement | null} */
  #current = null;

  /**
   * @param {(id: number) => void} select is given each move that the reader picks
   * @param {AbortSignal} signal
   */
  constructor(select, signal) {
    this.#moves.addEventListener('click', ({ target }) => {
      const id = /** @type {HTMLElement} */ (target).closest('button')?.value;
      if (id) select(Number(id));
    });
    const resizes = new ResizeObserver(() => this.#reveal());
    resizes.observe(this.element);
    signal.addEventListener('abort', () => resizes.disconnect());
  }

  /** @param {{ tree: Tree, shown: number, players: number, label: string, t: Translate, marks?: Marks }} game */
  show({ tree, shown, players, label, t, marks }) {
    const moves = this.#moves;
    const focused = moves.matches(':focus-within');
    const reworded = marks === this.#drawn.marks && t === this.#drawn.t ? rewordedNodes(this.#drawn.tree, tree) : null;
    if (!reworded) moves.replaceChildren(...rowsOf(t, tree, marks));
    for (const { id, comment } of reworded ?? [])
      setText(/** @type {HTMLElement} */ (moves.querySelector(`q[data-node="${id}"]`)), comment);
    this.#drawn = { tree, marks, t };
    this.element.style.setProperty('--players', String(players));
    this.element.setAttribute('aria-label', label);

    this.#current?.removeAttribute('aria-current');
    this.#current?.setAttribute('tabindex', '-1');
    const before = this.#current;
    // At the start no move is current, and the first keeps the tree's one tab stop.
    const current = (this.#current = /** @type {HTMLElement | null} */ (
      moves.querySelector(shown ? `[value="${shown}"]` : 'button')
    ));
    if (!current) return;
    current.tabIndex = 0;
    if (shown) current.setAttribute('aria-current', 'step');
    if (focused) current.focus({ preventScroll: true });
    if (current !== before || !shown) requestAnimationFrame(() => this.#reveal());
  }

  /** Centres the move shown together with its comment. Not by `scrollIntoView`, which would scroll a host page too. */
  #reveal() {
    const { element } = this;
    const move = this.#current;
    if (!move?.hasAttribute('aria-current')) return element.scrollTo(0, 0);
    const comment = /** @type {HTMLElement | null} */ (
      element.querySelector(`q[data-node="${move.getAttribute('value')}"]`)
    );
    const last = comment ?? move;
    const height = last.offsetTop + last.offsetHeight - move.offsetTop;
    return element.scrollTo(0, move.offsetTop - Math.max(0, element.clientHeight - height) / 2);
  }
}

/**
 * The nodes whose comments have other words, if nothing else differs between two trees. Then no row need be built
 * again.
 * @type {(before: Tree, after: Tree) => TreeNode[] | null}
 */
function rewordedNodes(before, after) {
  if (before === after) return [];
  /** @param {TreeNode | undefined} node */
  const shape = (node) =>
    node && `${node.move}${node.mark} ${node.player} ${node.children} ${!node.comment} ${node.preface}`;
  const nodes = [...after.values()];
  if (before.size !== after.size || nodes.some((node) => shape(node) !== shape(before.get(node.id)))) return null;
  return nodes.filter(({ id, comment }) => comment !== before.get(id)?.comment);
}

/** @type {(t: Translate, tree: Tree, marks?: Marks) => HTMLElement[]} */
function rowsOf(t, tree, marks) {
  /** @param {TreeNode} node */
  const after = (node) => node.children.map((id) => nodeOf(tree, id));
  /** @param {TreeNode} node */
  const comment = (node) => (node.comment ? [h('q', { 'data-node': String(node.id) }, node.comment)] : []);

  /** @param {TreeNode} node */
  function moveButton({ id, move, mark }, number = '') {
    const sign = mark || (marks?.get(id) ?? '');
    const button = h('button', { type: 'button', value: String(id), tabindex: '-1', 'data-mark': sign });
    if (number) button.append(h('small', {}, number));
    button.append(moveWord(t, move) + sign);
    button.classList.toggle('fence', isFence(String(move)));
    return button;
  }

  /** @type {(first: TreeNode) => HTMLElement} */
  function variation(first) {
    const line = h('div', { class: 'variation' }, ...(first.preface ? [h('q', {}, first.preface)] : []));
    /** @type {TreeNode[]} */
    let [node, ...others] = [first];
    for (let broken = true; node; [node, ...others] = after(node)) {
      const opensRound = node.player === 1;
      line.append(moveButton(node, opensRound || broken ? `${node.round}${opensRound ? '.' : '…'} ` : ''));
      line.append(...comment(node), ...others.map(variation));
      broken = others.length > 0;
    }
    return line;
  }

  const start = nodeOf(tree, 0);
  /** @type {HTMLElement[]} */
  const rows = comment(start);
  let row = h('div');
  let round = -1;
  for (let [node, ...others] = after(start); node; [node, ...others] = after(node)) {
    if (round !== node.round) rows.push((row = h('div', { class: 'round' }, h('small', {}, String(node.round)))));
    round = node.round;
    row.appendChild(moveButton(node)).style.gridColumn = String(Number(node.player) + 1);
    const annotations = [...comment(node), ...others.map(variation)];
    if (annotations.length === 0) continue;
    rows.push(h('div', { class: 'annotations' }, ...annotations));
    round = -1;
  }
  return rows;
}
