/** A review as it is stored with its game. */

import { isListOf } from './save-format.js';

/** @typedef {import('../engine/protocol.js').Review & { moves: string[] }} StoredReview */

const JUDGEMENTS = [null, undefined, 'inaccuracy', 'mistake', 'blunder'];

/** @param {StoredReview | null} review One of version 1 has neither reasons nor accuracy. */
export const hasReasons = (review) => review?.phases !== undefined;

/**
 * One that is damaged can be made again, and is no reason to refuse its game.
 * @type {(review: any) => StoredReview | null}
 */
export function readReview(review) {
  const { moves, judged, accuracy, phases } = Object(review);
  if (!isListOf(moves, 'string') || !Array.isArray(judged) || judged.length !== moves.length) return null;
  const isVerdict = (/** @type {any} */ move, /** @type {number} */ ply) =>
    move?.ply === ply && isListOf(move.line, 'string') && JUDGEMENTS.includes(move.judgement);
  const hasWholeReasons = () =>
    Array.isArray(phases) && [accuracy, ...phases].every(areFigures) && judged.every(isExplained);
  const isWhole = judged.every(isVerdict) && (hasReasons(review) ? hasWholeReasons() : areFigures(accuracy ?? []));
  return isWhole ? { ...review, total: moves.length } : null;
}

/** @param {unknown} list */
const areFigures = (list) => Array.isArray(list) && list.every((figure) => figure === null || Number.isFinite(figure));

/** @param {any} verdict */
const isExplained = ({ move, best, before, after, chances, refutation, flaw }) =>
  isListOf([move, best], 'string') &&
  isListOf(refutation, 'string') &&
  isListOf(chances, 'number') &&
  areFigures([before, after]) &&
  (flaw === null || (typeof flaw?.kind === 'string' && areFigures(flaw.fences ?? [])));
