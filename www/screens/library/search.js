/** The library's search: by name, date, result and opening. */

import { fitSeats, parseSeats } from '../../game/seats.js';
import { labelsOf, yourSeat } from '../../game/players.js';
import { dateOf, outcomeFor } from '../../progress/your-games.js';
import { select } from '../../ui/controls.js';
import { h } from '../../ui/dom.js';

/** @import { Summary } from '../../store/entry.js' */

const RESULTS = ['won', 'lost', 'drawn', 'unfinished'];

/** @param {string} text Without capitals and accents, which people leave out when they search. */
const folded = (text) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** @type {(t: import('../../i18n/translate.js').Translate, changed: () => void) => Search} */
export function searchFields(t, changed) {
  const dates = new Intl.DateTimeFormat(t.language, { dateStyle: 'medium' });
  const label = t('library.search');
  const text = h('input', { type: 'text', inputmode: 'search', placeholder: label, 'aria-label': label });
  text.addEventListener('input', changed);
  /** @type {[string, string][]} */
  const results = RESULTS.map((name) => [name, t(`library.${name}`)]);
  const result = select([['', t('library.any-result')], ...results], '', changed);
  const opening = select([['', t('library.any-opening')]], '', changed);
  result.setAttribute('aria-label', t('library.result'));
  opening.setAttribute('aria-label', t('library.opening'));

  /** @param {Summary} summary */
  function hasWords(summary) {
    const { names, seats, date, opening: name } = summary;
    const players = labelsOf(t, { names, seats: seats ? parseSeats(seats) : fitSeats([], names.length) });
    const about = folded([...players, date, dates.format(dateOf(summary)), name ? t(`opening.${name}`) : ''].join(' '));
    return folded(text.value)
      .split(/\s+/)
      .every((word) => about.includes(word));
  }

  /** @type {(summary: Summary, yourNames: string[]) => string | null} */
  function resultOf(summary, yourNames) {
    if (!summary.result) return summary.seats && 'unfinished';
    return summary.result.winner ? outcomeFor(summary, yourSeat(summary, yourNames)) : 'drawn';
  }

  return {
    element: h('div', { class: 'search', role: 'search' }, text, result, opening),
    isActive: () => Boolean(text.value.trim() || result.value || opening.value),
    asksForYours: () => result.value === 'won' || result.value === 'lost',
    offerOpenings(summaries) {
      const offered = new Set([...opening.options].map(({ value }) => value));
      for (const name of new Set(summaries.map((summary) => summary.opening))) {
        if (name && !offered.has(name)) opening.append(h('option', { value: name }, t(`opening.${name}`)));
      }
    },
    finds: (summary, yourNames) =>
      (!opening.value || summary.opening === opening.value) &&
      (!result.value || resultOf(summary, yourNames) === result.value) &&
      (!text.value || hasWords(summary)),
  };
}

/**
 * @typedef {object} Search
 * @property {HTMLElement} element
 * @property {() => boolean} isActive
 * @property {() => boolean} asksForYours Whether it matters which player is you.
 * @property {(summaries: Summary[]) => void} offerOpenings
 * @property {(summary: Summary, yourNames: string[]) => boolean} finds
 */
