/** The chance to win, move by move. It is a slider too: a click, a drag or an arrow key goes to a move. */

import { h } from '../../../ui/dom.js';
import { playerColour } from '../../../board/theme.js';
import { percent } from '../../../element/advice/score.js';
import { along } from '../../../element/notes/tree-paths.js';

/** @import { Analysis } from '../session.js' */

/**
 * The first player's chance after each number of moves, with gaps where the engine has not been yet.
 * @param {Analysis} analysis
 */
function chancesOf({ reviewer: { findings }, tree }) {
  const firstMover = along(tree, findings?.moves ?? [])[1]?.player ?? 1;
  /** @type {(number | undefined)[]} */
  const chances = Array(Number(findings?.total) + 1).fill(undefined);
  for (const { ply, before, after } of findings?.judged ?? []) {
    /** @param {number | null} chance */
    const forFirst = (chance) => ((ply + firstMover) % 2 ? Number(chance) : 1 - Number(chance));
    chances[ply] ??= forFirst(before);
    chances[ply + 1] = forFirst(after);
  }
  return chances;
}

/** @type {(tag: string, attributes: Record<string, string>) => SVGElement} */
function shape(tag, attributes) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** @type {(d: string, attributes: Record<string, string>) => SVGElement} */
const path = (d, attributes) => shape('path', { d, ...attributes });

/** @param {Analysis} analysis */
export function chanceGraph(analysis) {
  const { reviewer, controller } = analysis;
  const svg = shape('svg', { viewBox: '0 0 100 100', preserveAspectRatio: 'none', 'aria-hidden': 'true' });
  const dots = h('div');
  const cursor = h('b');
  const plot = h('div', {}, svg, cursor, dots);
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
    element.hidden = !findings || view.players.length > 2;
    if (!findings || element.hidden) return;
    const chances = chancesOf(analysis);
    /** @param {number} ply */
    const pointOf = (ply) => [(ply / findings.total) * 100, 100 - Number(chances[ply]) * 100];
    const known = chances.flatMap((chance, ply) => (chance === undefined ? [] : [pointOf(ply)]));
    const curve = known.length > 0 ? `M${known.join('L')}` : '';
    // Each player's colour reaches from their own edge to the curve, as it does in the bar.
    const areas = view.players.map(({ side }, index) =>
      path(curve && `${curve}V${index ? 0 : 100}H${known[0][0]}z`, { fill: playerColour(analysis.theme, side) }),
    );
    svg.replaceChildren(...areas, path('M0 50H100', { class: 'even' }), path(curve, { class: 'curve' }));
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
    const chance = cursor.hidden ? undefined : chances[ply];
    const share = chance === undefined ? '' : `, ${names[0]} ${percent(t, chance)}`;
    element.setAttribute('aria-label', t('review.graph'));
    element.setAttribute('aria-valuemax', String(findings.total));
    element.setAttribute('aria-valuenow', String(ply));
    element.setAttribute('aria-valuetext', t('status.move-of', { ply, plies: findings.total }) + share);
  });
  return element;
}
