/** An entry of the library as a button, with a picture of where it stands. */

import { isJunior, withRecord } from '../../game/records.js';
import { fitSeats, parseSeats } from '../../game/seats.js';
import { diagram } from '../../views/diagram.js';
import { labelsOf, resultHeadline, yourSeat } from '../../game/players.js';
import { dateWords, outcomeFor } from '../../progress/your-games.js';
import { h } from '../../ui/dom.js';

/**
 * @param {{ page: import('../../page/page.js').Page, wasm: import('../../game/types.js').Wasm }} tools
 * @param {import('../../store/entry.js').Entry} entry
 * @param {string[]} yourNames
 * @param {AbortSignal} signal frees the picture
 */
export function entryCard({ page, wasm }, { record, review, summary }, yourNames, signal) {
  const { t } = page;
  const { names, plies, result, opening, analysed } = summary;
  const picture = withRecord(wasm, record, (game) => {
    game.goTo(plies);
    return diagram(page, game.view(false), { signal, junior: isJunior(game), decorative: true });
  });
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
  const words = h(
    'span',
    {},
    h('strong', {}, ...players.slice(1)),
    h('span', { class: `outcome ${mood}` }, outcome, score),
    h('small', {}, facts.filter(Boolean).join(' · ')),
  );
  return h('button', { type: 'button' }, picture, words);
}
