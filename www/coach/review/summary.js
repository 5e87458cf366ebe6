/** The errors of a reviewed game: counted by player, and listed. */

import { emblem, iconButton } from '../../app/ui/controls.js';
import { ICONS } from '../../app/ui/icons.js';
import { h } from '../../board/dom.js';
import { clamp } from '../../board/grid.js';
import { points } from '../analysis/live/score.js';
import { along } from '../analysis/records.js';
import { tryAgain } from './retry.js';
import { MARKS } from './reviewer.js';

/** @import { Desk } from '../analysis/desk.js' */

const JUDGEMENTS = /** @type {(keyof typeof MARKS)[]} */ (Object.keys(MARKS));

/** @param {Desk} desk The judged moves that the record still has, each with its place in the tree. */
function judgedMoves({ tree, reviewer: { findings } }) {
  const nodes = along(tree, findings?.moves ?? []);
  return (findings?.judged ?? []).map((move) => ({ ...move, node: nodes[move.ply + 1] })).filter(({ node }) => node);
}

/** @param {Desk} desk */
export function tally(desk) {
  const element = h('div', { class: 'review-tally' });
  desk.watch(() => {
    const { t, names, junior } = desk;
    const { players } = desk.controller.view;
    const judged = judgedMoves(desk);
    const duel = players.length === 2;
    const head = duel
      ? JUDGEMENTS.map((name) => h('th', { class: name, title: t(name), 'aria-label': t(name) }, MARKS[name]))
      : [h('th', {}, t('review.matches'))];
    const rows = players.map(({ side }, index) => {
      const own = judged.filter(({ node }) => node.player === index + 1);
      const cells = duel
        ? JUDGEMENTS.map((name) => own.filter(({ judgement }) => judgement === name).length)
        : [`${own.filter(({ move, best }) => move === best).length}/${own.length}`];
      const name = h('span', { class: 'named' }, emblem(side, junior), h('span', {}, names[index]));
      return h('tr', {}, h('th', { scope: 'row' }, name), ...cells.map((cell) => h('td', {}, String(cell))));
    });
    const table = h('table', {}, h('tr', {}, h('td'), ...head), ...rows);
    const remark = duel ? desk.reviewer.errors.length === 0 && 'review.flawless' : 'review.crowd';
    element.replaceChildren(table, remark ? h('p', { class: 'hint' }, t(remark)) : '');
  });
  return element;
}

/** @param {Desk} desk */
export function errorList(desk) {
  const element = h('div', { class: 'review-errors' });
  let revealed = '';
  /** What the rows were built from. @type {unknown[]} */
  let drawn = [];

  /** @param {ReturnType<typeof judgedMoves>[number]} error */
  function row({ node, ply, move, judgement, before, after }) {
    const { t, junior, controller, reviewer } = desk;
    const name = judgement ?? 'inaccuracy';
    const button = h(
      'button',
      { type: 'button', value: String(node.id), class: name },
      emblem(controller.view.players[Number(node.player) - 1].side, junior),
      h('strong', {}, `${node.round}${node.player === 1 ? '.' : '…'} ${move}${MARKS[name]}`),
      h('span', {}, t(ply === reviewer.findings?.turningPoint ? 'review.turning-point' : name)),
      h('small', {}, `−${points(Number(before)) - points(Number(after))}`),
    );
    button.addEventListener('click', () => reviewer.goTo(desk, ply + 1));
    // From here the position can be tried without the better move's having been seen.
    return h('div', {}, button, iconButton(ICONS.undo, t('review.retry-move', { move }), () => tryAgain(desk, ply)));
  }

  desk.watch(() => {
    const wanted = [desk.tree, desk.reviewer.findings, desk.t];
    if (wanted.some((part, index) => part !== drawn[index])) {
      element.replaceChildren(...judgedMoves(desk).filter(({ judgement }) => judgement).map(row));
    }
    drawn = wanted;
    for (const button of element.querySelectorAll('button')) {
      if (button.value === String(desk.node.id)) button.setAttribute('aria-current', 'step');
      else button.removeAttribute('aria-current');
    }
    const current = element.querySelector('[aria-current]');
    if (current instanceof HTMLButtonElement && current.value !== revealed) {
      revealed = current.value;
      const { offsetTop, offsetHeight } = current;
      element.scrollTop = clamp(element.scrollTop, offsetTop + offsetHeight - element.clientHeight, offsetTop);
    }
  });
  return element;
}
