/** The player's accuracy: over time, by phase and by seat. */

import { dateWords } from '../../progress/your-games.js';
import { h } from '../../ui/view.js';
import { accuracyOf } from './statistics.js';

/** @import { View } from '../../ui/view.js' */
/** @import { Translate } from '../../i18n/translate.js' */

const [WIDTH, HEIGHT] = [300, 96];
/** Room on the left for the scale, and round the dots. */
const [LEFT, MARGIN] = [22, 6];
/** The line is the mean of so many games. */
const SMOOTHED = 5;
const PHASES = ['opening', 'middle', 'ending'];

/** @type {(t: Translate, reviewed: import('../../progress/your-games.js').ReviewedGame[]) => View} */
export function accuracySection(t, reviewed) {
  const { overall, course, phases, seats } = accuracyOf(reviewed);
  const figure = h('strong', {}, String(overall.accuracy ?? '–'));
  return h('section', {},
    h('h3', {}, t('coach.accuracy')),
    h('div', { class: 'course' },
      h('p', {}, figure, ' ', t('coach.over', { count: overall.games })),
      course.length > 1 && graph(t, course),
    ),
    bars(phases.map((mean, index) => [t(`coach.${PHASES[index]}`), mean])),
    bars(seats.map((mean, index) => [t(`coach.seat-${index + 1}`), mean])),
  );
}

/** @type {(t: Translate, course: ReturnType<typeof accuracyOf>['course']) => View} */
function graph(t, course) {
  const values = course.map(({ accuracy }) => accuracy);
  const low = Math.min(80, Math.floor(Math.min(...values) / 20) * 20);
  const x = (/** @type {number} */ index) =>
    LEFT + MARGIN + ((WIDTH - LEFT - 2 * MARGIN) * index) / (values.length - 1);
  const y = (/** @type {number} */ value) => MARGIN + ((HEIGHT - 2 * MARGIN) * (100 - value)) / (100 - low);
  const means = values.map((_, index) => {
    const recent = values.slice(Math.max(0, index + 1 - SMOOTHED), index + 1);
    return recent.reduce((sum, value) => sum + value) / recent.length;
  });
  const scale = [100, (100 + low) / 2, low].flatMap((value) => [
    h('path', { class: 'level', d: `M${LEFT} ${y(value)}H${WIDTH}` }),
    h('text', { y: y(value) + 3 }, String(value)),
  ]);
  const [first, last] = [means[0], means[means.length - 1]].map(Math.round);
  const picture = h(
    'svg',
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img', 'aria-label': t('coach.graph', { first, last }) },
    ...scale,
    ...values.map((value, index) => h('circle', { cx: x(index), cy: y(value), r: '2' })),
    h('path', { class: 'trend', d: `M${means.map((mean, index) => [x(index), y(mean)]).join('L')}` }),
  );
  const dates = [course[0], course[course.length - 1]].map(({ summary }) => h('span', {}, dateWords(t, summary)));
  return [picture, h('p', { class: 'dates' }, ...dates), h('p', { class: 'key' }, t('coach.key', { count: SMOOTHED }))];
}

/** @param {[label: string, mean: import('./statistics.js').Mean][]} rows */
function bars(rows) {
  const cells = rows.map(([label, { accuracy }]) => [
    h('dt', {}, label),
    h('dd', {}, h('i', { style: { '--share': `${accuracy ?? 0}%` } }), accuracy ?? '–'),
  ]);
  return h('dl', { class: 'bars' }, cells);
}
