/** The library's search: by name, date, result and opening. */

import { fitSeats, parseSeats } from '../../game/seats.js';
import { labelsOf, yourSeat } from '../../game/players.js';
import { dateOf, outcomeFor } from '../../progress/your-games.js';
import { select, textInput } from '../../ui/controls.js';
import { h } from '../../ui/view.js';

/** @import { Summary } from '../../store/entry.js' */

const RESULTS = ['won', 'lost', 'drawn', 'unfinished'];

/** @param {string} text Without capitals and accents, which people leave out when they search. */
const folded = (text) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/**
 * @typedef {{ text: string, result: string, opening: string }} Query An empty part finds anything.
 * @typedef {import('../../i18n/translate.js').Translate} Translate
 */

/** @type {(t: Translate, query: Query, yourNames: string[]) => (summary: Summary) => boolean} */
export function finder(t, { text, result, opening }, yourNames) {
  const dates = new Intl.DateTimeFormat(t.language, { dateStyle: 'medium' });
  const words = folded(text).split(/\s+/);

  /** @param {Summary} summary */
  function hasWords(summary) {
    const { names, seats, date, opening: name } = summary;
    const players = labelsOf(t, { names, seats: seats ? parseSeats(seats) : fitSeats([], names.length) });
    const opened = name ? t(`opening.${name}`) : '';
    const about = folded([...players, date, dates.format(dateOf(summary)), opened, summary.chapter?.title].join(' '));
    return words.every((word) => about.includes(word));
  }

  /** @param {Summary} summary */
  function resultOf(summary) {
    if (!summary.result) return summary.seats && 'unfinished';
    return summary.result.winner ? outcomeFor(summary, yourSeat(summary, yourNames)) : 'drawn';
  }

  return (summary) =>
    (!opening || summary.opening === opening) &&
    (!result || resultOf(summary) === result) &&
    (!text || hasWords(summary));
}

/**
 * @type {(t: Translate, query: Query, summaries: Summary[], changed: (part: Partial<Query>) => unknown) =>
 *   import('../../ui/view.js').View}
 */
export function searchFields(t, query, summaries, changed) {
  const label = t('library.search');
  /** @type {(part: 'result' | 'opening', names: string[], prefix: string) => import('../../ui/view.js').View} */
  const menu = (part, names, prefix) => {
    /** @type {[string, string][]} */
    const choices = names.map((name) => [name, t(`${prefix}.${name}`)]);
    const props = { 'aria-label': t(`library.${part}`) };
    return select(
      [['', t(`library.any-${part}`)], ...choices], query[part], (value) => changed({ [part]: value }), props,
    );
  };
  const openings = [...new Set([...summaries.map(({ opening }) => opening), query.opening])].filter(Boolean);
  return h('div', { class: 'search', role: 'search' },
    textInput(query.text, (text) => changed({ text }), {
      inputmode: 'search',
      placeholder: label,
      'aria-label': label,
    }),
    menu('result', RESULTS, 'library'),
    menu('opening', openings, 'opening'),
  );
}
