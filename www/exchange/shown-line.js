/** The line that a screen shows, wherever in the record's variations that is. */

import { isRight } from '../game/puzzle/given-line.js';
import { recordOf, withGame, withRecord } from '../game/records.js';
import { treeOf } from '../game/study.js';
import { branch, endOfPath, nodeOf } from '../game/tree-paths.js';
import { drawnMarks } from '../views/drawings.js';

/** @import { Wasm, WasmGame } from '../game/types.js' */
/** @import { Shareable } from './shareable.js' */
/**
 * @typedef {{ view: import('../game/types.js').View, overlay: import('../board/types.js').Overlay, drawn: string }}
 *   Frame
 */

/** A longer game shows only some of its positions, so that its file can still be sent. */
const MOST_FRAMES = 200;

/** @param {Shareable} shareable Whether the position shown is off the main line. */
export const isInVariation = ({ path, ply }) => path.slice(0, ply).some(Boolean);

/** @type {(wasm: Wasm, shareable: Shareable, plies: number[]) => Frame[]} With the author's drawings. */
export const framesAt = (wasm, { record, path }, plies) =>
  withRecord(wasm, record, (game) => {
    const tree = treeOf(game);
    game.select(endOfPath(tree, path));
    return plies.map((ply) => {
      game.goTo(ply);
      const view = game.view(false);
      const { drawn } = nodeOf(tree, view.node);
      return { view, overlay: drawnMarks(drawn, view, game), drawn };
    });
  });

/** @type {(wasm: Wasm, shareable: Shareable) => Frame[]} From the line's start to its end. */
export function framesOf(wasm, shareable) {
  const plies = shareable.moves.length;
  const count = Math.min(plies, MOST_FRAMES);
  return framesAt(
    wasm, shareable, Array.from({ length: count + 1 }, (_, frame) => Math.round((frame * plies) / count)),
  );
}

/** @type {(wasm: Wasm, shareable: Shareable) => string} A code has no variations, so it ends at one that is shown. */
export function qfOf(wasm, shareable) {
  const { record, moves, ply } = shareable;
  const position = withRecord(wasm, record, (game) => game.startPosition());
  const line = moves.slice(0, ply).join(' ');
  const text = isInVariation(shareable) ? recordOf(wasm, { position, moves: line, junior: false }) : record;
  return withRecord(wasm, text, (game) => game.qf());
}

/**
 * The position shown as a puzzle: the moves that the record has there, with their marks and comments.
 * @type {(wasm: Wasm, shareable: Shareable) => { solution: string, answers: string[] }}
 */
export function puzzleOf(wasm, { record, path, ply, position }) {
  const tree = withRecord(wasm, record, treeOf);
  const given = nodeOf(tree, endOfPath(tree, path.slice(0, ply))).children.map((id) => nodeOf(tree, id));
  const answers = given.filter(isRight);
  /** @param {WasmGame} game */
  function write(game) {
    for (const { move, mark, comment } of new Set([...answers, ...given])) {
      const id = branch(game, 0, String(move));
      game.setMark(id, mark);
      game.setComment(id, comment);
    }
    return game
      .record()
      .replace(/^(\[.*\n)+/, '')
      .trim();
  }
  return { solution: withGame(wasm, { text: position }, write), answers: answers.map(({ move }) => String(move)) };
}
