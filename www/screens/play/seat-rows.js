/** A row of fields for each player: who plays, their name and perhaps their fences. */

import { RACK_SIZES } from '../../game/editions.js';
import { labelsOf, seatName } from '../../game/players.js';
import { FAR, PERSON, seatOf, SEATS } from '../../game/seats.js';
import { numberChoices, option, select, withValue } from '../../ui/controls.js';
import { h } from '../../ui/view.js';
import { badge } from '../../views/emblem.js';
import { nameInput } from '../../views/name-input.js';

/** @import { Seat } from '../../game/seats.js' */
/**
 * @typedef {object} Player What is chosen in a row, which changes it in place.
 * @property {Seat} seat
 * @property {{ person: string, computer: string }} names A person's never goes to the computer, and is there again if
 *   they come back.
 * @property {boolean} wasFar
 * @property {number} [fences]
 */

export const SEAT_STYLES = new URL('./seat-rows.css', import.meta.url);

/** @type {(seats: Seat[], names: string[]) => Player[]} */
export const playersOf = (seats, names) =>
  seats.map((seat, index) => ({
    seat,
    wasFar: seat === FAR,
    names: { person: '', computer: '', [kindOf(seat)]: names[index] ?? '' },
  }));

/** @param {Seat} seat */
const kindOf = ({ level }) => (level ? 'computer' : 'person');

/** @param {Player[]} players */
export const chosenNames = (players) => players.map(({ seat, names }) => names[kindOf(seat)].trim());

/**
 * @param {import('../../i18n/translate.js').Translate} t
 * @param {Player[]} players
 * @param {{ sides: (import('../../board/types.js').Side | null)[], junior: boolean, usualFences?: number }} look Racks
 *   can
 *   be changed only if there is a usual one.
 */
export function seatRows(t, players, { sides, junior, usualFences }) {
  const unnamed = labelsOf(t, { seats: players.map(({ seat }) => seat), names: [] });
  const hasRacks = usualFences !== undefined;
  const [person, ...computers] = SEATS.map((seat) => option([seat.code, seatName(t, seat)]));
  const rows = players.map((player, index) => {
    const { seat, names, wasFar, fences = usualFences } = player;
    const label = (/** @type {string} */ kind) => ({ 'aria-label': t(`seat.${kind}`, { number: index + 1 }) });
    const onchange = withValue((code) => {
      player.seat = seatOf(code) ?? PERSON;
      if (!player.seat.level) names.person ||= names.computer;
    });
    const who = [
      wasFar && option([FAR.code, t('links.seat')]),
      person,
      h('optgroup', { label: t('computer') }, computers),
    ];
    return [
      badge(sides[index], junior),
      nameInput(names[kindOf(seat)], (name) => (names[kindOf(seat)] = name), {
        ...label('name'),
        placeholder: unnamed[index],
      }),
      h('select', { ...label('who'), value: seat.code, onchange }, who),
      hasRacks &&
        select(numberChoices(RACK_SIZES), String(fences), (count) => (player.fences = Number(count)), label('rack')),
    ];
  });
  const titles = ['', t('seat.name-title'), t('seat.who-title'), ...(hasRacks ? [t('seat.rack-title')] : [])];
  const heads = titles.map((title) => h('span', { class: 'title', 'aria-hidden': true }, title));
  return h('div', { class: ['seats', hasRacks && 'with-racks'] }, heads, rows);
}
