/** One puzzle after another on a board, with its panel. A course says which they are, and keeps the score. */

import { playSound } from '../../board/sound.js';
import { percent, swingOf } from '../../views/advice/score.js';
import { Attempt } from '../../game/puzzle/attempt.js';
import { EngineClient } from '../../engine/client.js';
import { loadEngineWasm } from '../../engine/on-page.js';
import { withGame } from '../../game/records.js';
import { badge } from '../../views/emblem.js';
import { commandButtons, moreCommand } from '../../page/commands.js';
import { remark } from '../../page/exercise.js';
import { analysisOfBoard } from '../../page/screen.js';
import { moveMark, routeMarks, together } from '../../views/marks.js';
import { moveList } from '../../views/move-list.js';
import { stepButtons } from '../../views/steps.js';
import { button, iconButton } from '../../ui/controls.js';
import { ICONS } from '../../ui/icons.js';
import { delay } from '../../ui/delay.js';
import { h } from '../../ui/view.js';
import { explain, explainTrap } from './explanation.js';

/** @import { Puzzle } from '../../game/puzzle/attempt.js' */
/** @import { View } from '../../ui/view.js' */
/** @import { Phase } from '../../game/puzzle/go.js' */

/**
 * @template {Puzzle} Asked
 * @typedef {object} Course
 * @property {() => import('../../page/commands.js').Command[]} more its own commands
 * @property {() => boolean} [boasts] whether the first of them stands beside a solution
 * @property {(puzzle: Asked) => View} heading
 * @property {boolean} [ownTraps] whether each trap is a move that the player once made, and so no secret
 * @property {string} helped the key of what is said after a solution that was seen first
 * @property {(puzzle: Asked, isRight: boolean) => void} tried told of the first verdict on each puzzle that is opened
 * @property {(puzzle: Asked) => void} [solved] told when it is solved without the solution, at any try
 * @property {(puzzle: Asked) => void} goOn
 */

export const PUZZLE_NEEDS = {
  words: ['advice', 'puzzles', 'reasons'],
  styles: [new URL('./puzzles.css', import.meta.url)],
};
const MISTAKE_INK = { colour: '#ff6a5c', weight: 0.6 };
/** @type {Phase[]} Nothing moves any more, so the line can be stepped through. */
const SETTLED = ['refuted', 'shown', 'solved', 'trapped'];
/** @type {Phase[]} */
const ANSWERED = ['showing', 'shown', 'solved', 'trapping', 'trapped'];

/** @template {Puzzle} Asked */
export class PuzzlePage {
  #page;
  #wasm;
  #navigation;
  #exercise;
  #appBoard;
  #course;
  #engine;
  /** @type {import('./explanation.js').Modules | null} */
  #modules = null;
  #attempt;
  #isTried = false;
  /** The player who is to win. */
  #solver = 1;
  /** @type {Phase} */
  #phase = 'asking';

  /**
   * @param {import('../../page/screen.js').CommonTools} tools
   * @param {import('../../page/exercise.js').Exercise} exercise
   * @param {Course<Asked>} course
   * @param {Asked} first
   */
  constructor({ page, wasm, navigation }, exercise, course, first) {
    this.#page = page;
    this.#wasm = wasm;
    this.#navigation = navigation;
    this.#exercise = exercise;
    this.#appBoard = exercise.appBoard;
    this.#course = course;
    this.#engine = new EngineClient({ onFault: (fault) => page.report(fault) });
    this.#attempt = this.#attemptAt(first);
  }

  get puzzle() {
    return this.#attempt.puzzle;
  }

