/** The errors that the player repeats: those of one kind, and the very same move in the same position. */

import { h } from '../../ui/dom.js';
import { repeated } from './statistics.js';

/** @import { YourError } from '../../parts/your-games.js' */

const MOST_LISTED = 4;
/** It is said of an error that has nothing simpler wrong with it, so it names no habit. */
const NO_HABIT = 'leads-to-race';

/** @type {(tools: import('./coach.js').Tools, errors: YourError[]) => HTMLElement} */
export function habitsSection({ page: { t }, navigation }, errors) {
  /** @type {(title: string, advice: string, group: ReturnType<typeof repeated>[number]) => HTMLElement} */
  function row(title, advice, { worst, count, games }) {
    const often = h('small', {}, t('coach.often', { count, games }));
    const element = h('button', { type: 'button' }, h('strong', {}, title), often, h('span', {}, advice));
    const example = { name: 'analysis', value: worst.game.id, tab: 'review', ply: String(worst.ply + 1) };
    element.addEventListener('click', () => navigation.push(example));
    return h('li', {}, element);
  }

  const sameMoves = repeated(errors, ({ position, move }) => `${position} ${move}`).map((group) => {
    const { move, best, ply } = group.worst;
    return row(t('habit.same', { move, round: Math.floor(ply / 2) + 1 }), t('habit.same.advice', { best }), group);
  });
  const kinds = repeated(errors, ({ flaw }) => (flaw?.kind === NO_HABIT ? undefined : flaw?.kind)).map((group) => {
    const key = `habit.${group.worst.flaw?.kind}`;
    return row(t(key), t(`${key}.advice`), group);
  });
  const rows = [...kinds.slice(0, MOST_LISTED), ...sameMoves.slice(0, MOST_LISTED)];
  const hint = h('p', { class: 'hint' }, t(rows.length > 0 ? 'coach.examples' : 'coach.no-habits'));
  const list = rows.length > 0 ? h('ul', { class: 'habits' }, ...rows) : '';
  return h('section', {}, h('h3', {}, t('coach.habits')), list, hint);
}
