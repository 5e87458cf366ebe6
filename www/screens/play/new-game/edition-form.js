/** What can be chosen in each edition, and the set-up that the choices make. */

import { h } from '../../../ui/dom.js';
import { withGame } from '../../../game/records.js';
import { codesOf, computer, seatOf } from '../../../game/seats.js';
import { rotateSeats } from '../../../game/setup.js';
import { clockFields } from '../../../views/clock-fields.js';
import { EDITIONS } from '../../../game/editions.js';
import { labelsOf, numbered } from '../../../game/players.js';
import { field, numberChoices, segments, select } from '../../../ui/controls.js';
import { seatRows } from '../seat-rows.js';

/** @import { Seat } from '../../../game/seats.js' */
/** @import { Edition } from '../../../game/editions.js' */
/** @import { Setup } from '../../../game/types.js' */

const LOT = 'lot';

/**
 * The fields of one edition, filled in as they were last time.
 * @param {import('../play.js').Play} play
 * @param {Edition} edition
 * @param {string[]} names
 */
export function editionForm({ page: { t }, wasm, values }, edition, names) {
  const { sizes, counts, racks } = EDITIONS[edition];
  const stored = values[`new-game:${edition}`];
  const draft = stored.read();
  if (!sizes.includes(draft.size)) draft.size = sizes[0];
  if (!counts.includes(draft.count)) draft.count = counts[0];

  const seatsPlace = h('div');
  const first = select([[draft.first, '']], draft.first, changed);
  const clock = clockFields(t, draft.clock);
  let rows = buildRows();
  changed();

  function buildRows() {
    /** @type {<T>(item: (index: number) => T) => T[]} */
    const each = (item) => Array.from({ length: draft.count }, (_, index) => item(index));
    const usual = wasm.defaultFences(draft.size, draft.count);
    const seats = each((index) => seatOf(draft.seats[index]) ?? computer(1));
    const fences = racks ? each((index) => draft.fences[index] ?? usual) : undefined;
    const people = each((index) => (seats[index].here ? (names[index] ?? '') : ''));
    const built = seatRows(t, { seats, names: people, fences }, changed);
    seatsPlace.replaceChildren(built.element);
    return built;
  }

  function changed() {
    const players = rows.read();
    // Seats beyond the present count are kept for when it grows again.
    Object.assign(draft.seats, codesOf(players.seats));
    for (const [index, { here }] of players.seats.entries())
      names[index] = here ? players.names[index] : (names[index] ?? '');
    draft.fences = players.fences ?? [];
    draft.first = first.value === LOT || Number(first.value) < draft.count ? first.value : '0';

    const starters = labelsOf(t, players).map((label, index) => new Option(label, String(index)));
    first.replaceChildren(...starters, new Option(t('first.lot'), LOT));
    first.value = draft.first;
    const view = withGame(wasm, { players: draft.count }, (game) => game.view(false));
    const sideOf = (/** @type {number} */ index) => view.players.at(index - Number(draft.first))?.side ?? null;
    rows.mark(
      players.seats.map((_, index) => (draft.first === LOT ? null : sideOf(index))),
      edition === 'junior',
    );
  }

  /** @type {(name: 'size' | 'count') => (value: string) => void} */
  const reshape = (name) => (value) => {
    Object.assign(draft, { [name]: Number(value), fences: [] });
    rows = buildRows();
    changed();
  };
  const sizeChoices = numberChoices([...sizes].reverse(), (size) => `${size}×${size}`);
  const element = h(
    'div',
    { class: 'fields' },
    ...(sizes.length > 1 ? [segments(t('board'), sizeChoices, String(draft.size), reshape('size'))] : []),
    segments(t('count'), numberChoices(counts), String(draft.count), reshape('count')),
    seatsPlace,
    field(t('first'), first),
    ...clock.elements,
  );

  return {
    element,
    names: () => [...names],
    remember: () => stored.update({ ...draft, clock: clock.text() }),
    setup() {
      const byLot = draft.first === LOT;
      const starter = byLot ? Math.floor(Math.random() * draft.count) : Number(draft.first);
      return { setup: seated({ ...rows.read(), size: draft.size, clock: clock.read() }, starter), byLot };
    },
  };
}

/**
 * Player 1 always moves first, so to choose who starts is to move everyone round the table.
 * @param {Omit<Setup, 'seats'> & { seats: Seat[], names: string[] }} players
 * @param {number} starter
 */
function seated(players, starter) {
  const names = starter > 0 ? numbered(players) : players.names;
  /** @type {Setup} */
  let setup = { ...players, seats: codesOf(players.seats), names };
  for (let turn = 0; turn < starter; turn++) setup = rotateSeats(setup);
  return setup;
}
