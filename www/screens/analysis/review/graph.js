/** The chance to win, move by move. It is a slider too: a click, a drag or an arrow key goes to a move. */

import { h, svg } from '../../../ui/dom.js';
import { playerColour } from '../../../board/theme.js';
import { percent } from '../../../views/advice/score.js';
import { along } from '../../../game/tree-paths.js';

/** @import { Analysis } from '../session.js' */

/**
 * Each player's chance after each number of moves, with gaps where the engine has not been yet.
 * @param {Analysis} analysis
 */
export function chancesOf({ reviewer: { findings }, tree }) {
  const firstMover = along(tree, findings?.moves ?? [])[1]?.player ?? 1;
  /** @type {(number[] | undefined)[]} */
  const course = Array(Number(findings?.total ?? 0) + 1).fill(undefined);
  for (const { ply, before, after, chances } of findings?.judged ?? []) {
    /** @param {number} chance the mover's */
    const forBoth = (chance) => ((ply + firstMover) % 2 ? [chance, 1 - chance] : [1 - chance, chance]);
    if (before !== null && after !== null)
      [course[ply], course[ply + 1]] = [course[ply] ?? forBoth(before), forBoth(after)];
    else if (chances?.length) course[ply] = course[ply + 1] = chances;
  }
  return course;
}

/** @type {(d: string, attributes: Record<string, string>) => SVGElement} */
const path = (d, attributes) => svg('path', { d, ...attributes });

/** @param {Analysis} analysis */
export function chanceGraph(analysis) {
  const { reviewer, controller } = analysis;
  const picture = svg('svg', { viewBox: '0 0 100 100', preserveAspectRatio: 'none', 'aria-hidden': 'true' });
  const dots = h('div');
  const cursor = h('b');
  const plot = h('div', {}, picture, cursor, dots);
  const element = h('div', { class: 'chance-graph', role: 'slider', tabindex: '0', 'aria-valuemin': '0' }, plot);

  /** @param {PointerEvent} event */
  function seek({ clientX }) {
    const { left, width } = plot.getBoundingClientRect();
    const ply = Math.max(0, Math.round(((clientX - left) / width) * Number(reviewer.findings?.total)));
    if (ply !== controller.view.ply || !reviewer.follows(controller)) reviewer.goTo(analysis, ply);
  }
  element.addEventListener('pointerdown', (event) => {
    element.setPointerCapture(event.pointerId);
    seek(event);
  });
  element.addEventListener('pointermove', (event) => element.hasPointerCapture(event.pointerId) && seek(event));
  // Left, Right, Home and End work anywhere on the page.
  element.addEventListener('keydown', (event) => {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    controller.goTo(controller.view.ply + (event.key === 'ArrowUp' ? 1 : -1));
  });

  analysis.watch(() => {
    const { findings } = reviewer;
    const { view } = controller;
    const chances = chancesOf(analysis);
    const isCrowd = view.players.length > 2;
    element.hidden = !findings || (isCrowd && !chances.some(Boolean));
    if (!findings || element.hidden) return;
    /** @type {(ply: number, players?: number) => number[]} Where the chances of the first so many players end. */
    const pointOf = (ply, players = 1) => {
      const share = chances[ply]?.slice(0, players).reduce((sum, chance) => sum + chance, 0);
      return [(ply / findings.total) * 100, 100 - Number(share) * 100];
    };
    const known = chances.flatMap((chance, ply) => (chance ? [ply] : []));
    // The players' colours lie one above the other, as they lie side by side in the bar.
    const layers = view.players.flatMap(({ side }, index) => {
      if (known.length === 0) return [];
      const curve = `M${known.map((ply) => pointOf(ply, index + 1)).join('L')}`;
      const area = path(`${curve}V100H${pointOf(known[0])[0]}z`, { fill: playerColour(analysis.theme, side) });
      return index + 1 < view.players.length ? [path(curve, { class: 'curve' }), area] : [area];
    });
    picture.replaceChildren(...layers.reverse(), isCrowd ? '' : path('M0 50H100', { class: 'even' }));
    dots.replaceChildren(
      ...reviewer.errors.map(({ ply, judgement }) => {
        const dot = h('i', { class: `${judgement}${ply === findings.turningPoint ? ' turning' : ''}` });
        const [x, y] = pointOf(ply + 1);
        Object.assign(dot.style, { left: `${x}%`, top: `${y}%` });
        return dot;
      }),
    );

    const { t, names } = analysis;
    const ply = Math.min(view.ply, findings.total);
    cursor.hidden = !reviewer.follows(controller);
    cursor.style.left = `${pointOf(ply)[0]}%`;
    const told = cursor.hidden ? [] : (chances[ply]?.slice(0, isCrowd ? undefined : 1) ?? []);
    const share = told.map((chance, index) => `, ${names[index]} ${percent(t, chance)}`).join('');
    element.setAttribute('aria-label', t('review.graph'));
    element.setAttribute('aria-valuemax', String(findings.total));
    element.setAttribute('aria-valuenow', String(ply));
    element.setAttribute('aria-valuetext', t('status.move-of', { ply, plies: findings.total }) + share);
  });
  return element;
}
