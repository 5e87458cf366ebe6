/** The tree of variations: the main line a round to a row, broken by comments and indented side lines. */

import { h, setText } from '../../ui/dom.js';
import { isFence } from '../../board/grid.js';
import { MARKS } from './review/reviewer.js';
import { along, nodeOf } from './tree-paths.js';

/** @import { TreeNode } from '../../game/types.js' */
/** @import { Analysis } from './session.js' */

/** @typedef {{ tree: Analysis['tree'], findings: unknown }} Drawn */

/** @param {Analysis} analysis */
export function treePane(analysis) {
  const moves = h('div');
  const hint = h('p', { class: 'hint' });
  const element = h('div', { class: 'move-tree', role: 'group' }, moves, hint);
  /** What the rows were built from. @type {Drawn} */
  let drawn = { tree: new Map(), findings: null };
  /** @type {HTMLElement | null} */
  let current = null;

  moves.addEventListener('click', ({ target }) => {
    const id = /** @type {HTMLElement} */ (target).closest('button')?.value;
    if (id) analysis.controller.study.select(Number(id));
  });

  function reveal() {
    if (current) element.scrollTop = current.offsetTop - (element.clientHeight - current.offsetHeight) / 2;
  }

  analysis.watch(() => {
    const { tree, reviewer, node, t } = analysis;
    const focused = moves.contains(document.activeElement);
    const { findings } = reviewer;
    const reworded = findings === drawn.findings ? rewordedNodes(drawn.tree, tree) : null;
    if (!reworded) moves.replaceChildren(...rowsOf(analysis));
    for (const { id, comment } of reworded ?? [])
      setText(/** @type {HTMLElement} */ (moves.querySelector(`q[data-node="${id}"]`)), comment);
    drawn = { tree, findings };
    element.style.setProperty('--players', String(analysis.controller.seats.length));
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
  analysis.signal.addEventListener('abort', () => resizes.disconnect());
  return element;
}

/**
 * The nodes whose comments have other words, if nothing else differs between two trees. Then no row need be built
 * again.
 * @type {(before: Analysis['tree'], after: Analysis['tree']) => TreeNode[] | null}
 */
function rewordedNodes(before, after) {
  if (before === after) return [];
  /** @param {TreeNode | undefined} node */
  const shape = (node) => node && `${node.move}${node.mark} ${node.children} ${!node.comment} ${node.preface}`;
  const nodes = [...after.values()];
  if (before.size !== after.size || nodes.some((node) => shape(node) !== shape(before.get(node.id)))) return null;
  return nodes.filter(({ id, comment }) => comment !== before.get(id)?.comment);
}

/** @param {Analysis} analysis */
function rowsOf({ tree, reviewer: { findings } }) {
  const reviewed = along(tree, findings?.moves ?? []);
  const judgements = new Map(findings?.judged.map(({ ply, judgement }) => [reviewed[ply + 1]?.id, judgement]));
  /** @param {TreeNode} node */
  const after = (node) => node.children.map((id) => nodeOf(tree, id));
  /** @param {TreeNode} node */
  const comment = (node) => (node.comment ? [h('q', { 'data-node': String(node.id) }, node.comment)] : []);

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
    const line = h('div', { class: 'variation' }, ...(first.preface ? [h('q', {}, first.preface)] : []));
    /** @type {TreeNode[]} */
    let [node, ...others] = [first];
    for (let broken = true; node; [node, ...others] = after(node)) {
      const opensRound = node.player === 1;
      line.append(moveButton(node, opensRound || broken ? `${node.round}${opensRound ? '.' : '…'} ` : ''));
      line.append(...comment(node), ...others.map(variation));
      broken = others.length > 0;
    }
    return line;
  }

  const start = nodeOf(tree, 0);
  /** @type {HTMLElement[]} */
  const rows = comment(start);
  let row = h('div');
  let round = -1;
  for (let [node, ...others] = after(start); node; [node, ...others] = after(node)) {
    if (round !== node.round) rows.push((row = h('div', { class: 'round' }, h('small', {}, String(node.round)))));
    round = node.round;
    row.appendChild(moveButton(node)).style.gridColumn = String(Number(node.player) + 1);
    const annotations = [...comment(node), ...others.map(variation)];
    if (annotations.length === 0) continue;
    rows.push(h('div', { class: 'annotations' }, ...annotations));
    round = -1;
  }
  return rows;
}
