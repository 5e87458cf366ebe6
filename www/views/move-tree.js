/** The tree of variations: the main line a round to a row, broken by comments and indented side lines. */

import { isFence } from '../board/grid.js';
import { nodeOf } from '../game/tree-paths.js';
import { moveWord } from '../i18n/moves.js';
import { REVEALING } from '../ui/reveal.js';
import { h, memo } from '../ui/view.js';

/** @import { TreeNode } from '../game/types.js' */
/** @import { Tag, View } from '../ui/view.js' */

export const MOVE_TREE_STYLES = new URL('./move-tree.css', import.meta.url);

/**
 * It is one tab stop, and a click shows a move.
 * @param {import('../i18n/translate.js').Translate} t
 * @param {import('../game/controller.js').Controller} controller
 * @param {{ label: string, marks?: Map<number, string>, empty?: View }} options `marks` are for moves that have none of
 *   their own, by node; `empty` is shown while there is no move.
 */
export function moveTree(t, { study, view, seats }, { label, marks = new Map(), empty }) {
  const { tree } = study;
  const start = nodeOf(tree, 0);
  // At the start no move is current, and the first keeps the tab stop.
  const tabStop = view.node || start.children[0];
  /** @param {TreeNode} node */
  const after = (node) => node.children.map((id) => nodeOf(tree, id));
  /** @param {TreeNode} node */
  const comment = ({ id, comment }) => comment && h('q', { 'data-current': id > 0 && id === view.node }, comment);

  /** @type {(node: TreeNode, number: string, style?: object) => Tag} */
  function moveButton({ id, move, mark, drawn }, number, style) {
    const sign = mark || (marks.get(id) ?? '');
    const props = {
      ...{ key: `move ${id}`, type: 'button', 'data-mark': sign, style },
      class: [isFence(String(move)) && 'fence', drawn && 'drawn'],
      tabindex: id === tabStop ? 0 : -1,
      'aria-current': id === view.node && 'step',
      onclick: () => study.select(id),
    };
    return h('button', props, number && h('small', {}, number), moveWord(t, move) + sign);
  }

  /** @type {(first: TreeNode) => Tag} */
  function variation(first) {
    /** @type {View[]} */
    const line = [first.preface && h('q', {}, first.preface)];
    /** @type {TreeNode[]} */
    let [node, ...others] = [first];
    for (let broken = true; node; [node, ...others] = after(node)) {
      const opensRound = node.player === 1;
      const number = opensRound || broken ? `${node.round}${opensRound ? '.' : '…'} ` : '';
      line.push(moveButton(node, number), comment(node), others.map(variation));
      broken = others.length > 0;
    }
    return h('div', { class: 'variation' }, line);
  }

  function rows() {
    const all = [comment(start)];
    let [row, round] = [h('div'), -1];
    for (let [node, ...others] = after(start); node; [node, ...others] = after(node)) {
      if (round !== node.round) all.push((row = h('div', { class: 'round' }, h('small', {}, node.round))));
      round = node.round;
      row.children.push(moveButton(node, '', { 'grid-column': Number(node.player) + 1 }));
      if (!node.comment && others.length === 0) continue;
      all.push(h('div', { class: 'annotations' }, comment(node), others.map(variation)));
      round = -1;
    }
    return h('div', {}, all);
  }

  const props = { class: 'move-tree', role: 'group', 'aria-label': label, style: { '--players': seats.length } };
  return h(
    'div', { ...props, ...REVEALING }, memo([tree, view.node, t, String([...marks])], rows), tree.size === 1 && empty,
  );
}
