/** After a game against the computer: what it did to the rating, or why it did nothing. */

import { duelOf } from '../../game/players.js';
import { ratingHistory } from '../../progress/rating.js';
import { h } from '../../ui/view.js';

/**
 * @type {(play: import('./play.js').Play, duels: import('../../progress/ladder.js').Duel[]) =>
 *   import('../../ui/view.js').View}
 */
export function ratingNote({ page: { t }, wasm, appBoard: { controller, junior }, game: { entry } }, duels) {
  if (!entry || !controller.result || junior || !duelOf(controller.seats)) return null;
  const { id, summary, unrated } = entry;
  const step = ratingHistory(wasm, duels).find((found) => found.id === id);
  const change = step?.change.toLocaleString(t.language, { signDisplay: 'always' });
  const rated = step ? t('rating.after', { rating: step.rating, change }) : t('rating');
  return h('p', { class: 'rating-note' },
    summary.counts ? rated : t(`unrated.${unrated ?? (summary.plies < 2 ? 'unplayed' : 'start')}`),
  );
}
