/** The chance to win, move by move. It is a slider too: a click, a drag or an arrow key goes to a move. */

import { h } from '../../../ui/view.js';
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

/** @param {Analysis} analysis */
export function chanceGraph(analysis) {
  const { t, names, theme, reviewer, controller, turningPoint } = analysis;
  const { findings } = reviewer;
  const { view } = controller;
  const chances = chancesOf(analysis);
  const known = chances.flatMap((chance, ply) => (chance ? [ply] : []));
  const isCrowd = view.players.length > 2;
  if (!findings || (isCrowd && known.length === 0)) return null;
  const { total } = findings;
  const follows = reviewer.follows(controller);

  /** @type {(ply: number, players?: number) => number[]} Where the chances of the first so many players end. */
  const pointOf = (ply, players = 1) => {
    const share = chances[ply]?.slice(0, players).reduce((sum, chance) => sum + chance, 0);
    return [(ply / total) * 100, 100 - Number(share) * 100];
  };
  // The players' colours lie one above the other, as they lie side by side in the bar.
  const layers = (known.length > 0 ? view.players : []).map(({ side }, index) => {
    const curve = `M${known.map((ply) => pointOf(ply, index + 1)).join('L')}`;
    const area = h('path', { d: `${curve}V100H${pointOf(known[0])[0]}z`, fill: playerColour(theme, side) });
    return [area, index + 1 < view.players.length && h('path', { d: curve, class: 'curve' })];
  });
  const even = !isCrowd && h('path', { d: 'M0 50H100', class: 'even' });
  const picture = h(
    'svg', { viewBox: '0 0 100 100', preserveAspectRatio: 'none', 'aria-hidden': true }, layers.reverse(), even,
  );
  const dots = reviewer.errors.map(({ ply, judgement }) => {
    const [x, y] = pointOf(ply + 1);
    return h('i', {
      class: [judgement, ply === turningPoint && 'turning'],
      style: { left: `${x}%`, top: `${y}%` },
    });
  });

  /** @param {PointerEvent & { currentTarget: Element }} event */
  function seek({ type, currentTarget: graph, pointerId, clientX }) {
    if (type === 'pointerdown') graph.setPointerCapture(pointerId);
    if (!graph.hasPointerCapture(pointerId)) return;
    const { left, width } = graph.children[0].getBoundingClientRect();
    const wanted = Math.max(0, Math.round(((clientX - left) / width) * total));
    if (wanted !== view.ply || !follows) reviewer.goTo(analysis, wanted);
  }

  /** @param {KeyboardEvent} event Left, Right, Home and End work anywhere on the page. */
  function onkeydown(event) {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    controller.goTo(view.ply + (event.key === 'ArrowUp' ? 1 : -1));
  }

  const ply = Math.min(view.ply, total);
  const told = follows ? (chances[ply]?.slice(0, isCrowd ? undefined : 1) ?? []) : [];
  const shares = told.map((chance, index) => `, ${names[index]} ${percent(t, chance)}`).join('');
  const props = {
    ...{ class: 'chance-graph', role: 'slider', tabindex: 0, onpointerdown: seek, onpointermove: seek, onkeydown },
    ...{ 'aria-label': t('review.graph'), 'aria-valuemin': 0, 'aria-valuemax': total, 'aria-valuenow': ply },
    'aria-valuetext': t('status.move-of', { ply, plies: total }) + shares,
  };
  return h('div', props, h('div', {}, picture, follows && h('b', { style: { left: `${pointOf(ply)[0]}%` } }), dots));
}
