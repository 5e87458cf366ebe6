/** What the lesson draws on the board. */

import { moveMark, routeMarks, together } from '../../views/marks.js';

const FINISH = '#ffd54a';
const FORBIDDEN = '#ff4d3d';

/**
 * @param {import('../../game/controller.js').Controller} controller
 * @param {import('../../progress/chapters.js').Chapter} chapter
 * @param {import('../../progress/chapters.js').Task} task
 * @param {{ phase: import('./lesson.js').Phase, answerShown: boolean, supposed?: string }} moment
 * @returns {import('../../board/types.js').Overlay}
 */
export function chapterMarks({ view, study }, chapter, task, { phase, answerShown, supposed }) {
  if (view.result || phase === 'finished') return {};
  const asking = phase === 'asking';
  const marks = [];
  if (chapter.name === 'walk') {
    marks.push({ squares: [...'abcde'].map((file) => ({ at: `${file}5`, colour: FINISH })) });
  }
  if (chapter.routes) {
    const routes = routeMarks(view, study.routes(asking ? supposed : undefined));
    marks.push(asking && chapter.routes === 'uncounted' ? { routes: routes.routes } : routes);
  }
  if (task.threat && view.fences.every(({ move }) => move !== task.threat)) {
    marks.push(moveMark(view, task.threat, { player: 2 }));
    if (phase === 'passed') marks.push({ labels: [{ at: task.threat, text: '×', colour: FORBIDDEN }] });
  }
  if (!asking) return together(...marks);
  if (task.forbidden) {
    const cross = { at: task.forbidden, text: '×', colour: FORBIDDEN };
    marks.push(moveMark(view, task.forbidden, { colour: FORBIDDEN }), { labels: [cross] });
  }
  const move = task.shown ?? (answerShown ? task.answers[0] : null);
  return together(...marks, move ? moveMark(view, move) : {});
}
