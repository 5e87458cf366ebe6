/** The puzzles' page: one puzzle on the board, and its panel. */

import { moveList } from '../../app/panel/move-list.js';
import { stepButtons } from '../../app/panel/steps.js';
import { withGame } from '../../app/storage/saved-game.js';
import { emblem, iconButton } from '../../app/ui/controls.js';
import { h, setLabel } from '../../board/dom.js';
import { playSound } from '../../board/sound.js';
import { EngineClient } from '../../engine/client.js';
import { beat, changingButton, passFocus, remark, startExercise } from '../shared/exercise.js';
import { moveMark, routeMarks, together } from '../shared/marks.js';
import { adopt, wordsOf } from '../shared/part.js';
import { Attempt } from './attempt.js';
import { dailyButton, showChooser, stars, tally } from './chooser.js';
import collection from './collection.js';
import { NO_PROGRESS, Progress } from './progress.js';
import { puzzleSheet } from './styles.js';
import { words } from './words/index.js';

/** @import { App } from '../../app/app.js' */
/** @import { Phase, Puzzle } from './attempt.js' */

const GRID = 'M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z';
/** @type {Phase[]} Nothing moves any more, so the line can be stepped through. */
const SETTLED = ['refuted', 'shown', 'solved'];

/** @param {App} app */
export default async function showPuzzles(app) {
  const t = await wordsOf(app, words);
  adopt(puzzleSheet);
  new PuzzlePage(app, await startExercise(app, () => t('puzzles')), t).start();
}

class PuzzlePage {
  #app;
  #activity;
  #t;
  #engine;
  #progress;
  #attempt;
  /** Whether the puzzle was opened as the day's, which leaves the player's place in the collection alone. */
  #daily = false;
  /** The player who is to win. */
  #solver = 1;
  /** @type {Phase} */
  #phase = 'asking';
  #heading = h('div', { class: 'puzzle-heading' });
  #remark = remark();
  #line = h('div', { class: 'moves' });
  #summary = h('div', { class: 'puzzle-summary roomy' });
  #all = iconButton(GRID, '', () => showChooser(this.#app, this.#choices));
  #second = changingButton();
  #main = changingButton();

  /**
   * @param {App} app
   * @param {import('../../app/activity.js').Activity} activity
   * @param {import('../shared/part.js').Words} t
   */
  constructor(app, activity, t) {
    this.#app = app;
    this.#activity = activity;
    this.#t = t;
    this.#engine = new EngineClient({ onFault: (fault) => app.report(fault) });
    this.#progress = new Progress(collection, app.stored('puzzles', NO_PROGRESS));
    this.#attempt = this.#attemptAt(this.#progress.current);
  }

