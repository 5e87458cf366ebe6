/**
 * The puzzles: one on the board, and its panel. `#puzzles=POSITION` opens a given one for good, `#puzzles=12` the
 * twelfth of today's collection, and `#puzzles=daily` the puzzle of the day.
 */

import { playSound } from '../../board/sound.js';
import { EngineClient } from '../../engine/client.js';
import { withGame } from '../../game/records.js';
import { emblem } from '../../parts/emblem.js';
import { changingButton, openExercise, remark } from '../../parts/exercise.js';
import { moveMark, routeMarks, together } from '../../parts/marks.js';
import { moveList } from '../../parts/move-list.js';
import { stepButtons } from '../../parts/steps.js';
import { iconButton } from '../../ui/controls.js';
import { beat } from '../../ui/beat.js';
import { h, setLabel } from '../../ui/dom.js';
import { Attempt } from '../../element/puzzle/attempt.js';
import { dailyButton, showChooser, stars, tally } from './chooser.js';
import collection from './collection.js';
import { dayOf, Progress } from './progress.js';

/** @import { CommonTools, Screen, Visit } from '../../parts/screen.js' */
/** @import { Phase, Puzzle } from '../../element/puzzle/attempt.js' */
/** @typedef {CommonTools & { stored: import('../../store/store.js').Values['puzzles'] }} Tools */

const STYLES = new URL('./puzzles.css', import.meta.url);
const DAILY = 'daily';
const GRID = 'M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z';
/** @type {Phase[]} Nothing moves any more, so the line can be stepped through. */
const SETTLED = ['refuted', 'shown', 'solved'];

/** @type {(tools: Tools, visit: Visit) => Promise<Screen>} */
export default async function openPuzzles(tools, visit) {
  const exercise = await openExercise(tools, visit, STYLES);
  return exercise.screenFor(new PuzzlePage(tools, visit, exercise));
}

class PuzzlePage {
  #page;
  #wasm;
  #visit;
  #exercise;
  #table;
  #engine;
  #progress;
  #attempt;
  /** Whether the puzzle was opened as the day's, which leaves the player's place in the collection alone. */
  #daily = false;
  #openedOn = 0;
  /** The player who is to win. */
  #solver = 1;
  /** @type {Phase} */
  #phase = 'asking';
  #heading = h('div', { class: 'puzzle-heading' });
  #remark = remark();
  #line = h('div', { class: 'moves' });
  #summary = h('div', { class: 'puzzle-summary roomy' });
  #all = iconButton(GRID, '', () => showChooser(this.#page, this.#choices));
  #second = changingButton();
  #main = changingButton();

  /**
   * @param {Tools} tools
   * @param {Visit} visit
   * @param {import('../../parts/exercise.js').Exercise} exercise
   */
  constructor({ page, wasm, stored }, visit, exercise) {
    this.#page = page;
    this.#wasm = wasm;
    this.#visit = visit;
    this.#exercise = exercise;
    this.#table = exercise.table;
    this.#engine = new EngineClient({ onFault: (fault) => page.report(fault) });
    this.#progress = new Progress(collection, stored);
    const { value } = visit.address;
    this.#daily = value === DAILY;
    const wanted = this.#daily
      ? this.#progress.daily
      : (collection.find(({ position }) => position === value) ?? collection[Number(value) - 1]);
    if (value && !wanted) page.toast(page.t('puzzle.unknown'));
    this.#attempt = this.#attemptAt(wanted ?? this.#progress.current);
  }

  /** Names the puzzle itself, also when it is the day's, so that a friend gets the same one tomorrow. */
  get address() {
    return { name: 'puzzles', value: this.#attempt.puzzle.position };
  }

  start() {
    const { controller } = this.#table;
    const { panel, signal } = this.#exercise;
    this.#line.append(moveList(this.#page, this.#table, signal), stepButtons(this.#page, this.#table));
    const onward = h('div', { class: 'onward' }, this.#all, this.#second.element, this.#main.element);
    panel.append(this.#heading, this.#remark.element, this.#line, this.#summary, onward);
    controller.addEventListener('move', (event) => this.#attempt.judge(Object(event).detail.move), { signal });
    controller.addEventListener('change', () => this.#draw(), { signal });
    signal.addEventListener('abort', () => {
      this.#attempt.stop();
      this.#engine.dispose();
    });
    this.#open(this.#attempt.puzzle, this.#daily);
    this.#page.watch(() => this.#showAll(), signal);
    // The engine starts while the player thinks. A fault is told of when a move needs it.
    this.#engine.search({ position: controller.startPosition, moves: [], nodes: 1 }).catch(() => {});
  }

  get #t() {
    return this.#page.t;
  }

  /** @returns {import('./chooser.js').Choices} */
  get #choices() {
    const open = this.#open.bind(this);
    return { t: this.#t, progress: this.#progress, current: this.#attempt.puzzle, open };
  }

  /** @param {Puzzle} puzzle */
  #attemptAt(puzzle) {
    const { controller } = this.#table;
    const failed = (/** @type {unknown} */ error) => this.#page.report(error);
    const [names, changed] = [() => this.#names, () => this.#changed()];
    return new Attempt(puzzle, { controller, engine: this.#engine, beat, names, changed, failed });
  }

  get #names() {
    return [1, 2].map((player) => this.#t(player === this.#solver ? 'you' : 'rival'));
  }

  /** @param {Puzzle} puzzle */
  #open(puzzle, daily = false) {
    const { element } = this.#table;
    this.#attempt.stop();
    this.#attempt = this.#attemptAt(puzzle);
    this.#daily = daily;
    this.#openedOn = dayOf(new Date());
    if (!daily) this.#progress.current = puzzle;
    this.#solver = withGame(this.#wasm, { text: puzzle.position }, (game) => game.status().turn);
    this.#table.face(this.#solver);
    this.#visit.replace(daily ? { ...this.address, value: DAILY } : this.address);
    this.#attempt.retry();
    this.#showAll();
    this.#exercise.passFocus(element);
  }

  #changed() {
    const { phase, helped, puzzle } = this.#attempt;
    const { board, controller, element } = this.#table;
    const entered = phase !== this.#phase;
    this.#phase = phase;
    if (entered && phase === 'solved') {
      if (!helped) this.#progress.markSolved(puzzle, this.#openedOn);
      if (!board.muted && !controller.result) playSound('won', 300);
      this.#showAll();
    } else this.#show();
    if (!entered) return;
    if (phase === 'asking') this.#exercise.passFocus(element);
    else if (phase === 'solved' || phase === 'refuting') this.#exercise.passFocus(this.#main.element);
  }

  #showAll() {
    const t = this.#t;
    const { puzzle } = this.#attempt;
    const { side } = this.#table.controller.view.players[this.#solver - 1];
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
    const { controller } = this.#table;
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

  /** @returns {[import('../../parts/exercise.js').Tone, string, string]} */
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
    const { board, controller } = this.#table;
    const { view, study, status } = controller;
    const { phase, next } = this.#attempt;
    const ink = view.turn === this.#solver ? {} : { player: view.turn };
    const coming = next && view.node === status.node ? moveMark(view, next, ink) : {};
    const open = phase === 'asking' || phase === 'judging';
    board.overlay = open || view.result ? {} : together(routeMarks(view, study.routes()), coming);
  }
}
