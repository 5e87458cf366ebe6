/** What Junior shows in place of the notation: how near each mouse is to the cheese. */

import { emblem } from '../../views/emblem.js';
import { h, icon } from '../../ui/view.js';

const CHEESE = 'M2 12 16 4q5 2 6 7v8H2zM2 12l20-1M7 15a1 1 0 1 0 .01 0M15 14a1.6 1.6 0 1 0 .01 0';

/** @param {import('../../game/controller.js').Controller} controller */
export function raceTrack({ view }) {
  const longest = Math.max(view.size - 1, ...view.players.map(({ distance }) => distance ?? 0));
  const lanes = view.players.map(
    ({ side, distance }) =>
      distance !== null && h('div', {}, emblem(side, true, { left: `${100 * (1 - distance / longest)}%` })),
  );
  return h('div', { class: 'race-track', 'aria-hidden': true }, h('div', { class: 'lanes' }, lanes), icon(CHEESE));
}
