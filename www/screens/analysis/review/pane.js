/** The review: its progress, the graph, the verdict on the move shown, and each player's errors. */

import { button, hint } from '../../../ui/controls.js';
import { h } from '../../../ui/view.js';
import { swingOf } from '../../../views/advice/score.js';
import { annotate } from './annotate.js';
import { chanceGraph, chancesOf } from './graph.js';
import { MARKS } from './reviewer.js';
import { summary, tally } from './summary.js';

/** @import { Analysis } from '../session.js' */

/** @typedef {import('../../../ui/view.js').View} View */
/** @typedef {(what: 'retry' | 'why', ply: number) => void} Open Shows an error on a board of its own. */

/** @type {(analysis: Analysis, open: Open) => View} */
export function reviewPane(analysis, open) {
  const { t, reviewer } = analysis;
  const { findings, running, errors } = reviewer;
  const finished = findings && !running;
  const write = errors.length > 0 && button(t('review.write'), () => annotate(analysis));
  const onSummary = analysis.summaryAt === analysis.node.id;
  return h(
    'div',
    { class: ['review', onSummary && 'on-summary'], tabindex: 0, role: 'group', 'aria-label': t('tab.review') },
    running && progress(analysis),
    !running && offer(analysis),
    finished && !onSummary && verdictOnMove(analysis, open),
    finished && summary(analysis),
    chanceGraph(analysis),
    finished && [tally(analysis), write],
  );
}

/** @param {Analysis} analysis */
function progress({ t, reviewer }) {
  const [done, total] = [reviewer.findings?.judged.length, reviewer.findings?.total];
  const bar = h(
    'label', {}, h('span', {}, t('review.progress', { done, total })), h('progress', { max: total, value: done }),
  );
  return h('div', { class: 'review-progress' }, bar, button(t('cancel'), () => reviewer.cancel()));
}

/** @param {Analysis} analysis */
function offer(analysis) {
  const { t, reviewer, movesToReview: moves } = analysis;
  const isCurrent = reviewer.covers(moves);
  if (isCurrent && !reviewer.lacksReasons) return null;
  const why = moves.length === 0 ? 'no-moves' : !reviewer.findings ? 'intro' : isCurrent ? 'old' : 'stale';
  const start =
    moves.length > 0 && button(t('review.start'), () => analysis.review({ again: true }), { kind: 'primary' });
  return h('div', { class: 'review-offer' }, hint(t(`review.${why}`)), start);
}

/** @type {(analysis: Analysis, open: Open) => View} */
function verdictOnMove(analysis, open) {
  const { t, reviewer, controller } = analysis;
  const { judgement, flaw, ply = 0 } = reviewer.verdict(controller) ?? {};
  const [headline, detail, why] = describe(analysis);
  const words = h('p', { role: 'status' }, h('strong', { class: judgement }, headline), h('span', {}, detail));
  const watch = flaw && button(t('review.watch'), () => open('why', ply));
  const actions =
    judgement &&
    h('div', {}, watch, button(t('review.retry'), () => open('retry', ply), { kind: 'primary' }));
  // What was scrolled to is no longer in question.
  const drawn = (/** @type {HTMLElement} */ verdict) =>
    verdict.dataset.shown === headline || ((verdict.dataset.shown = headline), verdict.parentElement?.scrollTo(0, 0));
  return h(
    'div', { class: 'review-verdict', drawn }, words, h('p', { class: 'review-why', role: 'status' }, why), actions,
  );
}

/**
 * @param {Analysis} analysis
 * @returns {[headline: string, detail: string, why?: string]}
 */
function describe(analysis) {
  const { t, reviewer, controller } = analysis;
  if (!reviewer.follows(controller)) return [t('review.elsewhere'), t('review.elsewhere-hint')];
  const verdict = reviewer.verdict(controller);
  if (!verdict) return [t('review.beginning'), t('review.beginning-hint')];
  const { move, best, before, after, judgement, ply } = verdict;
  if (before === null || after === null) {
    const mover = Number(analysis.node.player) - 1;
    const [from, to] = chancesOf(analysis)
      .slice(ply, ply + 2)
      .map((chances) => chances?.[mover]);
    const known = from !== undefined && to !== undefined && ply + 1 < Number(reviewer.findings?.total);
    const swing = known ? ` ${t('review.swing', { swing: swingOf(t, { before: from, after: to }) })}` : '';
    return [move, t(best === move ? 'review.agrees' : 'review.prefers', { best }) + swing];
  }
  const swing = swingOf(t, verdict);
  const praise = t(best === move ? 'review.best' : 'review.sound');
  if (!judgement) return [`${move} · ${praise}`, t('review.swing', { swing })];
  const turned = ply === analysis.turningPoint ? `${t('review.turned')} ` : '';
  const detail = `${turned}${t('review.better', { best })} ${swing}`;
  return [`${move}${MARKS[judgement]} · ${t(judgement)}`, detail, analysis.reasonFor(verdict)];
}