  start() {
    const app = this.#app;
    const { controller, panel, signal } = this.#activity;
    this.#line.append(moveList(app, controller, signal), stepButtons(app, controller, signal));
    const onward = h('div', { class: 'onward' }, this.#all, this.#second.element, this.#main.element);
    panel.append(this.#heading, this.#remark.element, this.#line, this.#summary, onward);
    controller.addEventListener('move', (event) => this.#attempt.judge(Object(event).detail.move), { signal });
    controller.addEventListener('change', () => this.#draw(), { signal });
    signal.addEventListener('abort', () => {
      this.#attempt.stop();
      this.#engine.dispose();
    });
    this.#open(this.#attempt.puzzle);
    app.watch(() => this.#showAll(), signal);
    // The engine starts while the player thinks. A fault is told of when a move needs it.
    this.#engine.search({ position: controller.startPosition, moves: [], nodes: 1 }).catch(() => {});
  }

  /** @returns {import('./chooser.js').Choices} */
  get #choices() {
    const open = this.#open.bind(this);
    return { t: this.#t, progress: this.#progress, current: this.#attempt.puzzle, open };
  }

  /** @param {Puzzle} puzzle */
  #attemptAt(puzzle) {
    const { controller } = this.#activity;
    const failed = (/** @type {unknown} */ error) => this.#app.report(error);
    const [names, changed] = [() => this.#names, () => this.#changed()];
    return new Attempt(puzzle, { controller, engine: this.#engine, beat, names, changed, failed });
  }

  get #names() {
    return [1, 2].map((player) => this.#t(player === this.#solver ? 'solver' : 'rival'));
  }

  /** @param {Puzzle} puzzle */
  #open(puzzle, daily = false) {
    const { element } = this.#activity;
    this.#attempt.stop();
    this.#attempt = this.#attemptAt(puzzle);
    this.#daily = daily;
    if (!daily) this.#progress.current = puzzle;
    this.#solver = withGame(this.#app.wasm, { text: puzzle.position }, (game) => game.status().turn);
    element.setAttribute('orientation', String(this.#solver));
    this.#attempt.retry();
    this.#showAll();
    passFocus(this.#activity, element);
  }

  #changed() {
    const { phase, helped, puzzle } = this.#attempt;
    const { board, controller, element } = this.#activity;
    const entered = phase !== this.#phase;
    this.#phase = phase;
    if (entered && phase === 'solved') {
      if (!helped) this.#progress.markSolved(puzzle);
      if (!board.muted && !controller.result) playSound('won', 300);
      this.#showAll();
    } else this.#show();
    if (!entered) return;
    if (phase === 'asking') passFocus(this.#activity, element);
    else if (phase === 'solved' || phase === 'refuting') passFocus(this.#activity, this.#main.element);
  }

  #showAll() {
    const t = this.#t;
    const { puzzle } = this.#attempt;
    const { side } = this.#activity.controller.view.players[this.#solver - 1];
    const title = this.#daily ? t('daily') : t('puzzle', { number: collection.indexOf(puzzle) + 1 });
    const theme = h('p', { class: 'hint' }, t(`motif.${puzzle.theme}`));
    this.#heading.replaceChildren(
      h('span', { class: 'badge' }, emblem(side)),
      h('div', {}, h('h3', {}, title), stars(t, puzzle.difficulty), theme),
    );
    const focused = this.#summary.contains(document.activeElement);
    this.#summary.replaceChildren(dailyButton(this.#choices), tally(this.#choices));
    if (focused) this.#summary.querySelector('button')?.focus();
    setLabel(this.#all, t('all'));
    this.#show();
  }

  #show() {
    const t = this.#t;
    const attempt = this.#attempt;
    const { phase, puzzle } = attempt;
    const { controller } = this.#activity;
    if (String(this.#names) !== String(controller.names)) controller.names = this.#names;
    const next = () => this.#open(this.#daily ? this.#progress.current : this.#progress.after(puzzle));
    const done = phase === 'solved' || phase === 'showing' || phase === 'shown';
    if (done) this.#second.offer(t('again'), () => attempt.restart());
    else this.#second.offer(t('solution'), () => attempt.showSolution());
    if (phase === 'refuting' || phase === 'refuted') this.#main.offer(t('retry'), () => attempt.retry(), 'primary');
    else this.#main.offer(t(done ? 'next' : 'skip'), next, done ? 'primary' : 'quiet');
    this.#remark.say(...this.#verdict());
    this.#line.classList.toggle('waiting', !SETTLED.includes(phase));
    this.#draw();
  }

  /** @returns {[import('../shared/exercise.js').Tone, string, string]} */
  #verdict() {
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
        return ['good', t('solved'), t(helped ? 'solved.helped' : 'solved.alone')];
      default: {
        const left = t('to-find', { count: puzzle.toFind - found });
        return found ? ['good', t('right'), left] : ['task', t('task'), `${t('task.goal')} ${left}`];
      }
    }
  }

  /** Routes would give the answer away, so they appear only once it is given. */
  #draw() {
    const { board, controller } = this.#activity;
    const { view, study, status } = controller;
    const { phase, next } = this.#attempt;
    const ink = view.turn === this.#solver ? {} : { player: view.turn };
    const coming = next && view.node === status.node ? moveMark(view, next, ink) : {};
    const open = phase === 'asking' || phase === 'judging';
    board.overlay = open || view.result ? {} : together(routeMarks(view, study.routes()), coming);
  }
}
