/** The courses under Learn: studies whose words are in every language, and whose chapters are ticked off. */

import { withRecord } from '../game/records.js';
import { isQuestion } from '../game/studies/quiz.js';
import { treeOf } from '../game/study.js';
import COURSES from './course-records.js';

/** @import { Wasm, WasmGame } from '../game/types.js' */
/** @import { Translate } from '../i18n/translate.js' */

export { COURSES };

/** @type {Record<string, string>} The chapter on each kind of error that a review finds. */
export const CHAPTER_ON_FLAW = {
  'misses-win': 'count',
  'allows-win': 'corner',
  'allows-fence': 'back-door',
  'allows-jump': 'avoid',
  'misses-fence': 'wall',
  'misses-jump': 'opposition',
  'loses-route': 'detour',
  'loses-tempo': 'enough',
  'spends-fence': 'keep',
  'leads-to-fence': 'safe',
};

/** @param {string} course */
export const chaptersIn = (course) => Object.keys(COURSES[course]);

/** @param {string} chapter What the lesson's list of passed chapters calls it. */
export const progressName = (chapter) => `course/${chapter}`;

/** @param {string} chapter */
export const chapterAddress = (chapter) => ({
  name: 'study',
  value: Object.keys(COURSES).find((course) => chapter in COURSES[course]),
  chapter,
});

/** @type {(wasm: Wasm, t: Translate, course: string) => import('../game/studies/format.js').Contents} */
export const courseStudy = (wasm, t, course) => ({
  title: t(`course.${course}`),
  chapters: chaptersIn(course).map((name) => withRecord(wasm, COURSES[course][name], (game) => worded(t, name, game))),
});

/** @type {(t: Translate, chapter: string, game: WasmGame) => import('../game/studies/format.js').Chapter} */
function worded(t, chapter, game) {
  const nodes = [...treeOf(game).values()];
  for (const { id, comment: key, drawn } of nodes) {
    const [a, b, c, d] = /%routes ([\d ]+)/.exec(drawn)?.[1].split(' ') ?? [];
    const own = `course.${chapter}.${key}`;
    const words = key && t(t.has(own) ? own : `course.${key}`, { a, b, c, d });
    game.setComment(id, `${words}${drawn.replace(/%routes[\d ]+/, '%routes')}`);
  }
  const learner = nodes.find(isQuestion)?.player;
  if (learner) game.setTag(`Player${learner}`, t('you'));
  if (learner && game.players() === 2) game.setTag(`Player${3 - learner}`, t('rival'));
  return { name: t(`course.${chapter}.title`), isQuiz: Boolean(learner), isTour: !learner, record: game.record() };
}
