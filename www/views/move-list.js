/** The moves of the line that is followed, a row to a round. It is one tab stop, and a click shows a move. */

import { h, setText } from '../ui/dom.js';
import { moveWord } from '../i18n/moves.js';
import { isFence } from '../board/grid.js';

/** @import { TreeNode } from '../game/types.js' */

/**
 * @param {import('../page/page.js').Page} page
 * @param {import('../page/app-board.js').AppBoard} appBoard
 * @param {AbortSignal} [signal]
 */
export function moveList(page, appBoard, signal) {
  const { controller } = appBoard;
  const list = h('ol');
  const hint = h('p', { class: 'hint' });
  const element = h('div', { class: 'move-list', role: 'group' }, list, hint);
  /** What each row shows, so that a long game is not built again for every move. @type {string[]} */
  let drawn = [];
  /** @type {HTMLElement | null} */
  let current = null;

  list.addEventListener('click', ({ target }) => {
    const ply = /** @type {HTMLElement} */ (target).closest('button')?.value;
    if (ply) controller.goTo(Number(ply));
  });

  function show() {
    const focused = list.contains(document.activeElement);
    const rounds = roundsOf(controller.study);
    const wanted = rounds.map((round) => [page.t.language, ...round.map(signature)].join());
    let kept = 0;
    while (kept < wanted.length && wanted[kept] === drawn[kept]) kept++;
    while (list.children.length > kept) list.lastElementChild?.remove();
    for (const round of rounds.slice(kept)) list.append(row(page.t, round));
    drawn = wanted;

    list.dataset.players = String(controller.seats.length);
    list.hidden = rounds.length === 0;
    hint.hidden = !list.hidden;
    setText(hint, page.t('moves.none'));
    element.setAttribute('aria-label', page.t('moves'));
    markCurrent(controller.view.ply, focused);
  }

  /** @type {(ply: number, focused: boolean) => void} */
  function markCurrent(ply, focused) {
    const before = current;
    before?.removeAttribute('aria-current');
    before?.setAttribute('tabindex', '-1');
    // At the start no move is current, and the first keeps the list's tab stop.
    current = list.querySelector(`[value="${Math.max(ply, 1)}"]`);
    if (!current) return;
    current.tabIndex = 0;
    if (ply > 0) current.setAttribute('aria-current', 'step');
    if (focused) current.focus({ preventScroll: true });
    if (current !== before) requestAnimationFrame(reveal);
  }

  // Not `scrollIntoView`, which would also scroll a page that holds the app in a frame.
  function reveal() {
    if (!current) return;
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = current;
    element.scrollTo(
      offsetLeft - (element.clientWidth - offsetWidth) / 2,
      offsetTop - (element.clientHeight - offsetHeight) / 2,
    );
  }

  const resizes = new ResizeObserver(reveal);
  resizes.observe(element);
  signal?.addEventListener('abort', () => resizes.disconnect());
  appBoard.watch(show);
  return element;
}

/** @param {import('../game/study.js').Study} study */
function roundsOf({ tree, line }) {
  /** @type {TreeNode[][]} */
  const rounds = [];
  for (const id of line.slice(1)) {
    const node = /** @type {TreeNode} */ (tree.get(id));
    const last = rounds.at(-1);
    if (last?.[0].round === node.round) last.push(node);
    else rounds.push([node]);
  }
  return rounds;
}

/** @param {TreeNode} node */
const signature = ({ round, ply, player, move, mark, comment }) => [round, ply, player, move, mark, !comment].join();

/** @type {(t: import('../i18n/translate.js').Translate, round: TreeNode[]) => HTMLElement} */
function row(t, round) {
  const buttons = round.map(({ move, mark, ply, player, comment }) => {
    const button = h('button', { type: 'button', value: String(ply), tabindex: '-1' }, moveWord(t, move) + mark);
    button.style.gridColumn = String(Number(player) + 1);
    button.classList.toggle('fence', isFence(String(move)));
    button.classList.toggle('noted', comment !== '');
    return button;
  });
  return h('li', {}, h('span', {}, String(round[0].round)), ...buttons);
}
