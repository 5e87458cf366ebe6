/** The choice of who plays a seat, by their faces. */

import { characterName, levelName } from '../game/players.js';
import { FAR } from '../game/seats.js';
import { segments } from '../ui/controls.js';
import { ICONS } from '../ui/icons.js';
import { h, icon } from '../ui/view.js';
import { portrait } from './portrait.js';

/** @import { Seat } from '../game/seats.js' */
/** @import { Translate } from '../i18n/translate.js' */

export const FACE_STYLES = new URL('./face-picker.css', import.meta.url);

/** @type {(t: Translate, seat: Seat) => import('../ui/view.js').View} */
export const faceOf = (t, seat) => [
  seat.level ? portrait(seat.level) : icon(seat === FAR ? ICONS.link : ICONS.me, 'person'),
  h('span', {}, seat.level ? characterName(t, seat.level) : t(seat === FAR ? 'links.seat' : 'human')),
];

/**
 * @type {(t: Translate, label: string, seats: Seat[], chosen: Seat, changed: (seat: Seat) => unknown) =>
 *   import('../ui/view.js').View}
 */
export function facePicker(t, label, seats, chosen, changed) {
  const { level } = chosen;
  const choose = (/** @type {string} */ code) => changed(seats.find((seat) => seat.code === code) ?? chosen);
  return h('div', { class: 'face-picker' },
    segments(label, seats.map((seat) => [seat.code, faceOf(t, seat)]), chosen.code, choose),
    h('p', { class: 'hint' },
      level
        ? [h('strong', {}, levelName(t, level)), ' · ', t(`character.${level}.plays`)]
        : t(chosen === FAR ? 'links.seat' : 'human.here'),
    ),
  );
}
