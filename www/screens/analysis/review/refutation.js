/** Plays an error and its refutation out on the board, with the routes that change as it goes. */

import { routeMarks } from '../../../views/marks.js';
import { iconButton } from '../../../ui/controls.js';
import { ICONS } from '../../../ui/icons.js';
import { h } from '../../../ui/view.js';
import { MARKS } from './reviewer.js';
import { sideBoard } from './side-board.js';

const PACE_MS = 1100;

/**
 * @param {import('../session.js').Analysis} analysis
 * @param {import('../../../engine/protocol.js').JudgedMove} error
 * @param {import('./side-board.js').Cover} cover
 * @returns {() => import('../../../ui/view.js').View} Its panel.
 */
export function showWhy(analysis, error, cover) {
  const { page, appBoard } = analysis;
  const { signal } = cover;
  const { game, board, backButton } = sideBoard(analysis, error.ply, cover);
  const line = [error.move, ...error.refutation];
  for (const move of line) game.explore(move);
  /** How many of its moves are on the board. */
  let shown = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  signal.addEventListener('abort', () => clearTimeout(timer));

  /** @type {(count: number, playsOn?: boolean) => void} */
  function goTo(count, playsOn = false) {
    clearTimeout(timer);
    shown = Math.max(0, Math.min(count, line.length));
    if (playsOn && shown < line.length) timer = setTimeout(goTo, PACE_MS, shown + 1, true);
    page.redraw();
  }

  goTo(0, true);
  page.watch(() => {
    game.goTo(error.ply + shown);
    const view = game.view(true);
    board.show({
      view: { ...view, result: null },
      names: analysis.names,
      orientation: appBoard.orientation,
      interactive: false,
    });
    board.overlay = routeMarks(view, game.routes());
  }, signal);

  /** @param {KeyboardEvent} event */
  const onkeydown = ({ key }) =>
    ['ArrowLeft', 'ArrowRight'].includes(key) && goTo(shown + (key === 'ArrowLeft' ? -1 : 1));
  return () => {
    const { t } = page;
    const words = [
      h('strong', {}, t('why.title', { move: error.move + MARKS[error.judgement ?? 'mistake'] })),
      h('span', {}, analysis.reasonFor(error)),
      h('span', { class: 'played', role: 'status' }, line.slice(0, shown).join(' ')),
    ];
    const steps = [
      iconButton(ICONS.undo, t('why.again'), () => goTo(0, true)),
      iconButton(ICONS.back, t('why.back'), () => goTo(shown - 1), { enabled: shown > 0 }),
      iconButton(ICONS.forward, t('why.forward'), () => goTo(shown + 1), { enabled: shown < line.length }),
    ];
    const told = h('p', { class: 'retry refutation', tabindex: 0 }, words);
    return h(
      'div', { key: 'why', class: 'subpanel', onkeydown }, told, h('div', { class: 'row' }, backButton(true), steps),
    );
  };
}
