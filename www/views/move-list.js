/** The moves of the line that is followed, a row to a round. It is one tab stop, and a click shows a move. */

import { isFence } from '../board/grid.js';
import { nodeOf } from '../game/tree-paths.js';
import { moveWord } from '../i18n/moves.js';
import { hint } from '../ui/controls.js';
import { REVEALING } from '../ui/reveal.js';
import { h, memo } from '../ui/view.js';

/** @import { TreeNode } from '../game/types.js' */

/**
 * @type {(t: import('../i18n/translate.js').Translate, controller: import('../game/controller.js').Controller) =>
 *   import('../ui/view.js').Tag}
 */
export function moveList(t, controller) {
  const { study, view, seats } = controller;

  /** @param {TreeNode} node At the start no move is current, and the first keeps the tab stop. */
  function moveButton({ move, mark, ply, player, comment }) {
    const props = {
      ...{ type: 'button', class: [isFence(String(move)) && 'fence', comment && 'noted'] },
      style: { 'grid-column': Number(player) + 1 },
      tabindex: ply === Math.max(view.ply, 1) ? 0 : -1,
      'aria-current': ply === view.ply && 'step',
      onclick: () => controller.goTo(ply),
    };
    return h('button', props, moveWord(t, move) + mark);
  }

  function rows() {
    /** @type {Map<number, TreeNode[]>} */
    const rounds = new Map();
    for (const node of study.line.slice(1).map((id) => nodeOf(study.tree, id))) {
      rounds.set(node.round, [...(rounds.get(node.round) ?? []), node]);
    }
    const items = [...rounds].map(([round, nodes]) => h('li', {}, h('span', {}, round), nodes.map(moveButton)));
    return items.length > 0 ? h('ol', { style: { '--players': seats.length } }, items) : hint(t('moves.none'));
  }

  return h('div', { class: 'move-list', role: 'group', 'aria-label': t('moves'), ...REVEALING }, memo([view, t], rows));
}
