/** The board for screen readers: the position to read at leisure, and each change announced. */

import { setText } from '../../ui/dom.js';
import { create } from '../../ui/view.js';
import { isFence } from '../grid.js';
import { formatClock } from './plates.js';

/** @typedef {import('../types.js').View} View */
/** @typedef {import('../types.js').Scene} Scene */
/** @typedef {import('../../i18n/translate.js').Translate} Translate */

/**
 * Who won, and how.
 * @type {(t: Translate, result: NonNullable<View['result']>, names: string[]) => [string, string]}
 */
export const resultWords = (t, { winner, reason }, names) => [
  winner ? t('result.win', { name: names[winner - 1] }) : t('result.draw'),
  reason ? t(`result.${reason}`) : '',
];

/** @type {(view: View, scene: Scene) => string} */
function stateWords({ result, turn }, { t, names }) {
  if (!result) return t('say.turn', { name: names[turn - 1] });
  return resultWords(t, result, names)
    .flatMap((words) => (words ? words.replace(/[^.!]$/, '$&.') : []))
    .join(' ');
}

/** @type {(view: View, scene: Scene) => string} */
function lastMoveWords({ lastMove }, { t, names }) {
  if (!lastMove) return t('say.start');
  return t(`say.${lastMove.kind}`, { name: names[lastMove.player - 1], move: lastMove.move });
}

/** @type {(view: View, scene: Scene) => string[]} */
function positionWords(view, scene) {
  const { t, names } = scene;
  const clocks = scene.clocks();
  const goals = { south: view.size, north: 1, west: String.fromCharCode(96 + view.size), east: 'a' };
  /** @param {string[]} moves */
  const list = (moves) => moves.join(', ') || t('say.none');
  const players = view.players.map(({ side, pawn, fences }, index) => {
    const name = names[index];
    if (!pawn) return t('say.out', { name });
    const goal = t(typeof goals[side] === 'number' ? 'say.row' : 'say.file', { line: goals[side] });
    const time = clocks ? ` ${t('say.time', { time: formatClock(clocks.left[index]) })}` : '';
    return t('say.player', { name, pawn, goal, fences }) + time;
  });
  const moves = [
    t('say.pawn-moves', { moves: list(view.mustPass ? ['pass'] : view.pawnMoves.map(({ move }) => move)) }),
    t('say.fence-moves', { moves: list(view.fenceMoves) }),
  ];
  const fences = t('say.fences', { moves: list(view.fences.map(({ move }) => move)) });
  return [stateWords(view, scene), ...players, fences, ...(view.result ? [] : moves)];
}

/**
 * What is under the keyboard's cursor.
 * @type {(view: View, scene: Scene, aim: string) => string}
 */
export function cursorWords(view, { t, names }, aim) {
  if (isFence(aim)) return t(`cursor.${aim[2]}`, { move: aim });
  const standsHere = view.players.findIndex(({ pawn }) => pawn === aim);
  if (standsHere >= 0) return `${aim}, ${names[standsHere]}`;
  const kind = view.pawnMoves.find(({ move }) => move === aim)?.kind;
  return kind ? t(`cursor.${kind}`, { move: aim }) : aim;
}

/**
 * A diagram in one sentence.
 * @type {(view: View, scene: Scene) => string}
 */
export const diagramWords = (view, scene) => positionWords(view, scene).slice(1, view.players.length + 2).join(' ');

export class Narrator {
  #position = create('ul');
  #help = create('p', { id: 'help' });
  #live = create('div', { role: 'status', 'aria-live': 'polite' });
  element = create('div', { class: 'unseen' }, this.#help, this.#position, this.#live);

  /**
   * @param {View} view
   * @param {Scene} scene
   */
  describe(view, scene) {
    const lines = positionWords(view, scene);
    // The items stay the same nodes, so that a reader keeps their place among them.
    while (this.#position.children.length > lines.length) this.#position.lastChild?.remove();
    while (this.#position.children.length < lines.length) this.#position.append(create('li'));
    this.#position.querySelectorAll('li').forEach((item, index) => setText(item, lines[index]));
    this.#position.setAttribute('aria-label', scene.t('say.position'));
    setText(this.#help, scene.t(scene.help));
  }

  /**
   * @param {View} view
   * @param {Scene} scene
   * @param {boolean} back whether moves were taken back to get here
   */
  announce(view, scene, back) {
    const what = back && view.lastMove ? scene.t('say.back', { move: view.lastMove.move }) : lastMoveWords(view, scene);
    this.say(`${what} ${stateWords(view, scene)}`);
  }

  /** @param {string} text */
  say(text) {
    this.#live.replaceChildren(create('p', {}, text));
  }
}
