/** What is chosen for any game with a friend: a name, the edition, the board and a seat. */

import { editionNamed, EDITIONS, RACK_SIZES } from '../../game/editions.js';
import { nameInput } from '../../game/players.js';
import { field, numberChoices, segments, select } from '../../ui/controls.js';
import { h } from '../../ui/dom.js';

const BY_LOT = 0;
/** In the place of a number of fences. */
const USUAL = -1;

/** @param {import('./friend.js').Friend} friend */
export function setupFields({ page: { t }, wasm, choices }) {
  const draft = choices.read();
  const name = nameInput(draft.name);
  name.addEventListener('input', () => choices.update({ name: name.value.trim() }));
  const [shape, seating] = [h('div', { class: 'fields' }), h('div', { class: 'fields' })];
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

  function showShape() {
    const { sizes, counts } = rules();
    /** @type {(what: 'size' | 'count') => (value: string) => void} */
    const reshape = (what) => (value) => {
      choose({ [what]: Number(value), fences: USUAL });
      showSeating();
    };
    const sizeChoices = numberChoices([...sizes].reverse(), (size) => `${size}×${size}`);
    shape.replaceChildren(
      ...(sizes.length > 1 ? [segments(t('board'), sizeChoices, String(draft.size), reshape('size'))] : []),
      segments(t('count'), numberChoices(counts), String(draft.count), reshape('count')),
    );
    showSeating();
  }

  function showSeating() {
    const rack = select(numberChoices(RACK_SIZES), String(fences()), (value) => choose({ fences: Number(value) }));
    const seats = numberChoices([1, 2, 3, 4].slice(0, draft.count), (seat) => t(`friend.seat.${seat}`));
    const seat = select([...seats, [String(BY_LOT), t('first.lot')]], String(draft.seat), (value) =>
      choose({ seat: Number(value) }),
    );
    seating.replaceChildren(...(rules().racks ? [field(t('friend.fences'), rack)] : []), field(t('friend.seat'), seat));
  }

  /** @type {[string, string][]} */
  const names = Object.keys(EDITIONS).map((edition) => [edition, t(`edition.${edition}`)]);
  const editions = segments(t('edition'), names, editionNamed(draft.edition), (edition) => {
    choose({ edition, size: 0, fences: USUAL });
    showShape();
  });
  choose({});
  showShape();

  return {
    element: h('div', { class: 'fields' }, field(t('live.name'), name), editions, shape, seating),
    /** The choices are also remembered, and any lot is drawn. */
    read() {
      const { edition, size, count, seat } = draft;
      choices.update({ edition, size, count, seat, fences: draft.fences });
      return {
        name: name.value.trim(),
        player: seat === BY_LOT ? 1 + Math.floor(Math.random() * count) : seat,
        edition: editionNamed(edition),
        players: count,
        size,
        fences: Array.from({ length: count }, fences),
      };
    },
  };
}
