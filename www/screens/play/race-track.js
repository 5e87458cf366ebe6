/** What Junior shows in place of the notation: how near each mouse is to the cheese, and stars for a child's win. */

import { emblem } from '../../views/emblem.js';
import { h, icon } from '../../ui/dom.js';
import { ICONS } from '../../ui/icons.js';

const CHEESE = 'M2 12 16 4q5 2 6 7v8H2zM2 12l20-1M7 15a1 1 0 1 0 .01 0M15 14a1.6 1.6 0 1 0 .01 0';

/** @param {import('../../page/app-board.js').AppBoard} appBoard */
export function raceTrack(appBoard) {
  const lanes = h('div', { class: 'lanes' });
  const stars = h('div', { class: 'stars-won' }, ...[1, 2, 3].map(() => icon(ICONS.star)));
  const element = h('div', { class: 'race-track', 'aria-hidden': 'true' }, lanes, icon(CHEESE), stars);
  appBoard.watch(() => {
    const { view, result, seats } = appBoard.controller;
    element.hidden = !appBoard.junior;
    if (element.hidden) return;
    stars.hidden = !(result?.winner && seats[result.winner - 1].here);
    const longest = Math.max(view.size - 1, ...view.players.map(({ distance }) => distance ?? 0));
    const runners = view.players.flatMap(({ side, distance }) => {
      if (distance === null) return [];
      const runner = emblem(side, true);
      runner.style.left = `${100 * (1 - distance / longest)}%`;
      return h('div', {}, runner);
    });
    lanes.replaceChildren(...runners);
  });
  return element;
}
