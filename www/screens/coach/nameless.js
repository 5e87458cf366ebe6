/** Games that name nobody, as bare moves do. The player says which side was theirs, and so signs the record. */

import { nameTag, withTags } from '../../game/records.js';
import { fitSeats } from '../../game/seats.js';
import { resultHeadline } from '../../game/players.js';
import { dateWords, namelessGames } from '../../progress/your-games.js';
import { playedIn, revised } from '../../store/entry.js';
import { button } from '../../ui/controls.js';
import { h, setText } from '../../ui/dom.js';

/** @import { Summary } from '../../store/entry.js' */

const GAMES_LISTED = 5;
const MOVES_QUOTED = 10;

/** @param {import('./coach.js').Tools} tools */
export function namelessSection({ page, wasm, games, stored }) {
  const { t } = page;
  const [title, list] = [h('summary'), h('ul')];
  const element = h('details', { class: 'nameless' }, title, list);
  let listed = '';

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
    const sides = [0, 1].map((index) =>
      button(t('coach.was', { number: index + 1 }), () => page.run(() => sign(id, index))),
    );
    return h('li', {}, h('p', {}, facts, moves), h('div', { class: 'row' }, ...sides));
  }

  return {
    element,
    /** @type {(summaries: Summary[], isAllThereIs: boolean) => void} */
    show(summaries, isAllThereIs) {
      const nameless = namelessGames(summaries);
      element.hidden = nameless.length === 0;
      element.open ||= isAllThereIs;
      setText(title, t('coach.nameless', { count: nameless.length }));
      const first = nameless.slice(0, GAMES_LISTED);
      if (listed === (listed = String(first.map(({ id }) => id)))) return;
      if (list.contains(document.activeElement)) title.focus();
      list.replaceChildren(...first.map(row));
    },
  };
}
