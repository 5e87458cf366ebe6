/** The errors of a reviewed game: counted by player, and listed with the player's own first. */

import { emblem } from '../../../views/emblem.js';
import { hint, iconButton } from '../../../ui/controls.js';
import { ICONS } from '../../../ui/icons.js';
import { REVEALING } from '../../../ui/reveal.js';
import { h } from '../../../ui/view.js';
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
  const { t, names, junior, reviewer, controller } = analysis;
  const { players } = controller.view;
  const judged = judgedMoves(analysis);
  const duel = players.length === 2;
  const accuracy = reviewer.findings?.accuracy ?? [];
  const marks = JUDGEMENTS.map((name) => h('th', { class: name, title: t(name), 'aria-label': t(name) }, MARKS[name]));
  const head = duel
    ? [accuracy.length > 0 && h('th', {}, t('review.accuracy')), marks]
    : h('th', {}, t('review.matches'));
  const rows = players.map(({ side }, index) => {
    const own = judged.filter(({ node }) => node.player === index + 1);
    const cells = duel
      ? [
          ...accuracy.slice(index, index + 1).map((figure) => (figure === null ? '–' : Math.round(figure))),
          ...JUDGEMENTS.map((name) => own.filter(({ judgement }) => judgement === name).length),
        ]
      : [`${own.filter(({ move, best }) => move === best).length}/${own.length}`];
    const name = h('span', { class: 'named' }, emblem(side, junior), h('span', {}, names[index]));
    return h('tr', {}, h('th', { scope: 'row' }, name), cells.map((cell) => h('td', {}, cell)));
  });
  const remark = duel ? reviewer.errors.length === 0 && 'review.flawless' : 'review.crowd';
  return h(
    'div', { class: 'review-tally' }, h('table', {}, h('tr', {}, h('td'), head), rows), remark && hint(t(remark)),
  );
}

/** @type {(analysis: Analysis, tryAgain: (ply: number) => void) => import('../../../ui/view.js').View} */
export function errorList(analysis, tryAgain) {
  const { t, you, junior, controller, reviewer } = analysis;
  const errors = judgedMoves(analysis).filter(({ judgement }) => judgement);

  /** @param {(typeof errors)[number]} error */
  function row({ node, ply, move, judgement, before, after }) {
    const name = judgement ?? 'inaccuracy';
    const current = node.id === controller.view.node && 'step';
    const button = h(
      'button',
      {
        type: 'button',
        class: ['error', name],
        'aria-current': current,
        onclick: () => reviewer.goTo(analysis, ply + 1),
      },
      emblem(controller.view.players[Number(node.player) - 1].side, junior),
      h('strong', {}, `${node.round}${node.player === 1 ? '.' : '…'} ${move}${MARKS[name]}`),
      h('span', {}, t(ply === reviewer.findings?.turningPoint ? 'review.turning-point' : name)),
      h('small', {}, `−${points(Number(before)) - points(Number(after))}`),
    );
    // From here the position can be tried without the better move's having been seen.
    return h('div', {}, button, iconButton(ICONS.undo, t('review.retry-move', { move }), () => tryAgain(ply)));
  }

  /** @type {(key: string, isYours: boolean) => import('../../../ui/view.js').View} */
  function group(key, isYours) {
    const rows = errors.filter(({ node }) => (node.player === you) === isYours).map(row);
    return [you && rows.length > 0 && h('h3', {}, t(key)), rows];
  }
  return h('div', { class: 'review-errors', ...REVEALING }, group('review.yours', true), group('review.theirs', false));
}
