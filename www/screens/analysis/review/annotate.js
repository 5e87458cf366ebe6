/** Writes a review into the record, so that it travels with a file or a link. The player's own notes stay. */

import { withRecord } from '../../../game/records.js';
import { treeOf } from '../../../game/study.js';
import { swingOf } from '../../../views/advice/score.js';
import { along, branch } from '../../../game/tree-paths.js';
import { MARKS } from './reviewer.js';

const MOVES_WRITTEN = 6;

/** @param {import('../session.js').Analysis} analysis */
export function annotate(analysis) {
  const { wasm, t, reviewer } = analysis;
  analysis.rewrite(
    withRecord(wasm, analysis.controller.record, (game) => {
      const tree = treeOf(game);
      const nodes = along(tree, reviewer.findings?.moves ?? []);
      for (const { ply, best, line, before, after, judgement } of reviewer.errors) {
        const node = nodes[ply + 1];
        if (!node || !judgement) continue;
        const swing = swingOf(t, { before, after });
        if (!node.mark) game.setMark(node.id, MARKS[judgement]);
        const comment = `${t(judgement)} (${swing}). ${t('review.better', { best })}`;
        if (!node.comment) game.setComment(node.id, comment + node.drawn);
        line.slice(0, MOVES_WRITTEN).reduce((id, move) => branch(game, id, move), nodes[ply].id);
      }
      return game.record();
    }),
  );
  analysis.tab = 'moves';
  analysis.appBoard.element.focus();
}
