/** What a review adds up to: the player's accuracy, their best move and their errors; and everyone's counts. */

import { isFence } from '../../../board/grid.js';
import { withRecord } from '../../../game/records.js';
import { hint } from '../../../ui/controls.js';
import { h, memo } from '../../../ui/view.js';
import { points } from '../../../views/advice/score.js';
import { emblem } from '../../../views/emblem.js';
import { errorPicture } from '../../../views/error-picture.js';
import { tile } from '../../../views/tile.js';
import { MARKS } from './reviewer.js';

/** @import { Analysis } from '../session.js' */

const JUDGEMENTS = /** @type {(keyof typeof MARKS)[]} */ (Object.keys(MARKS));
/** Of two moves that gained as much, a fence was the harder to find. */
const FENCE_BONUS = 0.05;

/** @param {Analysis} analysis */
export function tally(analysis) {
  const { t, names, junior, reviewer, controller } = analysis;
  const { players } = controller.view;
  const { judged } = analysis;
  const duel = players.length === 2;
  const accuracy = reviewer.findings?.accuracy ?? [];
  const marks = JUDGEMENTS.map((name) => h('th', { class: name, title: t(name), 'aria-label': t(name) }, MARKS[name]));
  const head = duel
    ? [accuracy.length > 0 && h('th', {}, t('review.accuracy')), marks]
    : h('th', {}, t('review.matches'));
  const rows = players.map(({ side }, index) => {
    const own = judged.filter(({ node }) => node.player === index + 1);
    const cells = duel
      ? [
          ...accuracy.slice(index, index + 1).map((figure) => (figure === null ? '–' : Math.round(figure))),
          ...JUDGEMENTS.map((name) => own.filter(({ judgement }) => judgement === name).length),
        ]
      : [`${own.filter(({ move, best }) => move === best).length}/${own.length}`];
    const name = h('span', { class: 'named' }, emblem(side, junior), h('span', {}, names[index]));
    return h('tr', {}, h('th', { scope: 'row' }, name), cells.map((cell) => h('td', {}, cell)));
  });
  const remark = duel ? reviewer.errors.length === 0 && 'review.flawless' : 'review.crowd';
  return h(
    'div', { class: 'review-tally' }, h('table', {}, h('tr', {}, h('td'), head), rows), remark && hint(t(remark)),
  );
}

/**
 * Of the moves that were the engine's own, the one that made the most of what had gone before.
 * @template {import('../../../engine/protocol.js').JudgedMove} Judged
 * @param {Judged[]} own in the order of the game
 */
function bestMoveAmong(own) {
  /** @type {(move: Judged, index: number) => number} */
  const gain = ({ move, after }, index) =>
    Number(after) - (own[index - 1]?.after ?? Number(after)) + (isFence(move) ? FENCE_BONUS : 0);
  const found = own
    .map((move, index) => ({ move, gain: gain(move, index) }))
    .filter(({ move }) => move.move === move.best && move.after !== null)
    // A game's last step needs no finding.
    .filter(({ move }) => move !== own.at(-1) || isFence(move.move));
  return found.sort((a, b) => b.gain - a.gain).at(0)?.move;
}

/** @param {Analysis} analysis Where it is not known who the player is, it is of everyone's play. */
export function summary(analysis) {
  const { t, you, names, wasm, controller, reviewer, tree, theme } = analysis;
  return memo([reviewer.findings, tree, controller.view.node, t, theme], () => {
    const { judged, turningPoint } = analysis;
    const own = judged.filter(({ node }) => !you || node.player === you);
    const best = you ? bestMoveAmong(own) : undefined;
    /** @param {number} ply */
    const positionAt = (ply) =>
      withRecord(
        wasm,
        `[Position "${controller.startPosition}"] ${reviewer.findings?.moves.slice(0, ply).join(' ')}`,
        (game) => game.view(false).position,
      );

    /** @param {Analysis['judged'][number]} move */
    function card({ node, ply, move, judgement, before, after }) {
      const loss = points(Number(before)) - points(Number(after));
      const verdict = ply === turningPoint ? 'review.turning-point' : judgement;
      const content = {
        kind: judgement ?? 'best',
        picture: memo([reviewer.findings, ply, theme], () =>
          errorPicture(analysis, { position: positionAt(ply), move, judgement }),
        ),
        title: `${node.round}${node.player === 1 ? '.' : '…'} ${move}${judgement ? MARKS[judgement] : ''}`,
        note: verdict ? `${t(verdict)} −${loss}` : t('review.your-best'),
      };
      function show() {
        analysis.summaryAt = null;
        reviewer.goTo(analysis, ply + 1);
      }
      return tile(content, show, {
        'aria-current': analysis.summaryAt !== node.id && node.id === controller.view.node && 'step',
      });
    }

    const scores = reviewer.findings?.accuracy?.map((figure, index) => {
      if (figure === null || (you && index + 1 !== you)) return null;
      const ring = h('strong', { style: { '--share': `${figure}%` } }, Math.round(figure));
      return h('p', { class: 'score' }, ring, ' ', h('small', {}, you ? t('review.your-accuracy') : names[index]));
    });
    const errors = own.filter(({ judgement }) => judgement);
    const theirs = judged.filter((move) => move.judgement && !own.includes(move));
    return h('div', { class: 'review-errors' },
      scores,
      best && card(best),
      you && errors.length > 0 && h('h3', {}, t('review.yours')),
      errors.map(card),
      theirs.length > 0 && [h('h3', {}, t('review.theirs')), theirs.map(card)],
    );
  });
}
