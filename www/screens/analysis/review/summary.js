/** The errors of a reviewed game: counted by player, and listed with the player's own first. */

import { emblem } from '../../../views/emblem.js';
import { iconButton } from '../../../ui/controls.js';
import { ICONS } from '../../../ui/icons.js';
import { h } from '../../../ui/dom.js';
import { clamp } from '../../../board/grid.js';
import { points } from '../../../views/advice/score.js';
import { along } from '../../../game/tree-paths.js';
import { MARKS } from './reviewer.js';

/** @import { Analysis } from '../session.js' */

const JUDGEMENTS = /** @type {(keyof typeof MARKS)[]} */ (Object.keys(MARKS));

/** @param {Analysis} analysis The judged moves that the record still has, each with its place in the tree. */
function judgedMoves({ tree, reviewer: { findings } }) {
  const nodes = along(tree, findings?.moves ?? []);
  return (findings?.judged ?? []).map((move) => ({ ...move, node: nodes[move.ply + 1] })).filter(({ node }) => node);
}

/** @param {Analysis} analysis */
export function tally(analysis) {
  const element = h('div', { class: 'review-tally' });
  analysis.watch(() => {
    const { t, names, junior } = analysis;
    const { players } = analysis.controller.view;
    const judged = judgedMoves(analysis);
    const duel = players.length === 2;
    const accuracy = analysis.reviewer.findings?.accuracy ?? [];
    const marks = JUDGEMENTS.map((name) =>
      h('th', { class: name, title: t(name), 'aria-label': t(name) }, MARKS[name]),
    );
    const head = duel
      ? [...(accuracy.length > 0 ? [h('th', {}, t('review.accuracy'))] : []), ...marks]
      : [h('th', {}, t('review.matches'))];
    const rows = players.map(({ side }, index) => {
      const own = judged.filter(({ node }) => node.player === index + 1);
      const cells = duel
        ? [
            ...accuracy.slice(index, index + 1).map((figure) => (figure === null ? '–' : Math.round(figure))),
            ...JUDGEMENTS.map((name) => own.filter(({ judgement }) => judgement === name).length),
          ]
        : [`${own.filter(({ move, best }) => move === best).length}/${own.length}`];
      const name = h('span', { class: 'named' }, emblem(side, junior), h('span', {}, names[index]));
      return h('tr', {}, h('th', { scope: 'row' }, name), ...cells.map((cell) => h('td', {}, String(cell))));
    });
    const table = h('table', {}, h('tr', {}, h('td'), ...head), ...rows);
    const remark = duel ? analysis.reviewer.errors.length === 0 && 'review.flawless' : 'review.crowd';
    element.replaceChildren(table, remark ? h('p', { class: 'hint' }, t(remark)) : '');
  });
  return element;
}

/** @type {(analysis: Analysis, tryAgain: (ply: number) => void) => HTMLElement} */
export function errorList(analysis, tryAgain) {
  const element = h('div', { class: 'review-errors' });
  let revealed = '';
  /** What the rows were built from. @type {unknown[]} */
  let drawn = [];

  /** @param {ReturnType<typeof judgedMoves>[number]} error */
  function row({ node, ply, move, judgement, before, after }) {
    const { t, junior, controller, reviewer } = analysis;
    const name = judgement ?? 'inaccuracy';
    const button = h(
      'button',
      { type: 'button', value: String(node.id), class: name },
      emblem(controller.view.players[Number(node.player) - 1].side, junior),
      h('strong', {}, `${node.round}${node.player === 1 ? '.' : '…'} ${move}${MARKS[name]}`),
      h('span', {}, t(ply === reviewer.findings?.turningPoint ? 'review.turning-point' : name)),
      h('small', {}, `−${points(Number(before)) - points(Number(after))}`),
    );
    button.addEventListener('click', () => reviewer.goTo(analysis, ply + 1));
    // From here the position can be tried without the better move's having been seen.
    return h(
      'div',
      {},
      button,
      iconButton(ICONS.undo, t('review.retry-move', { move }), () => tryAgain(ply)),
    );
  }

  analysis.watch(() => {
    const wanted = [analysis.tree, analysis.reviewer.findings, analysis.t];
    if (wanted.some((part, index) => part !== drawn[index])) {
      const errors = judgedMoves(analysis).filter(({ judgement }) => judgement);
      const { t, you } = analysis;
      /** @type {(key: string, isYours: boolean) => HTMLElement[]} */
      const group = (key, isYours) => {
        const rows = errors.filter(({ node }) => (node.player === you) === isYours).map(row);
        return you && rows.length > 0 ? [h('h3', {}, t(key)), ...rows] : rows;
      };
      element.replaceChildren(...group('review.yours', true), ...group('review.theirs', false));
    }
    drawn = wanted;
    for (const button of element.querySelectorAll('button')) {
      if (button.value === String(analysis.node.id)) button.setAttribute('aria-current', 'step');
      else button.removeAttribute('aria-current');
    }
    const current = element.querySelector('[aria-current]');
    if (current instanceof HTMLButtonElement && current.value !== revealed) {
      revealed = current.value;
      const { offsetTop, offsetHeight, offsetLeft } = current;
      element.scrollLeft = offsetLeft;
      element.scrollTop = clamp(element.scrollTop, offsetTop + offsetHeight - element.clientHeight, offsetTop);
    }
  });
  return element;
}
