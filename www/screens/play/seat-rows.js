/** A row of fields for each player: who plays, their name and perhaps their fences. */

import { RACK_SIZES } from '../../game/editions.js';
import { labelsOf } from '../../game/players.js';
import { FAR, SEATS } from '../../game/seats.js';
import { button, numberChoices, select } from '../../ui/controls.js';
import { h } from '../../ui/view.js';
import { badge } from '../../views/emblem.js';
import { FACE_STYLES, faceOf, facePicker } from '../../views/face-picker.js';
import { nameInput } from '../../views/name-input.js';

/** @import { Seat } from '../../game/seats.js' */
/**
 * @typedef {object} Player What is chosen in a row, which changes it in place.
 * @property {Seat} seat
 * @property {{ person: string, computer: string }} names A person's never goes to the computer, and is there again if
 *   they come back.
 * @property {boolean} wasFar
 * @property {boolean} [isOpen] Whether the faces to choose from are shown.
 * @property {number} [fences]
 */

export const SEAT_STYLES = [new URL('./seat-rows.css', import.meta.url), FACE_STYLES];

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
 *   can be changed only if there is a usual one.
 */
export function seatRows(t, players, { sides, junior, usualFences }) {
  const unnamed = labelsOf(t, { seats: players.map(({ seat }) => seat), names: [] });
  const hasRacks = usualFences !== undefined;
  // The rival is what most people come to change.
  const open = players.find(({ isOpen }) => isOpen) ?? players[1];
  const rows = players.map((player, index) => {
    const { seat, names, wasFar, fences = usualFences } = player;
    const label = (/** @type {string} */ kind) => ({ 'aria-label': t(`seat.${kind}`, { number: index + 1 }) });
    /** @param {Seat} chosen */
    const reseat = (chosen) => {
      player.seat = chosen;
      if (!chosen.level) names.person ||= names.computer;
    };
    const show = () => players.forEach((one) => (one.isOpen = one === player));
    const who = label('who')['aria-label'];
    const [face, name] = /** @type {import('../../ui/view.js').Tag[]} */ (faceOf(t, seat));
    const look = {
      picture: face,
      kind: 'plain who',
      'aria-expanded': String(player === open),
      'aria-label': `${who} ${name.children[0]}`,
    };
    return [
      badge(sides[index], junior),
      nameInput(names[kindOf(seat)], (name) => (names[kindOf(seat)] = name), {
        ...label('name'),
        placeholder: unnamed[index],
      }),
      button(name, show, look),
      hasRacks &&
        select(numberChoices(RACK_SIZES), String(fences), (count) => (player.fences = Number(count)), label('rack')),
      player === open && facePicker(t, who, wasFar ? [FAR, ...SEATS] : SEATS, seat, reseat),
    ];
  });
  const titles = ['', t('seat.name-title'), t('seat.who-title'), ...(hasRacks ? [t('seat.rack-title')] : [])];
  const heads = titles.map((title) => h('span', { class: 'title', 'aria-hidden': true }, title));
  return h('div', { class: ['seats', hasRacks && 'with-racks'] }, heads, rows);
}
