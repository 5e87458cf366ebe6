/** "Try again": the position before an error, to find a move that the review would not mark. */

import { h, setText } from '../../board/dom.js';
import { openAside } from '../analysis/aside.js';
import { deskButton, setShown } from '../analysis/labels.js';
import { draw } from '../analysis/live/drawing.js';
import { percent } from '../analysis/live/score.js';
import { INKS, MARKS } from './reviewer.js';

/** @import { JudgedMove } from '../../engine/protocol.js' */
/** @typedef {'asked' | 'judging' | 'wrong' | 'right' | 'shown'} Stage */

/**
 * @param {import('../analysis/desk.js').Desk} desk
 * @param {number} ply the number of moves before the error
 */
export function tryAgain(desk, ply) {
  const { app, reviewer, controller } = desk;
  const error = /** @type {JudgedMove} */ (reviewer.errors.find((judged) => judged.ply === ply));
  const earlier = reviewer.findings?.moves.slice(0, ply) ?? [];
  reviewer.goTo(desk, ply + 1);
  const next = reviewer.errors.find((judged) => judged.ply > ply && (judged.ply - ply) % 2 === 0);
  const game = new app.wasm.Game(controller.startPosition);
  for (const move of earlier) game.explore(move);
  const { turn, players } = game.view(true);
  const from = players[turn - 1].pawn;

  /** @type {Stage} */
  let state = 'asked';
  let attempt = error;
  const { board, stage, panel, signal, close } = openAside(desk, 'review.retry', {
    refusal: (move) => game.refusal(move, true),
    onMove: (move) => app.run(() => judge(move)),
  });
  signal.addEventListener('abort', () => game.free());

  const headline = h('strong');
  const detail = h('span');
  const status = h('p', { role: 'status', class: 'retry' }, headline, detail);
  const back = deskButton(desk, 'retry.back', close, { signal });
  const answer = deskButton(desk, 'retry.answer', () => enter('shown'), { signal });
  const onward = deskButton(desk, 'retry.next', goOn, { kind: 'primary', signal });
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

  function goOn() {
    if (!next) return;
    close();
    tryAgain(desk, next.ply);
  }

  function show() {
    const { t, names, orientation } = desk;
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

  desk.watch(show, signal);
  stage.focus();
}
