/** The review: its progress, the graph, the verdict on the move shown, and each player's errors. */

import { setShown } from '../../../ui/controls.js';
import { h, setText } from '../../../ui/dom.js';
import { swingOf } from '../../../views/advice/score.js';
import { mainLine } from '../../../game/tree-paths.js';
import { annotate } from './annotate.js';
import { chanceGraph, chancesOf } from './graph.js';
import { MARKS } from './reviewer.js';
import { errorList, tally } from './summary.js';

/** @import { Analysis } from '../session.js' */

/** @type {(analysis: Analysis, open: Record<'tryAgain' | 'showWhy', (ply: number) => void>) => HTMLElement} */
export function reviewPane(analysis, { tryAgain, showWhy }) {
  const { reviewer, controller } = analysis;
  const element = h('div', { class: 'review', tabindex: '0', role: 'group' });
  const intro = h('p', { class: 'hint' });
  const start = analysis.button('review.start', () => analysis.review({ again: true }), { kind: 'primary' });
  const offer = h('div', { class: 'review-offer' }, intro, start);

  const bar = h('progress');
  const count = h('span');
  const cancel = analysis.button('cancel', () => reviewer.cancel());
  const progress = h('div', { class: 'review-progress' }, h('label', {}, count, bar), cancel);

  const headline = h('strong');
  const detail = h('span');
  const retry = analysis.button('review.retry', () => tryAgain(controller.view.ply - 1), { kind: 'primary' });
  const watch = analysis.button('review.watch', () => showWhy(controller.view.ply - 1));
  const actions = h('div', {}, watch, retry);
  const verdict = h('div', { class: 'review-verdict' }, h('p', { role: 'status' }, headline, detail), actions);

  const why = h('p', { class: 'review-why', role: 'status' });
  const write = analysis.button('review.write', () => annotate(analysis));
  const results = h('div', { class: 'review-results' }, tally(analysis), errorList(analysis, tryAgain), write);
  element.append(chanceGraph(analysis), progress, verdict, why, offer, results);

  analysis.watch(() => {
    const { t, tree } = analysis;
    const { findings, running } = reviewer;
    const moves = mainLine(tree);
    const finished = findings !== null && !running;
    element.setAttribute('aria-label', t('tab.review'));
    const isCurrent = reviewer.covers(moves);
    setShown(offer, !running && (!isCurrent || reviewer.lacksReasons), element);
    setShown(progress, running, element);
    setShown(actions, finished && Boolean(reviewer.verdict(controller)?.judgement), element);
    setShown(watch, Boolean(reviewer.verdict(controller)?.flaw), element);
    verdict.hidden = why.hidden = results.hidden = !finished;
    write.hidden = reviewer.errors.length === 0;
    start.hidden = moves.length === 0;
    const offered = !findings ? 'review.intro' : isCurrent ? 'review.old' : 'review.stale';
    setText(intro, t(moves.length === 0 ? 'review.no-moves' : offered));
    if (!findings) return;

    Object.assign(bar, { max: findings.total, value: findings.judged.length });
    setText(count, t('review.progress', { done: findings.judged.length, total: findings.total }));
    const words = describe(analysis);
    setText(headline, words[0]);
    setText(detail, words[1]);
    setText(why, words[2] ?? '');
    headline.className = reviewer.verdict(controller)?.judgement ?? '';
  });
  return element;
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
  const turned = ply === reviewer.findings?.turningPoint ? `${t('review.turned')} ` : '';
  const detail = `${turned}${t('review.better', { best })} ${swing}`;
  return [`${move}${MARKS[judgement]} · ${t(judgement)}`, detail, analysis.reasonFor(verdict)];
}
