/** Writes a review into the record, so that it travels with a file or a link. The player's own notes stay. */

import { withGame } from '../../app/storage/saved-game.js';
import { swingOf } from '../analysis/live/score.js';
import { along, branch } from '../analysis/records.js';
import { MARKS } from './reviewer.js';

const MOVES_WRITTEN = 6;

/** @param {import('../analysis/desk.js').Desk} desk */
export function annotate(desk) {
  const { app, t, reviewer } = desk;
  desk.rewrite((text) =>
    withGame(app.wasm, { text }, (game) => {
      const tree = new Map(game.tree().map((/** @type {{ id: number }} */ node) => [node.id, node]));
      const nodes = along(tree, reviewer.findings?.moves ?? []);
      for (const { ply, best, line, before, after, judgement } of reviewer.errors) {
        const node = nodes[ply + 1];
        if (!node || !judgement) continue;
        const swing = swingOf(t, { before, after });
        if (!node.mark) game.setMark(node.id, MARKS[judgement]);
        if (!node.comment) game.setComment(node.id, `${t(judgement)} (${swing}). ${t('review.better', { best })}`);
        line.slice(0, MOVES_WRITTEN).reduce((id, move) => branch(game, id, move), nodes[ply].id);
      }
      return game.record();
    }),
  );
  desk.showTab('moves');
  desk.activity.element.focus();
}
