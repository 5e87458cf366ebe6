/**
 * The lesson: one chapter at a time on the board, and what to do next in the panel. `#lesson=jump` opens a chapter, and
 * `#lesson&edition=junior` the lesson for a child.
 */

import { isFence } from '../../board/grid.js';
import { codesOf, PERSON } from '../../game/seats.js';
import { commandButtons } from '../../page/commands.js';
import { contents, CONTENTS_STYLES } from '../../page/contents.js';
import { openExercise, remark } from '../../page/exercise.js';
import { challenge } from '../../page/screen.js';
import { HAND_STYLES } from '../../views/pointing-hand.js';
import { iconButton } from '../../ui/controls.js';
import { delay } from '../../ui/delay.js';
import { ICONS } from '../../ui/icons.js';
import { h } from '../../ui/view.js';
import { CHAPTERS } from '../../progress/chapters.js';
import { chapterMarks } from './drawing.js';
import { juniorLesson } from './junior.js';

/** @import { CommonTools, Screen, Visit } from '../../page/screen.js' */
/** @typedef {CommonTools & { stored: import('../../store/store.js').Values['lesson'] }} Tools */
/** @typedef {'asking' | 'replying' | 'missed' | 'passed' | 'finished'} Phase */

const JUNIOR_STYLES = new URL('./junior.css', import.meta.url);
const REPLY_TIME = 550;
/** In an address, the page after the last chapter. */
const END = 'end';

/** @type {(tools: Tools, visit: Visit) => Promise<Screen>} */
export default async function openLesson(tools, visit) {
  const junior = visit.address.edition === 'junior';
  const styles = [junior ? JUNIOR_STYLES : CONTENTS_STYLES, HAND_STYLES];
  const exercise = await openExercise(tools, visit, { words: ['lesson'], styles });
  tools.stored.update({ offered: true });
  return exercise.screenFor(junior ? juniorLesson(tools, exercise) : new Lesson(tools, visit, exercise));
}

class Lesson {
  #page;
  #navigation;
  #stored;
  #visit;
  #exercise;
  #appBoard;
  #index = 0;
  /** How many of the chapter's tasks are done. */
  #done = 0;
  /** @type {Phase} */
  #phase = 'asking';
  #answerShown = false;
  #reply = new AbortController();

  /**
   * @param {Tools} tools
   * @param {Visit} visit
   * @param {import('../../page/exercise.js').Exercise} exercise
   */
  constructor({ page, navigation, stored }, visit, exercise) {
    this.#page = page;
    this.#navigation = navigation;
    this.#stored = stored;
    this.#visit = visit;
    this.#exercise = exercise;
    this.#appBoard = exercise.appBoard;
  }

  get address() {
    return { name: 'lesson', value: this.#phase === 'finished' ? END : this.#chapter.name };
  }

  start() {
    const appBoard = this.#appBoard;
    const { controller } = appBoard;
    const { signal } = this.#exercise;
    appBoard.overlay = () =>
      chapterMarks(controller, this.#chapter, this.#task, {
        phase: this.#phase,
        answerShown: this.#answerShown,
        supposed: appBoard.supposed,
      });
    controller.addEventListener('move', (event) => this.#judge(Object(event).detail.move), { signal });
    // After a miss, people go on tapping the board rather than look for the button.
    appBoard.element.addEventListener('pointerdown', () => this.#phase === 'missed' && this.#retry(), { signal });
    signal.addEventListener('abort', () => this.#reply.abort());
    const { passed } = this.#stored.read();
    const wanted = this.#visit.address.value;
    const chapter = CHAPTERS.find(({ name }) => name === wanted) ?? CHAPTERS.find(({ name }) => !passed.includes(name));
    this.#open(wanted === END ? CHAPTERS.length - 1 : CHAPTERS.indexOf(chapter ?? CHAPTERS[0]));
    if (wanted === END) this.#goOn();
    this.#page.watch(
      () => String(this.#players.names) === String(controller.names) || (controller.names = this.#players.names),
      signal,
    );
  }

  panel() {
    const t = this.#t;
    const finished = this.#phase === 'finished';
    const { passed } = this.#stored.read();
    const chapters = CHAPTERS.map(({ name }) => ({ title: t(`chapter.${name}`), passed: passed.includes(name) }));
    const { bar, list } = contents(t, chapters, {
      current: finished ? null : this.#index,
      open: (index) => this.#open(index),
    });
    const title = h('h3', {}, t(finished ? 'end' : `chapter.${this.#chapter.name}`));
    const place = h('span', { class: 'hint' }, !finished && `${this.#index + 1} / ${CHAPTERS.length}`);
    const back = iconButton(ICONS.back, t('previous'), () => this.#open(this.#index - Number(!finished)), {
      enabled: this.#index > 0,
    });
    return [
      bar,
      h('div', { class: 'chapter' }, title, place),
      remark(this.#verdict()),
      list,
      h('div', { class: 'onward' }, back, this.#offers()),
    ];
  }

  get #t() {
    return this.#page.t;
  }

  get #chapter() {
    return CHAPTERS[this.#index];
  }

  get #players() {
    return { seats: codesOf([PERSON, PERSON]), names: [this.#t('you'), this.#t('rival')] };
  }

  get #task() {
    return this.#chapter.tasks[this.#done];
  }

  /** @param {number} index */
  #open(index) {
    this.#reply.abort();
    this.#index = index;
    this.#done = 0;
    this.#answerShown = false;
    this.#ask('');
    this.#visit.replace(this.address);
  }

  /** @param {string} record the chapter's moves so far */
  #ask(record) {
    this.#appBoard.controller.newGame({ ...this.#players, position: this.#chapter.position, record });
    this.#enter('asking');
  }

  #retry() {
    this.#ask(this.#appBoard.controller.history.slice(0, -1).join(' '));
  }

