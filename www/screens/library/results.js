/** How finished duels against the computer went for the player. */

import { LEVELS, parseSeats } from '../../game/seats.js';
import { levelName, loneHuman } from '../../parts/players.js';
import { h } from '../../ui/dom.js';

/** @import { Summary } from '../../store/entry.js' */

/**
 * @param {Summary[]} summaries
 * @returns {Map<number, { won: number, drawn: number, lost: number }>} By level.
 */
function resultsByLevel(summaries) {
  const results = new Map();
  for (const { seats: codes, result } of summaries) {
    const seats = codes?.length === 2 && result ? parseSeats(codes) : [];
    const you = loneHuman(seats);
    const level = you && seats[2 - you].level;
    if (!level || !result) continue;
    if (!results.has(level)) results.set(level, { won: 0, drawn: 0, lost: 0 });
    results.get(level)[!result.winner ? 'drawn' : result.winner === you ? 'won' : 'lost']++;
  }
  return results;
}

/** @type {(t: import('../../i18n/translate.js').Translate, summaries: Summary[]) => HTMLElement} */
export function resultsTable(t, summaries) {
  const results = resultsByLevel(summaries);
  const kinds = /** @type {const} */ (['won', 'drawn', 'lost']);
  const head = h('tr', {}, ...['level', ...kinds].map((name) => h('th', { scope: 'col' }, t(`results.${name}`))));
  const rows = LEVELS.map((level) => {
    const counts = kinds.map((kind) => {
      const count = results.get(level)?.[kind] ?? 0;
      return h('td', { class: count > 0 ? kind : 'none' }, String(count));
    });
    const name = h('th', { scope: 'row' }, h('span', { class: 'rank' }, String(level)), levelName(t, level));
    const state = !results.has(level) ? 'unplayed' : results.get(level)?.won ? 'beaten' : '';
    return h('tr', { class: state }, name, ...counts);
  });
  const table = h('table', { class: 'results' }, h('thead', {}, head), h('tbody', {}, ...rows));
  return h('div', { class: results.size > 0 ? 'fields' : 'fields unplayed' }, h('h3', {}, t('results')), table);
}