  start() {
    const { controller } = this.#appBoard;
    const { signal } = this.#exercise;
    this.#appBoard.overlay = () => this.#overlay();
    controller.addEventListener('move', (event) => this.#attempt.judge(Object(event).detail.move), { signal });
    signal.addEventListener('abort', () => {
      this.#attempt.stop();
      this.#engine.dispose();
    });
    this.open(this.puzzle);
    this.#page.watch(
      () => String(this.#names) === String(controller.names) || (controller.names = this.#names), signal,
    );
    // The engine starts while the player thinks. A fault is told of when a move needs it.
    this.#engine.search({ position: controller.startPosition, moves: [], nodes: 1 }).catch(() => {});
  }

  /** @param {Asked} puzzle */
  open(puzzle) {
    this.#attempt.stop();
    this.#attempt = this.#attemptAt(puzzle);
    this.#isTried = false;
    this.#solver = withGame(this.#wasm, { text: puzzle.position }, (game) => game.status().turn);
    this.#appBoard.turnTo(this.#solver);
    this.#attempt.retry();
    this.#exercise.passFocus('board');
  }

  get #t() {
    return this.#page.t;
  }

  /** @param {Asked} puzzle */
  #attemptAt(puzzle) {
    const { controller } = this.#appBoard;
    const failed = (/** @type {unknown} */ error) => this.#page.report(error);
    const [names, changed] = [() => this.#names, () => this.#changed()];
    return new Attempt(puzzle, { controller, engine: this.#engine, delay, names, changed, failed });
  }

  get #mistake() {
    return this.#course.ownTraps ? this.puzzle.trap?.split(' ')[0] : undefined;
  }

  get #names() {
    return [1, 2].map((player) => this.#t(player === this.#solver ? 'you' : 'rival'));
  }

  #changed() {
    const { phase, helped, puzzle } = this.#attempt;
    const { board, controller } = this.#appBoard;
    const entered = phase !== this.#phase;
    this.#phase = phase;
    this.#page.redraw();
    if (!entered) return;
    if (!this.#isTried && phase !== 'asking' && phase !== 'judging') {
      this.#isTried = true;
      this.#course.tried(puzzle, phase === 'solved');
    }
    if (phase === 'solved' || phase === 'showing') this.#explain();
    if (phase === 'solved' && !helped) this.#course.solved?.(puzzle);
    if (phase === 'solved' && !board.muted && !controller.result) playSound('won', 300);
    if (phase === 'solved' || phase === 'refuting') this.#exercise.passFocus('button');
    if (phase === 'asking') this.#exercise.passFocus('board');
  }

