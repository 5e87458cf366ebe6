/** Games that name nobody, as bare moves do. The player says which side was theirs, and so signs the record. */

import { nameTag, withTags } from '../../game/records.js';
import { fitSeats } from '../../game/seats.js';
import { resultHeadline } from '../../game/players.js';
import { dateWords, namelessGames } from '../../progress/your-games.js';
import { playedIn, revised } from '../../store/entry.js';
import { button } from '../../ui/controls.js';
import { h } from '../../ui/view.js';

/** @import { Summary } from '../../store/entry.js' */

const GAMES_LISTED = 5;
const MOVES_QUOTED = 10;

/**
 * @type {(tools: import('./coach.js').Tools, summaries: Summary[], isAllThereIs: boolean) =>
 *   import('../../ui/view.js').View}
 */
export function namelessSection({ page: { t }, wasm, games, stored }, summaries, isAllThereIs) {
  /** @type {(id: string, index: number) => Promise<void>} */
  async function sign(id, index) {
    const entry = await games.get(id);
    if (!entry) return;
    const [name = t('coach.me')] = stored.read().names;
    if (stored.read().names.length === 0) stored.update({ names: [name] });
    games.put(revised(wasm, entry, { record: withTags(wasm, entry.record, { [nameTag(index)]: name }) }));
  }

  /** @param {Summary} summary */
  function row(summary) {
    const { id, result, plies, names } = summary;
    const ending = result && resultHeadline(t, result, { seats: fitSeats([], 2), names });
    const facts = [dateWords(t, summary), t('library.moves', { count: plies }), ending].filter(Boolean).join(' · ');
    const moves = h('small', {}, `${playedIn(summary).moves.slice(0, MOVES_QUOTED).join(' ')} …`);
    const sides = [0, 1].map((index) => button(t('coach.was', { number: index + 1 }), () => sign(id, index)));
    return h('li', { key: id }, h('p', {}, facts, moves), h('div', { class: 'row' }, sides));
  }

  const nameless = namelessGames(summaries);
  const made = (/** @type {HTMLDetailsElement} */ details) => (details.open = isAllThereIs);
  const title = h('summary', {}, t('coach.nameless', { count: nameless.length }));
  return (
    nameless.length > 0 &&
    h('details', { class: 'nameless', made }, title, h('ul', {}, nameless.slice(0, GAMES_LISTED).map(row)))
  );
}
