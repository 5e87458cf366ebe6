/** The rating, and its graph against the levels that it has passed or is near. */

import { characterName } from '../../game/players.js';
import { NEWCOMER, STRENGTHS } from '../../progress/rating.js';
import { h } from '../../ui/view.js';

const [WIDTH, HEIGHT] = [340, 90];
/** A rating that may still be this far out is only a first guess. */
const PROVISIONAL = 110;
/** Room on the left for the levels' names. */
const LEFT = 48;
/** Rating points above and below the line. */
const MARGIN = 80;
const GAMES_SHOWN = 100;

/**
 * @param {import('../../i18n/translate.js').Translate} t
 * @param {ReturnType<typeof import('../../progress/rating.js').ratingHistory>} history
 */
export function ratingCard(t, history) {
  const now = history.at(-1);
  if (!now) return h('p', { class: 'card hint' }, t('rating.none'));
  const ratings = [NEWCOMER, ...history].slice(-GAMES_SHOWN - 1).map(({ rating }) => rating);
  const [low, high] = [Math.min(...ratings) - MARGIN, Math.max(...ratings) + MARGIN];
  /** @param {number} rating */
  const y = (rating) => (HEIGHT * (high - rating)) / (high - low);
  const points = ratings.map((rating, index) => [
    LEFT + ((WIDTH - LEFT - 4) * index) / (ratings.length - 1),
    y(rating),
  ]);
  const levels = STRENGTHS.flatMap((strength, index) => {
    if (y(strength) < 4 || y(strength) > HEIGHT - 4) return [];
    const name = h('text', { y: String(y(strength) + 3) }, characterName(t, index + 1));
    return [h('path', { class: 'level', d: `M${LEFT} ${y(strength)}H${WIDTH}` }), name];
  });
  const label = t('rating.graph', { from: ratings[0], to: now.rating, count: ratings.length - 1 });
  const graph = h('svg', { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img', 'aria-label': label },
    ...levels,
    h('path', { class: 'course', d: `M${points.join('L')}` }),
    h('circle', { cx: String(WIDTH - 4), cy: String(y(now.rating)), r: '3.5' }),
  );
  const figure = h('p', {},
    t('rating'),
    ' ',
    h('strong', {}, String(now.rating)),
    ' ',
    now.deviation > PROVISIONAL && h('small', {}, t('rating.provisional')),
  );
  return h('div', { class: 'rating card' }, figure, graph);
}
