/** What `mode="puzzle"` adds to a bare element: a judge of the reader's moves, and a bar that gives its verdict. */

import { EngineClient } from '../../engine/client.js';
import { namesOf } from '../../game/seats.js';
import { startGame } from '../../game/setup.js';
import { treeOf } from '../../game/study.js';
import { delay } from '../../ui/delay.js';
import { codedError } from '../../ui/errors.js';
import { adoptStyles } from '../../ui/styles.js';
import { h } from '../../ui/view.js';
import { draw } from '../../views/advice/drawing.js';
import { read } from '../attributes.js';
import { Attempt } from '../../game/puzzle/attempt.js';
import { GivenLine } from '../../game/puzzle/given-line.js';
import { plaque } from './plaque.js';

/** @import { Embed } from '../embed.js' */
/** @import { Extra } from './extras.js' */
/** @typedef {Attempt | GivenLine} Judge */

const STYLES = new URL('./puzzle.css', import.meta.url);
/** With more left to place, the solver may not finish. */
const MOST_FENCES = 2;

/** @type {Extra} */
export default async function addPuzzle(embed, signal) {
  const { controller, board, bar } = embed;
  const { root, words, notices, emit } = embed.parts;
  const onFault = (/** @type {unknown} */ error) => embed.report(error);
  await Promise.all([words.need('puzzles', 'embed'), adoptStyles(root, STYLES)]);
  signal.throwIfAborted();

  const engine = new EngineClient({ onFault });
  const { names } = controller;
  const tools = { controller, engine, delay, names: () => names, changed, failed: onFault };
  /** @type {Judge[]} None while the attributes make no puzzle. */
  const judges = [];
  notices.check('solution', () => judges.push(judgeFor(embed, tools)));
  const [judge] = judges;
  signal.addEventListener('abort', () => {
    judge?.stop();
    engine.dispose();
    board.overlay = {};
    notices.clear('solution');
    // The judge holds the board still between questions. Not at once: the element is in the middle of a change.
    queueMicrotask(() => embed.element.isConnected && controller.paused && controller.resume());
  });
  if (!judge) return () => {};

  let solver = 1;
  const { panel, redraw } = plaque(embed, 'puzzle', signal, () => {
    const { t } = words;
    const isOpen = judge.phase === 'asking' || judge.phase === 'judging';
    const isWrong = judge.phase.startsWith('refut');
    /** @type {(key: string, onclick: () => unknown, shown: boolean) => import('../../ui/view.js').View} */
    const button = (key, onclick, shown) =>
      h('button', { type: 'button', onclick, tabindex: !shown && -1, class: !shown && 'unused' }, t(key));
    return [
      h('p', { 'aria-live': 'polite' }, verdictOf(t, judge, namesOf(t, controller)[solver - 1])),
      // Each keeps its place, so that a second press on Try again never falls on Solution.
      h('div', { role: 'group' },
        button('solution', () => judge.showSolution(), isOpen),
        button(isOpen || isWrong ? 'solve.retry' : 'again', () => (isWrong ? judge.retry() : judge.restart()), !isOpen),
      ),
    ];
  });

  function changed() {
    refresh();
    if (judge.phase === 'solved') emit('solved', { helped: judge.helped });
  }

  function refresh() {
    const { players, turn } = controller.view;
    panel.dataset.phase = judge.phase;
    redraw();
    board.overlay = draw(judge.next ? [{ move: judge.next, from: players[turn - 1].pawn, player: turn }] : []);
  }

  bar.after(panel);
  controller.addEventListener('move', (event) => judge.judge(Object(event).detail.move), { signal });
  judge.restart();
  solver = controller.view.turn;
  return refresh;
}

/**
 * Throws if there can be none.
 * @type {(embed: Embed, tools: ConstructorParameters<typeof Attempt>[1]) => Judge}
 */
function judgeFor({ element, parts: { wasm }, opening: { position } }, tools) {
  const game = startGame(wasm, { position, record: read(element, 'solution') });
  const solution = treeOf(game);
  const { players, result } = game.view(false);
  game.free();
  const given = new GivenLine({ position, players: players.length }, solution, tools);
  if (given.answers.length > 0) return given;
  const isSolvable = !result && players.length === 2 && players[0].fences + players[1].fences <= MOST_FENCES;
  if (!isSolvable) throw codedError('bad-puzzle', 'This puzzle needs a solution');
  return new Attempt({ position, toFind: Infinity, wins: [] }, tools);
}

/** @type {(t: import('../../i18n/translate.js').Translate, judge: Judge, name: string) => string} */
function verdictOf(t, judge, name) {
  const { phase, point, found } = judge;
  const isProven = judge instanceof Attempt;
  if (phase === 'solved') return t('solved');
  if (phase === 'judging') return '…';
  if (phase === 'asking') return t(found > 0 ? 'right' : isProven ? 'solve.win' : 'solve.find', { name });
  if (phase.startsWith('show')) return t(isProven ? 'shown' : 'solve.shown', point);
  return isProven
    ? `${t('wrong', point)} ${t(point.draws ? 'wrong.draws' : 'wrong.loses', point)}`
    : judge.reply || t('solve.wrong', point);
}
