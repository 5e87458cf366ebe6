/** "Try again": the position before an error, to find a move that the review would not mark. */

import { button } from '../../../ui/controls.js';
import { h } from '../../../ui/view.js';
import { draw } from '../../../views/advice/drawing.js';
import { percent } from '../../../views/advice/score.js';
import { INKS, MARKS } from './reviewer.js';
import { sideBoard } from './side-board.js';

/** @import { JudgedMove } from '../../../engine/protocol.js' */
/** @typedef {'asked' | 'judging' | 'wrong' | 'right' | 'shown'} Stage */

/**
 * @param {import('../session.js').Analysis} analysis
 * @param {JudgedMove} error
 * @param {import('./side-board.js').Cover} cover
 * @returns {() => import('../../../ui/view.js').View} Its panel.
 */
export function tryAgain(analysis, error, cover) {
  const { page, navigation, reviewer, controller } = analysis;
  const { ply } = error;
  const earlier = reviewer.findings?.moves.slice(0, ply) ?? [];
  const next = reviewer.errors.find((judged) => judged.ply > ply && (judged.ply - ply) % 2 === 0);
  const side = sideBoard(analysis, ply, cover, (move) => page.run(() => judge(move)));
  const { game, board } = side;
  const { signal } = cover;
  const { turn, players } = game.view(true);
  const from = players[turn - 1].pawn;

  /** @type {Stage} */
  let state = 'asked';
  let attempt = error;
  const isOver = () => state === 'right' || state === 'shown';

  /** @param {string} move */
  async function judge(move) {
    game.explore(move);
    attempt = { ...error, move, judgement: move === error.move ? error.judgement : null };
    if (move !== error.move && move !== error.best) {
      enter('judging');
      try {
        attempt = await reviewer.judge(controller.startPosition, earlier, move, signal);
      } catch (fault) {
        if (signal.aborted) return;
        enter('asked');
        throw fault;
      }
    }
    if (state !== 'shown') enter(attempt.judgement ? 'wrong' : 'right');
  }

  /** @param {Stage} reached */
  function enter(reached) {
    state = reached;
    if (state !== 'judging' && state !== 'right') game.goTo(ply);
  }

  page.watch(() => {
    const { names, appBoard } = analysis;
    board.show({
      view: game.view(true),
      names,
      orientation: appBoard.orientation,
      interactive: !isOver() && state !== 'judging',
    });
    const bad = [error, attempt].flatMap(({ move, judgement }) =>
      judgement ? { move, from, text: MARKS[judgement], colour: INKS[judgement], weight: 0.6 } : [],
    );
    const best = { move: error.best, from, text: error.best };
    board.overlay = draw(state === 'shown' ? [best, bad[0]] : state === 'right' || state === 'judging' ? [] : bad);
  }, signal);
  page.redraw().then(() => side.element.focus());

  return () => {
    const { t } = page;
    const values = {
      name: analysis.names[turn - 1],
      played: error.move + MARKS[error.judgement ?? 'mistake'],
      move: attempt.move,
      best: error.best,
      line: error.line.slice(0, 6).join(' '),
      chance: percent(t, Number(attempt.after)),
    };
    const key = state === 'right' && attempt.move === error.best ? 'best' : state;
    const words = [h('strong', {}, t(`retry.${key}`, values)), h('span', {}, t(`retry.${key}.detail`, values))];
    const goOn = () => navigation.go(side.addressWith({ retry: String(next?.ply) }));
    const onward = isOver()
      ? next && button(t('retry.next'), goOn, { kind: 'primary' })
      : button(t('retry.answer'), () => enter('shown'));
    const row = h('div', { class: 'row' }, side.backButton(state === 'shown' && !next), onward);
    return h('div', { key: `retry ${ply}`, class: 'subpanel' },
      h('p', { role: 'status', class: 'retry', 'data-state': state }, words),
      row,
    );
  };
}
