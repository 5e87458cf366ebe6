/** After a game against the computer: what it did to the rating, or why it did nothing. */

import { duelsIn } from '../../progress/ladder.js';
import { duelOf } from '../../game/players.js';
import { h, setText } from '../../ui/dom.js';
import { onDemand } from '../../ui/on-demand.js';

const ratingHistory = onDemand(() => import('../../progress/rating.js'));

/** @param {import('./play.js').Play} play */
export function ratingNote({ page, appBoard, game, games }) {
  const element = h('p', { class: 'rating-note' });
  /** @type {{ id: string, rating?: number, change?: number } | null} */
  let step = null;

  /** @param {string} id */
  async function lookUp(id) {
    step = { id };
    const history = await ratingHistory(duelsIn(await games.summaries()));
    if (step.id === id) step = history.find((found) => found.id === id) ?? step;
    setText(element, words());
  }

  function words() {
    const { t } = page;
    const { entry } = game;
    const { result, seats } = appBoard.controller;
    if (!entry || !result || appBoard.junior || !duelOf(seats)) return '';
    if (!entry.summary.counts) return t(`unrated.${entry.unrated ?? (entry.summary.plies < 2 ? 'unplayed' : 'start')}`);
    if (step?.id !== entry.id) page.run(() => lookUp(entry.id));
    const change = step?.change?.toLocaleString(t.language, { signDisplay: 'always' });
    return change ? t('rating.after', { rating: step?.rating, change }) : t('rating');
  }

  appBoard.watch(() => setText(element, words()));
  return element;
}
