/** The tree of variations, with the review's marks. */

import { MoveTree } from '../../views/move-tree.js';
import { along } from '../../game/tree-paths.js';
import { h, setText } from '../../ui/dom.js';
import { MARKS } from './review/reviewer.js';

/** @import { Analysis } from './session.js' */

/** @param {Analysis} analysis */
export function treePane(analysis) {
  const moves = new MoveTree((id) => analysis.controller.study.select(id), analysis.signal);
  const hint = moves.element.appendChild(h('p', { class: 'hint' }));
  /** @type {Map<number, string>} */
  let marks = new Map();

  analysis.watch(() => {
    const { tree, node, controller, t } = analysis;
    const found = marksOf(analysis);
    // The rows are built again only for another map.
    if (String([...found]) !== String([...marks])) marks = found;
    moves.show({ tree, shown: node.id, players: controller.seats.length, label: t('moves'), t, marks });
    setText(hint, t('tree.empty'));
    hint.hidden = tree.size > 1;
  });
  return moves.element;
}

/** @param {Analysis} analysis */
function marksOf({ tree, reviewer: { findings } }) {
  const reviewed = along(tree, findings?.moves ?? []);
  return new Map(
    findings?.judged.map(({ ply, judgement }) => [reviewed[ply + 1]?.id, judgement ? MARKS[judgement] : '']),
  );
}
