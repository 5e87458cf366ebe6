/** What the app and an embed both show of a study that is being read. */

import { h } from '../ui/view.js';
import { drawnMarks } from './drawings.js';
import { moveMark, together } from './marks.js';

/** @import { Reader } from '../game/studies/reader.js' */
/** @import { Quiz } from '../game/studies/quiz.js' */
/** @import { Translate } from '../i18n/translate.js' */

/** @type {(t: Translate, chapter: { name: string }, index: number) => string} */
export const chapterName = (t, { name }, index) => name || t('study.chapter', { number: index + 1 });

/** @type {(t: Translate, reader: Reader, open: (index: number) => unknown) => import('../ui/view.js').View} */
export function chapterMenu(t, { study, index }, open) {
  const options = study.chapters.map((one, place) =>
    h('option', { value: String(place) }, one.name && `${place + 1}. `, chapterName(t, one, place)),
  );
  const onchange = (/** @type {any} */ { target }) => open(target.selectedIndex);
  return h('select', { value: String(index), onchange, 'aria-label': t('study.contents') }, options);
}

/** @param {Reader} reader */
export function studyMarks({ controller: { view, study }, node, quiz }) {
  return together(drawnMarks(node?.drawn, view, study), quiz?.next ? moveMark(view, quiz.next) : {});
}

/**
 * @type {(t: Translate, quiz: Quiz, names: string[]) => [tone: 'task' | 'good' | 'bad', headline: string, detail:
 *   string]}
 */
export function quizRemark(t, quiz, names) {
  const { phase, point, next, usualAnswer, wasAnswered } = quiz;
  const comment = quiz.node?.comment ?? '';
  if (phase.startsWith('refut')) return ['bad', t('solve.wrong', point), quiz.reply];
  if (usualAnswer) return ['good', t('quiz.also', point), `${comment} ${t('quiz.usual', { move: usualAnswer.move })}`];
  if (phase === 'asking') {
    const name = names[Number(quiz.answers[0].player) - 1];
    return ['task', next ? t('quiz.answer', { move: next }) : t('quiz.ask'), comment || t('solve.find', { name })];
  }
  if (wasAnswered) return ['good', t('quiz.right'), comment];
  return phase === 'solved' ? ['good', t('quiz.done'), comment] : ['task', '', comment];
}

/**
 * What the reader can do next: the one thing that most will, and a way to be shown the answer.
 * @type {(reader: Reader, open: (index: number) => unknown) =>
 *   Record<'main' | 'other', { label: string, run: () => unknown } | false>}
 */
export function studyCommands({ quiz, index, hasNext }, open) {
  const phase = quiz?.phase ?? 'solved';
  if (!quiz || phase === 'solved') {
    const again = quiz !== null && { label: 'quiz.again', run: () => open(index) };
    return { main: hasNext && { label: 'study.next', run: () => open(index + 1) }, other: again };
  }
  const isWrong = phase.startsWith('refut');
  return {
    main: isWrong
      ? { label: 'solve.retry', run: () => quiz.retry() }
      : phase === 'telling' && { label: 'quiz.go-on', run: () => quiz.goOn() },
    other: (isWrong || phase === 'asking') && { label: 'quiz.show', run: () => quiz.showAnswer() },
  };
}
