/** An entry of the library as a button, with a picture of where it stands. */

import { fitSeats, parseSeats } from '../game/seats.js';
import { diagram } from './diagram.js';
import { labelsOf, resultHeadline, yourSeat } from '../game/players.js';
import { dateWords, outcomeFor } from '../progress/your-games.js';
import { h } from '../ui/view.js';
import { tile } from './tile.js';

/**
 * @param {{ page: import('../page/page.js').Page, wasm: import('../game/types.js').Wasm }} tools
 * @param {import('../store/entry.js').Entry} entry
 * @param {string[]} yourNames
 * @param {() => unknown} onclick
 */
export function entryCard(tools, { record, review, summary }, yourNames, onclick) {
  const { t } = tools.page;
  const { names, plies, result, opening, analysed } = summary;
  const picture = diagram(tools, { text: record, notation: 'modern' }, { ply: plies });
  const seats = summary.seats ? parseSeats(summary.seats) : fitSeats([], names.length);
  // Each name is isolated, or two that read from the right would change places.
  const players = labelsOf(t, { seats, names }).flatMap((name) => [' – ', h('bdi', {}, name)]);
  const you = yourSeat(summary, yourNames);
  const mood = (result?.winner && outcomeFor(summary, you)) || '';
  const accuracy = you && summary.reviewed ? review?.accuracy[you - 1] : null;
  const score = accuracy ? h('small', {}, ` · ${t('library.accuracy', { accuracy: Math.round(accuracy) })}`) : '';
  const unfinished = t(summary.seats ? 'library.unfinished' : 'library.analysis');
  const outcome = !result ? unfinished : mood ? t(`library.${mood}`) : resultHeadline(t, result, { seats, names });
  const facts = [
    dateWords(t, summary),
    t('library.moves', { count: plies }),
    review ? !accuracy && t('library.reviewed') : analysed && summary.seats && t('library.annotated'),
    opening && t(`opening.${opening}`),
  ];
  const detail = h('span', { class: ['outcome', mood] }, outcome, score);
  return tile({ picture, title: players.slice(1), detail, note: facts.filter(Boolean).join(' · ') }, onclick);
}

/**
 * @param {Parameters<typeof entryCard>[0]} tools
 * @param {import('../store/entry.js').Entry} first its first chapter
 * @param {number} count of its chapters
 * @param {() => unknown} onclick
 */
export function studyCard(tools, { record, summary }, count, onclick) {
  const { t } = tools.page;
  const picture = diagram(tools, { text: record, notation: 'modern' });
  return tile(
    { picture, title: summary.chapter?.title, detail: t('study'), note: t('library.chapters', { count }) }, onclick,
  );
}
