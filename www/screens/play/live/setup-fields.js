/** What is chosen for any game with a friend: a name, the edition, the board and the seats. */

import { editionNamed, EDITIONS, RACK_SIZES } from '../../../game/editions.js';
import { characterName, levelName } from '../../../game/players.js';
import { withGame } from '../../../game/records.js';
import { computer, LEVELS, PERSON, seatOf } from '../../../game/seats.js';
import { field, numberChoices, segments, select } from '../../../ui/controls.js';
import { diagram } from '../../../views/diagram.js';
import { nameInput } from '../../../views/name-input.js';
import { portrait } from '../../../views/portrait.js';

const BY_LOT = 0;
/** In the place of a number of fences. */
const USUAL = -1;

/**
 * @param {import('./friend.js').Friend} friend
 * @param {{ computers: boolean }} options whether characters may take seats, which needs a server to play them
 */
export function setupFields(friend, { computers }) {
  const {
    page: { t },
    wasm,
    choices,
    address: { position, edition: givenEdition, player: givenSeat },
  } = friend;
  const draft = choices.read();
  const rules = () => EDITIONS[editionNamed(draft.edition)];
  const fences = () => (draft.fences === USUAL ? wasm.defaultFences(draft.size, draft.count) : draft.fences);
  const given = position ? withGame(wasm, { text: position }, (game) => game.view(false)) : null;
  const count = () => given?.players.length ?? draft.count;
  if (given) draft.seat = Number(givenSeat) || given.turn;
  /** Who has each seat but one's own, in the order of play. */
  const others = [PERSON.code, PERSON.code, PERSON.code];

  /** @param {Partial<typeof draft>} changes */
  function choose(changes) {
    Object.assign(draft, changes);
    const { sizes, counts, racks } = rules();
    if (!sizes.includes(draft.size)) draft.size = sizes[0];
    if (!counts.includes(draft.count)) draft.count = counts[0];
    if (!racks || !RACK_SIZES.includes(draft.fences)) draft.fences = USUAL;
    if (draft.seat > count()) draft.seat = BY_LOT;
  }
  choose({});

  /** @type {(what: 'size' | 'count' | 'fences' | 'seat') => (value: string) => void} */
  const set = (what) => (value) => choose({ ...(what !== 'seat' && { fences: USUAL }), [what]: Number(value) });

  function boardFields() {
    const { sizes, counts, racks } = rules();
    /** @type {[string, string][]} */
    const editions = Object.keys(EDITIONS).map((edition) => [edition, t(`edition.${edition}`)]);
    const sizeChoices = numberChoices([...sizes].reverse(), (size) => `${size}×${size}`);
    return [
      segments(t('edition'), editions, editionNamed(draft.edition), (edition) =>
        choose({ edition, size: 0, fences: USUAL }),
      ),
      sizes.length > 1 && segments(t('board'), sizeChoices, String(draft.size), set('size')),
      segments(t('count'), numberChoices(counts), String(draft.count), set('count')),
      racks && field(t('friend.fences'), select(numberChoices(RACK_SIZES), String(fences()), set('fences'))),
    ];
  }

  /** @type {(code: string, index: number) => import('../../../ui/view.js').View} */
  function rivalField(code, index) {
    /** @type {[string, string][]} */
    const characters = LEVELS.map((level) => [
      computer(level).code,
      `${characterName(t, level)} · ${levelName(t, level)}`,
    ]);
    const level = seatOf(code)?.level;
    const choice = select(
      [[PERSON.code, t('friend.person')], ...characters], code, (chosen) => (others[index] = chosen),
    );
    return field(t('friend.rival', { number: index + 1 }), [level && portrait(level), choice]);
  }

  return {
    view() {
      // In a given position, it is the player to move who is first.
      const order = Array.from({ length: count() }, (_, index) => (((given?.turn ?? 1) - 1 + index) % count()) + 1);
      const seats = numberChoices(order, (seat) => t(`friend.seat.${order.indexOf(seat) + 1}`));
      return [
        field(t('live.name'), nameInput(draft.name, (name) => choices.update({ name: (draft.name = name).trim() }))),
        position ? diagram(friend, { text: position }, { junior: givenEdition === 'junior' }) : boardFields(),
        field(t('friend.seat'), select([...seats, [String(BY_LOT), t('first.lot')]], String(draft.seat), set('seat'))),
        computers && count() > 2 && others.slice(0, count() - 1).map(rivalField),
      ];
    },

    /** The choices are also remembered, and any lot is drawn. */
    read() {
      const { name, edition, size, seat } = draft;
      if (!given) choices.update({ edition, size, count: draft.count, seat, fences: draft.fences });
      const player = seat === BY_LOT ? 1 + Math.floor(Math.random() * count()) : seat;
      const seats = (count() > 2 ? others.slice(0, count() - 1) : [PERSON.code]).toSpliced(player - 1, 0, PERSON.code);
      /** @type {{ edition: string, position?: string, size?: number, fences?: number[] }} */
      const start = position
        ? { position, edition: givenEdition || 'custom' }
        : { edition: editionNamed(edition), size, fences: seats.map(fences) };
      return { name: name.trim(), player, seats, ...start };
    },
  };
}
