/** The engine's verdicts in words and figures. */

/** @import { Line } from '../../engine/protocol.js' */
/** @import { View } from '../../game/types.js' */
/** @import { Translate } from '../../i18n/translate.js' */

/**
 * Whole points in a hundred. Only a certainty rounds to 0 or 100.
 * @param {number} chance
 */
export const points = (chance) =>
  chance > 0 && chance < 1 ? Math.min(99, Math.max(1, Math.round(chance * 100))) : chance * 100;

/** @type {(t: Translate, chance: number) => string} */
export const percent = (t, chance) => t('score.percent', { points: points(chance) });

/** @param {{ before: number | null, after: number | null }} move The chance that it gave away. */
export const lossOf = ({ before, after }) => Number(before) - Number(after);

/**
 * What a move did to its player's chance.
 * @type {(t: Translate, move: { before: number | null, after: number | null }) => string}
 */
export const swingOf = (t, { before, after }) =>
  [before, after].map((chance) => percent(t, Number(chance))).join('\u00a0→\u00a0');

/**
 * A line's worth to the player to move: a chance, or where the engine has none to give, a lead in steps.
 * @type {(t: Translate, line: Line, view: View) => string}
 */
export function figureOf(t, { chance, chances, lead, plies }, { turn }) {
  if (chance !== null) return percent(t, chance);
  if (plies) return plies > 0 ? '✓' : '✗';
  if (chances.length > 0) return percent(t, chances[turn - 1]);
  return (lead / 100).toLocaleString(t.language, {
    signDisplay: 'exceptZero',
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });
}

/**
 * As `figureOf`, but a proven end is told in the winner's own moves.
 * @type {(t: Translate, line: Line, view: View) => string}
 */
export function scoreOf(t, line, view) {
  if (line.plies === null) return figureOf(t, line, view);
  if (line.plies === 0) return t('score.draw');
  const moves = Math.ceil(Math.abs(line.plies) / view.players.filter(({ pawn }) => pawn).length);
  return t(line.plies > 0 ? 'score.win' : 'score.loss', { moves });
}
