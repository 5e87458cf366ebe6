/** The lesson: one chapter at a time on the board, and what to do next in the panel. */

import { LESSON_PROGRESS, showPuzzles } from '../../app/coach-start.js';
import { iconButton, setEnabled } from '../../app/ui/controls.js';
import { ICONS } from '../../app/ui/icons.js';
import { h, setLabel, setText } from '../../board/dom.js';
import { isFence } from '../../board/grid.js';
import { beat, changingButton, passFocus, remark, startExercise } from '../shared/exercise.js';
import { adopt, wordsOf } from '../shared/part.js';
import { CHAPTERS } from './chapters.js';
import { contents } from './contents.js';
import { chapterMarks } from './drawing.js';
import { lessonSheet } from './styles.js';
import { words } from './words/index.js';

/** @import { App } from '../../app/app.js' */

/** @typedef {'asking' | 'replying' | 'missed' | 'passed' | 'finished'} Phase */

const REPLY_TIME = 550;

/** @param {App} app */
export default async function showLesson(app) {
  const t = await wordsOf(app, words);
  adopt(lessonSheet);
  new Lesson(app, await startExercise(app, () => t('lesson')), t).start();
}

class Lesson {
  #app;
  #activity;
  #t;
  #stored;
  #index = 0;
  /** How many of the chapter's tasks are done. */
  #done = 0;
  /** @type {Phase} */
  #phase = 'asking';
  #answerShown = false;
  /** @type {string | null} */
  #previewed = null;
  #reply = new AbortController();
  #contents = contents((index) => this.#open(index));
  #place = h('span', { class: 'hint' });
  #title = h('h3');
  #remark = remark();
  #back = iconButton(ICONS.back, '', () => this.#open(this.#phase === 'finished' ? this.#index : this.#index - 1));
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
    this.#stored = app.stored('lesson', LESSON_PROGRESS);
  }

  start() {
    const { board, controller, panel, signal } = this.#activity;
    panel.append(
      this.#contents.bar,
      h('div', { class: 'chapter' }, this.#title, this.#place),
      this.#remark.element,
      this.#contents.list,
      h('div', { class: 'onward' }, this.#back, this.#second.element, this.#main.element),
    );
    const preview = (/** @type {Event} */ event) => {
      this.#previewed = Object(event).detail.move;
      this.#draw();
    };
    board.addEventListener('preview', preview, { signal });
    controller.addEventListener('move', (event) => this.#judge(Object(event).detail.move), { signal });
    signal.addEventListener('abort', () => this.#reply.abort());
    const { passed } = this.#stored.read();
    this.#open(Math.max(0, CHAPTERS.findIndex(({ name }) => !passed.includes(name))));
    this.#app.watch(() => this.#show(), signal);
  }

  get #chapter() {
    return CHAPTERS[this.#index];
  }

  get #players() {
    return { seats: ['human', 'human'], names: [this.#t('learner'), this.#t('rival')] };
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
  }

  /** @param {string} record the chapter's moves so far */
  #ask(record) {
    this.#activity.controller.newGame({ ...this.#players, position: this.#chapter.position, record });
    this.#enter('asking');
  }

  #retry() {
    this.#ask(this.#activity.controller.history.slice(0, -1).join(' '));
  }

  #showAnswer() {
    this.#answerShown = true;
    if (this.#phase === 'missed') return this.#retry();
    this.#show();
    return passFocus(this.#activity, this.#activity.element);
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
      this.#activity.controller.play(move);
      this.#done++;
      this.#answerShown = false;
      this.#enter('asking');
    };
    this.#enter('replying');
    this.#reply = new AbortController();
    // It is refused only when another chapter has been opened.
    beat(REPLY_TIME, this.#reply.signal).then(play, () => {});
  }

  #goOn() {
    this.#reply.abort();
    if (this.#index + 1 < CHAPTERS.length) return this.#open(this.#index + 1);
    this.#activity.controller.newGame(this.#players);
    return this.#enter('finished');
  }

  #playFirstGame() {
    this.#app.newGame({ seats: ['human', 'ai:1'] });
    this.#activity.close();
  }

  /** @param {Phase} phase */
  #enter(phase) {
    const { controller, element } = this.#activity;
    this.#phase = phase;
    if (phase === 'asking') controller.resume();
    else controller.pause();
    this.#show();
    if (phase !== 'replying') passFocus(this.#activity, phase === 'asking' ? element : this.#main.element);
  }

  #show() {
    const t = this.#t;
    const { controller } = this.#activity;
    const finished = this.#phase === 'finished';
    const { names } = this.#players;
    if (String(names) !== String(controller.names)) controller.names = names;
    this.#contents.show(t, finished ? null : this.#index, this.#stored.read().passed);
    setText(this.#title, t(finished ? 'end' : `chapter.${this.#chapter.name}`));
    setText(this.#place, finished ? '' : `${this.#index + 1} / ${CHAPTERS.length}`);
    setLabel(this.#back, t('previous'));
    setEnabled(this.#back, this.#index > 0);
    this.#remark.say(...this.#verdict());
    this.#offer();
    this.#draw();
  }

  #offer() {
    const [t, phase, second, main] = [this.#t, this.#phase, this.#second, this.#main];
    second.element.hidden = phase === 'passed' || (phase !== 'finished' && this.#task.shown !== undefined);
    if (phase === 'finished') {
      second.offer(t('puzzles'), () => this.#app.run(showPuzzles));
      main.offer(t('play'), () => this.#playFirstGame(), 'primary');
      return;
    }
    second.offer(t('show'), () => this.#showAnswer());
    if (phase === 'missed') main.offer(t('retry'), () => this.#retry(), 'primary');
    else if (phase === 'passed') main.offer(t('next'), () => this.#goOn(), 'primary');
    else main.offer(t('skip'), () => this.#goOn(), 'quiet');
  }

  /** @returns {[import('../shared/exercise.js').Tone, string, string]} */
  #verdict() {
    const t = this.#t;
    const { name } = this.#chapter;
    const { answers, shown, forbidden, threat } = this.#task;
    const key = `${name}.${this.#task.name}`;
    const phase = this.#phase;
    if (phase === 'finished') return ['good', t('end.praise'), t('end.advice')];
    if (phase === 'passed') return ['good', t('praise'), t(`${name}.passed`)];
    if (phase === 'missed') {
      const kind = isFence(this.#activity.controller.view.lastMove?.move ?? '') ? 'fence' : 'step';
      return ['bad', t('missed'), t(shown ? `${name}.missed` : `${key}.wrong-${kind}`)];
    }
    const answer = this.#answerShown ? t('answer', { move: answers[0] }) : '';
    return ['task', answer, t(key, { move: shown, forbidden, threat })];
  }

  #draw() {
    const { board, controller } = this.#activity;
    const moment = { phase: this.#phase, answerShown: this.#answerShown, previewed: this.#previewed };
    board.overlay = chapterMarks(controller, this.#chapter, this.#task, moment);
  }
}