  async #explain() {
    // Without the engine there is no explanation, and the puzzle is solved all the same.
    const engine = await loadEngineWasm().catch(() => null);
    this.#modules = engine && { wasm: this.#wasm, engine };
    this.#page.redraw();
  }

  #reasons() {
    const { phase, puzzle, asked } = this.#attempt;
    const played = { position: puzzle.position, moves: this.#appBoard.controller.history, ply: asked.length };
    if (!this.#modules || !ANSWERED.includes(phase) || phase === 'trapping') return [];
    return phase === 'trapped'
      ? explainTrap(this.#t, this.#modules, played, puzzle.wins[0])
      : explain(this.#t, this.#modules, played);
  }

  panel() {
    const [t, attempt, course, appBoard] = [this.#t, this.#attempt, this.#course, this.#appBoard];
    const { phase, puzzle, point } = attempt;
    const { controller } = appBoard;
    const done = ANSWERED.includes(phase);
    const hasLine = SETTLED.includes(phase) && controller.history.length > 1;
    const isTrap = phase.startsWith('trap');
    const trap = ['solved', 'shown'].includes(phase) && puzzle.trap?.split(' ')[0];
    const analyse = {
      label: 'analyse',
      icon: ICONS.analyse,
      run: () => this.#navigation.go(analysisOfBoard(appBoard)),
    };
    const more = moreCommand(this.#page, () => [...course.more(), done && analyse]);
    const goOn = () => course.goOn(puzzle);
    const others = done
      ? [
          { label: 'again', run: () => attempt.restart() },
          Boolean(course.boasts?.()) && { ...course.more()[0], icon: undefined },
        ]
      : [
          { label: 'solution', run: () => attempt.showSolution() },
          { label: 'skip', run: goOn },
        ];
    const main = done
      ? { label: 'next', run: goOn }
      : phase.startsWith('refut') && { label: 'retry', run: () => attempt.retry() };
    /** @type {import('../../page/exercise.js').Remark} */
    const verdict = isTrap
      ? ['bad', t('why.not', point), '']
      : attempt.isProven
        ? this.#provenVerdict()
        : this.#searchedVerdict();
    return [
      h('div', { class: 'puzzle-heading' },
        badge(controller.view.players[this.#solver - 1].side),
        h('div', {}, course.heading(puzzle)),
      ),
      remark(verdict),
      h('div', { class: 'puzzle-why', role: 'status' },
        this.#reasons().map(([move, words]) => h('p', {}, h('strong', {}, move), ' ', words)),
      ),
      h('div', { class: 'sequel' },
        trap && button(t('why.not', { move: trap }), () => attempt.showTrap(), { kind: 'plain trap' }),
        hasLine && h('div', { class: 'moves' }, moveList(t, controller), stepButtons(t, controller)),
      ),
      h('div', { class: 'onward' },
        iconButton(ICONS.more, t('more'), more.run),
        commandButtons(t, others, 'quiet'),
        commandButtons(t, [main], 'primary'),
      ),
    ];
  }

  /** @returns {import('../../page/exercise.js').Remark} */
  #provenVerdict() {
    const t = this.#t;
    const { phase, puzzle, found, helped, point } = this.#attempt;
    switch (phase) {
      case 'refuting':
      case 'refuted':
        return ['bad', t('wrong', point), t(point.draws ? 'wrong.draws' : 'wrong.loses', point)];
      case 'showing':
      case 'shown':
        return ['task', t('shown', point), t(`shown.${phase}`)];
      case 'solved':
        return ['good', t('solved'), t(helped ? this.#course.helped : 'solved.alone')];
      default: {
        const left = t('to-find', { count: puzzle.toFind - found });
        return found ? ['good', t('right'), left] : ['task', t('task'), `${t('task.goal')} ${left}`];
      }
    }
  }

  /** @returns {import('../../page/exercise.js').Remark} */
  #searchedVerdict() {
    const t = this.#t;
    const { phase, puzzle, helped, point } = this.#attempt;
    const [[best], [move]] = [puzzle.wins, this.#appBoard.controller.history];
    switch (phase) {
      case 'refuting':
      case 'refuted':
        return [
          'bad',
          t('worse', point),
          t('worse.answer', { ...point, swing: swingOf(t, { before: Number(puzzle.chance), after: point.chance }) }),
        ];
      case 'showing':
      case 'shown':
        return ['task', t('shown.best', point), t(`shown.${phase}`)];
      case 'solved': {
        const values = { move, best, chance: percent(t, Number(puzzle.chance)) };
        const key = helped ? this.#course.helped : move === best ? 'solved.best' : 'solved.as-good';
        return ['good', t('solved'), t(key, values)];
      }
      case 'judging':
        return ['task', t('task.best'), t('task.checking')];
      default:
        return ['task', t('task.best'), this.#mistake ? t('drill.played', { move: this.#mistake }) : t('task.goal')];
    }
  }

  /** Routes would give the answer away, so they appear only once it is given. */
  #overlay() {
    const { view, study, status } = this.#appBoard.controller;
    const { phase, next } = this.#attempt;
    const ink = view.turn === this.#solver ? {} : { player: view.turn };
    const coming = next && view.node === status.node ? moveMark(view, next, ink) : {};
    const open = phase === 'asking' || phase === 'judging';
    const mistake = phase === 'asking' && this.#mistake ? moveMark(view, this.#mistake, MISTAKE_INK) : {};
    return open || view.result ? mistake : together(routeMarks(view, study.routes()), coming);
  }
}
