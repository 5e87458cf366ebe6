/** "Try again": the position before an error, to find a move that the review would not mark. */

import { h, setText } from '../../../ui/dom.js';
import { bareBoard } from '../../../parts/bare-board.js';
import { setShown } from '../../../ui/controls.js';
import { draw } from '../../../element/advice/drawing.js';
import { percent } from '../../../element/advice/score.js';
import { INKS, MARKS } from './reviewer.js';

/** @import { JudgedMove } from '../../../engine/protocol.js' */
/** @typedef {'asked' | 'judging' | 'wrong' | 'right' | 'shown'} Stage */

/**
 * @param {import('../session.js').Analysis} analysis
 * @param {JudgedMove} error
 * @param {{ stage: HTMLElement, panel: HTMLElement, address: () => import('../../../ui/address.js').Address }} screen
 *   It covers what the stage and the panel hold, so that nothing tried enters the record.
 * @returns {() => void} Uncovers them again.
 */
export function tryAgain(analysis, error, screen) {
  const { page, wasm, navigation, reviewer, controller, junior } = analysis;
  const { ply } = error;
  const earlier = reviewer.findings?.moves.slice(0, ply) ?? [];
  reviewer.goTo(analysis, ply + 1);
  const next = reviewer.errors.find((judged) => judged.ply > ply && (judged.ply - ply) % 2 === 0);
  const game = new wasm.Game(controller.startPosition);
  for (const move of earlier) game.explore(move);
  const { turn, players } = game.view(true);
  const from = players[turn - 1].pawn;

  /** @type {Stage} */
  let state = 'asked';
  let attempt = error;
  const closing = new AbortController();
  const { signal } = closing;
  const { board, element: stage } = bareBoard(page, {
    junior,
    signal,
    refusal: (move) => game.refusal(move, true),
    onMove: (move) => page.run(() => judge(move)),
  });
  const panel = h('div', { class: 'subpanel' });
  const opener = document.activeElement;
  const covered = /** @type {HTMLElement[]} */ ([...screen.stage.children, ...screen.panel.children]);
  /** @param {boolean} open */
  const cover = (open) => {
    analysis.retrying = open;
    for (const element of covered) element.hidden = open;
  };
  cover(true);
  screen.stage.prepend(stage);
  screen.panel.append(panel);
  analysis.signal.addEventListener('abort', () => closing.abort(), { signal });
  signal.addEventListener('abort', () => game.free());

  const headline = h('strong');
  const detail = h('span');
  const status = h('p', { role: 'status', class: 'retry' }, headline, detail);
  const back = analysis.button('retry.back', () => navigation.back({ ...screen.address(), retry: '' }), { signal });
  const answer = analysis.button('retry.answer', () => enter('shown'), { signal });
  const onward = analysis.button('retry.next', () => navigation.go({ ...screen.address(), retry: String(next?.ply) }), {
    kind: 'primary',
    signal,
  });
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
    const { orientation } = analysis.table;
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
  stage.focus();
  return () => {
    closing.abort();
    stage.remove();
    panel.remove();
    cover(false);
    (opener instanceof HTMLElement && opener.offsetParent ? opener : analysis.table.element).focus();
  };
}
