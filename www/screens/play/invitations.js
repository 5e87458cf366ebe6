/** What to do next, on arrival and after a game: the lesson, the next opponent, the day's puzzle and a friend. */

import { characterName, duelOf } from '../../game/players.js';
import { FAR } from '../../game/seats.js';
import { challenge, edition } from '../../page/screen.js';
import { levelAbove, nextLevel } from '../../progress/ladder.js';
import { ICONS } from '../../ui/icons.js';
import { h, icon } from '../../ui/view.js';
import { portrait } from '../../views/portrait.js';

/** @import { View } from '../../ui/view.js' */

/**
 * @param {import('../../game/controller.js').Controller} controller Someone who plays second has not begun until they
 *   have answered.
 */
export const isUnbegun = ({ result, canUndo, status, seats }) =>
  !result && !canUndo && status.ply < seats.length && !status.undone;

/**
 * @param {import('./play.js').Play} play
 * @param {{ duels: import('../../progress/ladder.js').Duel[], untouched: boolean }} state `untouched` since the player
 *   came
 */
export function invitations(
  { page: { t }, appBoard: { controller, junior }, navigation, values }, { duels, untouched },
) {
  const { result, seats } = controller;
  const unbegun = isUnbegun(controller);
  if (!result && !((unbegun || untouched) && !seats.includes(FAR))) return null;
  const duel = duelOf(seats);
  const won = duel !== null && result?.winner === duel.you;
  const level = won ? levelAbove(duel.level) : Math.max(nextLevel(duels), (unbegun && duel?.level) || 0);

  /**
   * @type {(address: import('../../ui/address.js').Address, picture: View, words: string[], kind?: unknown[]) => View}
   */
  const invitation = (address, picture, [title, more], kind = []) =>
    h('button', { type: 'button', class: ['button', ...kind], onclick: () => navigation.go(address) },
      picture,
      h('span', {}, h('strong', {}, title), h('small', { 'aria-hidden': true }, more)),
    );
  const opponent = [t('invite.opponent', { name: characterName(t, level) }), t(`character.${level}.plays`)];
  return h(
    'nav',
    { class: 'invitations', 'aria-label': t('invite'), 'data-when': result ? 'after' : unbegun ? 'before' : 'during' },
    unbegun &&
      (junior || !values.lesson.read().offered) &&
      invitation(
        { name: 'lesson', ...edition(junior) }, icon(ICONS.lesson), [t('lesson.accept'), t('lesson.offer')], ['lesson'],
      ),
    invitation(challenge(level, junior), portrait(level), opponent, ['opponent', won && 'earned']),
    !junior && invitation({ name: 'puzzles', value: 'daily' }, icon(ICONS.puzzles), [t('invite.puzzle')]),
    !junior && invitation({ name: 'friend' }, icon(ICONS.friend), [t('friend')]),
  );
}
