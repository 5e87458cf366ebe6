/** What can be chosen in each edition, and the set-up that the choices make. */

import { EDITIONS } from '../../../game/editions.js';
import { labelsOf, numbered } from '../../../game/players.js';
import { withGame } from '../../../game/records.js';
import { codesOf, computer, seatOf } from '../../../game/seats.js';
import { field, fields, numberChoices, segments, select } from '../../../ui/controls.js';
import { ClockFields } from '../../../views/clock-fields.js';
import { chosenNames, playersOf, seatRows } from '../seat-rows.js';

const LOT = 'lot';

/**
 * The fields of one edition, filled in as they were last time.
 * @param {import('../play.js').Play} play
 * @param {import('../../../game/editions.js').Edition} edition
 * @param {string[]} names of the people
 */
export function editionForm({ page: { t }, wasm, values }, edition, names) {
  const { sizes, counts, racks } = EDITIONS[edition];
  const junior = edition === 'junior';
  const stored = values[`new-game:${edition}`];
  const draft = stored.read();
  if (!sizes.includes(draft.size)) draft.size = sizes[0];
  if (!counts.includes(draft.count)) draft.count = counts[0];
  const clock = new ClockFields(wasm, draft.clock);
  /** Those beyond the present count are kept for when it grows again. */
  const everyone = playersOf([0, 1, 2, 3].map((index) => seatOf(draft.seats[index]) ?? computer(1)), []);
  everyone.forEach((player, index) => {
    player.names.person = names[index] ?? '';
    player.fences = draft.fences[index];
  });

  function chosen() {
    const players = everyone.slice(0, draft.count);
    const usualFences = racks ? wasm.defaultFences(draft.size, draft.count) : undefined;
    return {
      ...{ players, usualFences, seats: players.map(({ seat }) => seat), names: chosenNames(players) },
      fences: usualFences === undefined ? [] : players.map(({ fences = usualFences }) => fences),
      first: draft.first === LOT || Number(draft.first) < draft.count ? draft.first : '0',
    };
  }

  /** @type {(name: 'size' | 'count') => (value: string) => void} */
  const reshape = (name) => (value) => {
    draft[name] = Number(value);
    for (const player of everyone) player.fences = undefined;
  };

  return {
    names: () => everyone.map(({ names }) => names.person.trim()),

    view() {
      const { players, usualFences, first, ...game } = chosen();
      const start = withGame(wasm, { players: draft.count }, (game) => game.view(false));
      const sides = players.map((_, index) =>
        first === LOT ? null : (start.players.at(index - Number(first))?.side ?? null),
      );
      /** @type {[string, string][]} */
      const starters = labelsOf(t, game).map((label, index) => [String(index), label]);
      const sizeChoices = numberChoices([...sizes].reverse(), (size) => `${size}×${size}`);
      return fields(
        sizes.length > 1 && segments(t('board'), sizeChoices, String(draft.size), reshape('size')),
        segments(t('count'), numberChoices(counts), String(draft.count), reshape('count')),
        seatRows(t, players, { sides, junior, usualFences }),
        field(t('first'), select([...starters, [LOT, t('first.lot')]], first, (value) => (draft.first = value))),
        clock.view(t),
      );
    },

    /** Also remembers the choices. Throws if the clock is no good. */
    setup() {
      const { seats, names, fences, first } = chosen();
      const control = clock.read();
      stored.update({ ...draft, seats: codesOf(everyone.map(({ seat }) => seat)), fences, first, clock: clock.text });
      const starter = first === LOT ? Math.floor(Math.random() * draft.count) : Number(first);
      /**
       * Player 1 always moves first, so to choose who starts is to move everyone round.
       * @type {<T>(list: T[]) => T[]}
       */
      const turned = (list) => [...list.slice(starter), ...list.slice(0, starter)];
      const players = {
        seats: turned(codesOf(seats)),
        names: turned(starter > 0 ? numbered({ seats, names }) : names),
      };
      return {
        setup: { ...players, size: draft.size, fences: racks ? turned(fences) : null, clock: control, junior },
        byLot: first === LOT,
      };
    },
  };
}
