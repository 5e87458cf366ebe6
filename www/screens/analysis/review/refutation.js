/** Plays an error and its refutation out on the board, with the routes that change as it goes. */

import { routeMarks } from '../../../views/marks.js';
import { iconButton, setEnabled } from '../../../ui/controls.js';
import { h, setLabel, setText } from '../../../ui/dom.js';
import { ICONS } from '../../../ui/icons.js';
import { MARKS } from './reviewer.js';
import { sideBoard } from './side-board.js';

const PACE_MS = 1100;

/**
 * @param {import('../session.js').Analysis} analysis
 * @param {import('../../../engine/protocol.js').JudgedMove} error
 * @param {import('./side-board.js').Covered} screen
 * @returns {() => void} Uncovers the analysis again.
 */
export function showWhy(analysis, error, screen) {
  const { game, board, panel, back, signal, close } = sideBoard(analysis, error.ply, screen);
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
    show();
  }

  const [headline, reason, played] = [h('strong'), h('span'), h('span', { class: 'played', role: 'status' })];
  const steps = {
    'why.again': iconButton(ICONS.undo, '', () => goTo(0, true)),
    'why.back': iconButton(ICONS.back, '', () => goTo(shown - 1)),
    'why.forward': iconButton(ICONS.forward, '', () => goTo(shown + 1)),
  };
  const words = h('p', { class: 'retry refutation', tabindex: '0' }, headline, reason, played);
  panel.append(words, h('div', { class: 'row' }, back, ...Object.values(steps)));
  panel.addEventListener('keydown', ({ key }) => {
    if (key === 'ArrowLeft' || key === 'ArrowRight') goTo(shown + (key === 'ArrowLeft' ? -1 : 1));
  });

  function show() {
    const { t, names, appBoard } = analysis;
    game.goTo(error.ply + shown);
    const view = game.view(true);
    board.show({ view: { ...view, result: null }, names, orientation: appBoard.orientation, interactive: false });
    board.overlay = routeMarks(view, game.routes());
    setText(headline, t('why.title', { move: error.move + MARKS[error.judgement ?? 'mistake'] }));
    setText(reason, analysis.reasonFor(error));
    setText(played, line.slice(0, shown).join(' '));
    for (const [key, element] of Object.entries(steps)) setLabel(element, t(key));
    setEnabled(steps['why.back'], shown > 0);
    setEnabled(steps['why.forward'], shown < line.length);
  }

  analysis.watch(show, signal);
  goTo(0, true);
  back.focus();
  return close;
}
