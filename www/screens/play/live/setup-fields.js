/** What is chosen for any game with a friend: a name, the edition, the board and a seat. */

import { editionNamed, EDITIONS, RACK_SIZES } from '../../../game/editions.js';
import { field, numberChoices, segments, select } from '../../../ui/controls.js';
import { nameInput } from '../../../views/name-input.js';

const BY_LOT = 0;
/** In the place of a number of fences. */
const USUAL = -1;

/** @param {import('./live.js').Tools} tools */
export function setupFields({ page: { t }, wasm, choices }) {
  const draft = choices.read();
  const rules = () => EDITIONS[editionNamed(draft.edition)];
  const fences = () => (draft.fences === USUAL ? wasm.defaultFences(draft.size, draft.count) : draft.fences);

  /** @param {Partial<typeof draft>} changes */
  function choose(changes) {
    Object.assign(draft, changes);
    const { sizes, counts, racks } = rules();
    if (!sizes.includes(draft.size)) draft.size = sizes[0];
    if (!counts.includes(draft.count)) draft.count = counts[0];
    if (!racks || !RACK_SIZES.includes(draft.fences)) draft.fences = USUAL;
    if (draft.seat > draft.count) draft.seat = BY_LOT;
  }
  choose({});

  return {
    view() {
      const { sizes, counts, racks } = rules();
      /** @type {(what: 'size' | 'count' | 'fences' | 'seat') => (value: string) => void} */
      const set = (what) => (value) => choose({ ...(what !== 'seat' && { fences: USUAL }), [what]: Number(value) });
      /** @type {[string, string][]} */
      const editions = Object.keys(EDITIONS).map((edition) => [edition, t(`edition.${edition}`)]);
      const sizeChoices = numberChoices([...sizes].reverse(), (size) => `${size}×${size}`);
      const seats = numberChoices([1, 2, 3, 4].slice(0, draft.count), (seat) => t(`friend.seat.${seat}`));
      return [
        field(t('live.name'), nameInput(draft.name, (name) => choices.update({ name: (draft.name = name).trim() }))),
        segments(t('edition'), editions, editionNamed(draft.edition), (edition) =>
          choose({ edition, size: 0, fences: USUAL }),
        ),
        sizes.length > 1 && segments(t('board'), sizeChoices, String(draft.size), set('size')),
        segments(t('count'), numberChoices(counts), String(draft.count), set('count')),
        racks && field(t('friend.fences'), select(numberChoices(RACK_SIZES), String(fences()), set('fences'))),
        field(t('friend.seat'), select([...seats, [String(BY_LOT), t('first.lot')]], String(draft.seat), set('seat'))),
      ];
    },

    /** The choices are also remembered, and any lot is drawn. */
    read() {
      const { name, edition, size, count, seat } = draft;
      choices.update({ edition, size, count, seat, fences: draft.fences });
      return {
        name: name.trim(),
        player: seat === BY_LOT ? 1 + Math.floor(Math.random() * count) : seat,
        edition: editionNamed(edition),
        players: count,
        size,
        fences: Array.from({ length: count }, fences),
      };
    },
  };
}
