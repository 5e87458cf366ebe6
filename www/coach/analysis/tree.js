/** The tree of variations: the main line a round to a row, broken by comments and indented side lines. */

import { h, setText } from '../../board/dom.js';
import { isFence } from '../../board/grid.js';
import { MARKS } from '../review/reviewer.js';
import { along, nodeOf } from './records.js';

/** @import { TreeNode } from '../../game/types.js' */
/** @import { Desk } from './desk.js' */

/** @param {Desk} desk */
export function treePane(desk) {
  const moves = h('div');
  const hint = h('p', { class: 'hint' });
  const element = h('div', { class: 'move-tree', role: 'group' }, moves, hint);
  /** What the rows were built from. @type {unknown[]} */
  let drawn = [];
  /** @type {HTMLElement | null} */
  let current = null;

  moves.addEventListener('click', ({ target }) => {
    const id = /** @type {HTMLElement} */ (target).closest('button')?.value;
    if (id) desk.controller.study.select(Number(id));
  });

  function reveal() {
    if (current) element.scrollTop = current.offsetTop - (element.clientHeight - current.offsetHeight) / 2;
  }

  desk.watch(() => {
    const { tree, reviewer, node, t } = desk;
    const focused = moves.contains(document.activeElement);
    const wanted = [tree, reviewer.findings];
    if (wanted.some((part, index) => part !== drawn[index])) moves.replaceChildren(...rowsOf(desk));
    drawn = wanted;
    element.style.setProperty('--players', String(desk.controller.seats.length));
    element.setAttribute('aria-label', t('moves'));
    setText(hint, t('tree.empty'));
    hint.hidden = tree.size > 1;

    const before = current;
    before?.removeAttribute('aria-current');
    before?.setAttribute('tabindex', '-1');
    // At the start no move is current, and the first keeps the tree's one tab stop.
    current = moves.querySelector(node.id ? `[value="${node.id}"]` : 'button');
    if (!current) return;
    current.tabIndex = 0;
    if (node.id) current.setAttribute('aria-current', 'step');
    if (focused) current.focus({ preventScroll: true });
    if (current !== before) requestAnimationFrame(reveal);
  });
  const resizes = new ResizeObserver(reveal);
  resizes.observe(element);
  desk.signal.addEventListener('abort', () => resizes.disconnect());
  return element;
}

/** @param {Desk} desk */
function rowsOf({ tree, reviewer: { findings } }) {
  const reviewed = along(tree, findings?.moves ?? []);
  const judgements = new Map(findings?.judged.map(({ ply, judgement }) => [reviewed[ply + 1]?.id, judgement]));
  /** @param {TreeNode} node */
  const after = (node) => node.children.map((id) => nodeOf(tree, id));
  /** @param {string} text */
  const comment = (text) => (text ? [h('q', {}, text)] : []);

  /** @param {TreeNode} node */
  function moveButton({ id, move, mark }, number = '') {
    const judgement = judgements.get(id);
    const sign = mark || (judgement ? MARKS[judgement] : '');
    const button = h('button', { type: 'button', value: String(id), tabindex: '-1', 'data-mark': sign });
    if (number) button.append(h('small', {}, number));
    button.append(`${move}${sign}`);
    button.classList.toggle('fence', isFence(String(move)));
    return button;
  }

  /** @type {(first: TreeNode) => HTMLElement} */
  function variation(first) {
    const line = h('div', { class: 'variation' }, ...comment(first.preface));
    /** @type {TreeNode[]} */
    let [node, ...others] = [first];
    for (let broken = true; node; [node, ...others] = after(node)) {
      const opensRound = node.player === 1;
      line.append(moveButton(node, opensRound || broken ? `${node.round}${opensRound ? '.' : '…'} ` : ''));
      line.append(...comment(node.comment), ...others.map(variation));
      broken = others.length > 0;
    }
    return line;
  }

  const start = nodeOf(tree, 0);
  /** @type {HTMLElement[]} */
  const rows = comment(start.comment);
  let row = h('div');
  let round = -1;
  for (let [node, ...others] = after(start); node; [node, ...others] = after(node)) {
    if (round !== node.round) rows.push((row = h('div', { class: 'round' }, h('small', {}, String(node.round)))));
    round = node.round;
    row.appendChild(moveButton(node)).style.gridColumn = String(Number(node.player) + 1);
    const asides = [...comment(node.comment), ...others.map(variation)];
    if (asides.length === 0) continue;
    rows.push(h('div', { class: 'asides' }, ...asides));
    round = -1;
  }
  return rows;
}