  #showAnswer() {
    this.#answerShown = true;
    if (this.#phase === 'missed') return this.#retry();
    return this.#exercise.passFocus('board');
  }

  /** @param {string} move */
  #judge(move) {
    if (this.#phase !== 'asking') return;
    const { answers, reply } = this.#task;
    if (!(answers === 'any-fence' ? isFence(move) : answers.includes(move))) return this.#enter('missed');
    if (reply) return this.#answerWith(reply);
    this.#stored.update({ passed: [...new Set([...this.#stored.read().passed, this.#chapter.name])] });
    return this.#enter('passed');
  }

  /** @param {string} move */
  #answerWith(move) {
    const play = () => {
      this.#appBoard.controller.play(move);
      this.#done++;
      this.#answerShown = false;
      this.#enter('asking');
    };
    this.#enter('replying');
    this.#reply = new AbortController();
    // It is refused only when another chapter has been opened.
    delay(REPLY_TIME, this.#reply.signal).then(play, () => {});
  }

  #goOn() {
    this.#reply.abort();
    if (this.#index + 1 < CHAPTERS.length) return this.#open(this.#index + 1);
    this.#appBoard.controller.newGame(this.#players);
    this.#enter('finished');
    return this.#visit.replace(this.address);
  }

  /** @param {Phase} phase */
  #enter(phase) {
    this.#phase = phase;
    this.#appBoard.controller.pause(phase !== 'asking');
    if (phase !== 'replying') this.#exercise.passFocus(phase === 'asking' ? 'board' : 'button');
  }

  #offers() {
    const [t, phase] = [this.#t, this.#phase];
    const [goOn, retry] = [() => this.#goOn(), () => this.#retry()];
    if (phase === 'finished') {
      const play = { label: 'play', kind: 'primary', run: () => this.#navigation.go(challenge(1)) };
      return commandButtons(
        t, [{ label: 'puzzles', run: () => this.#navigation.go({ name: 'puzzles' }) }, play], 'quiet',
      );
    }
    const open = phase !== 'passed';
    const others = [
      open && !this.#task.shown && { label: 'show', run: () => this.#showAnswer() },
      open && { label: 'skip', run: goOn },
    ];
    const main = open ? phase === 'missed' && { label: 'retry', run: retry } : { label: 'next', run: goOn };
    return [commandButtons(t, others, 'quiet'), commandButtons(t, [main], 'primary')];
  }

  /** @returns {import('../../page/exercise.js').Remark} */
  #verdict() {
    const t = this.#t;
    const { name } = this.#chapter;
    const { answers, shown, forbidden, threat } = this.#task;
    const key = `${name}.${this.#task.name}`;
    const phase = this.#phase;
    if (phase === 'finished') return ['good', t('end.praise'), t('end.advice')];
    if (phase === 'passed') return ['good', t('praise'), t(`${name}.passed`)];
    if (phase === 'missed') {
      const kind = isFence(this.#appBoard.controller.view.lastMove?.move ?? '') ? 'fence' : 'step';
      return ['bad', t('missed'), t(shown ? `${name}.missed` : `${key}.wrong-${kind}`)];
    }
    const answer = this.#answerShown ? t('answer', { move: answers[0] }) : '';
    return ['task', answer, t(key, { move: shown, forbidden, threat })];
  }
}
