/** "Try again": the position before an error, to find a move that the review would not mark. */

import { h, setText } from '../../../ui/dom.js';
import { setShown } from '../../../ui/controls.js';
import { draw } from '../../../views/advice/drawing.js';
import { percent } from '../../../views/advice/score.js';
import { INKS, MARKS } from './reviewer.js';
import { sideBoard } from './side-board.js';

/** @import { JudgedMove } from '../../../engine/protocol.js' */
/** @typedef {'asked' | 'judging' | 'wrong' | 'right' | 'shown'} Stage */

/**
 * @param {import('../session.js').Analysis} analysis
 * @param {JudgedMove} error
 * @param {import('./side-board.js').Covered} screen
 * @returns {() => void} Uncovers the analysis again.
 */
export function tryAgain(analysis, error, screen) {
  const { page, navigation, reviewer, controller } = analysis;
  const { ply } = error;
  const earlier = reviewer.findings?.moves.slice(0, ply) ?? [];
  const next = reviewer.errors.find((judged) => judged.ply > ply && (judged.ply - ply) % 2 === 0);
  const side = sideBoard(analysis, ply, screen, (move) => page.run(() => judge(move)));
  const { game, board, panel, back, signal } = side;
  const { turn, players } = game.view(true);
  const from = players[turn - 1].pawn;

  /** @type {Stage} */
  let state = 'asked';
  let attempt = error;
  const headline = h('strong');
  const detail = h('span');
  const status = h('p', { role: 'status', class: 'retry' }, headline, detail);
  const answer = analysis.button('retry.answer', () => enter('shown'), { signal });
  const goOn = () => navigation.go(side.addressWith({ retry: String(next?.ply) }));
  const onward = analysis.button('retry.next', goOn, { kind: 'primary', signal });
  panel.append(status, h('div', { class: 'row' }, back, answer, onward));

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
    show();
  }

  function show() {
    const { t, names } = analysis;
    const { orientation } = analysis.appBoard;
    const over = state === 'right' || state === 'shown';
    board.show({ view: game.view(true), names, orientation, interactive: !over && state !== 'judging' });
    const bad = [error, attempt].flatMap(({ move, judgement }) =>
      judgement ? { move, from, text: MARKS[judgement], colour: INKS[judgement], weight: 0.6 } : [],
    );
    const best = { move: error.best, from, text: error.best };
    board.overlay = draw(state === 'shown' ? [best, bad[0]] : state === 'right' || state === 'judging' ? [] : bad);

    const values = {
      name: names[turn - 1],
      played: error.move + MARKS[error.judgement ?? 'mistake'],
      move: attempt.move,
      best: error.best,
      line: error.line.slice(0, 6).join(' '),
      chance: percent(t, Number(attempt.after)),
    };
    const key = state === 'right' && attempt.move === error.best ? 'best' : state;
    status.dataset.state = state;
    setText(headline, t(`retry.${key}`, values));
    setText(detail, t(`retry.${key}.detail`, values));
    onward.hidden = !over || !next;
    setShown(answer, !over, onward.hidden ? back : onward);
  }

  analysis.watch(show, signal);
  side.stage.focus();
  return side.close;
}
