/** What to do next, on arrival and after a game: the lesson, the next opponent, the day's puzzle and a friend. */

import { FAR } from '../../game/seats.js';
import { challenge } from '../../page/screen.js';
import { duelsIn, levelAbove, nextLevel } from '../../progress/ladder.js';
import { characterName, duelOf } from '../../game/players.js';
import { portrait } from '../../views/portrait.js';
import { edition } from '../../page/screen.js';
import { setShown } from '../../ui/controls.js';
import { h, icon, setText } from '../../ui/dom.js';
import { ICONS } from '../../ui/icons.js';

/**
 * @param {import('./play.js').Play} play
 * @returns {() => void} To be called on each arrival.
 */
export function invite({ page, appBoard, game, games, navigation, values, extras }) {
  const { controller } = appBoard;
  const lesson = invitation(ICONS.lesson, () => navigation.go({ name: 'lesson', ...edition(appBoard.junior) }));
  const opponent = invitation('', () => navigation.go(challenge(level, appBoard.junior)));
  opponent.element.classList.add('opponent');
  const puzzle = invitation(ICONS.puzzles, () => navigation.go({ name: 'puzzles', value: 'daily' }));
  const friend = invitation(ICONS.friend, () => navigation.go({ name: 'friend' }));
  const element = h('nav', { class: 'invitations' }, ...[lesson, opponent, puzzle, friend].map((one) => one.element));
  extras.append(element);
  /** The level on offer, and the one that the library says is next. */
  let [level, onLadder] = [0, 1];
  /** The game as it was on arrival. */
  let found = '';
  const standing = () => `${game.entry?.id} ${controller.status.node}`;

  function show() {
    const { t } = page;
    const { result, status, seats } = controller;
    const duel = duelOf(seats);
    const won = duel !== null && result?.winner === duel.you;
    // Someone who plays second has not begun until they have answered.
    const unbegun = !result && !controller.canUndo && status.ply < seats.length && !status.undone;
    if (!unbegun && !values.lesson.read().offered) values.lesson.update({ offered: true });
    const isIdle = (unbegun || found === standing()) && !seats.includes(FAR);
    setShown(element, isIdle || result !== null, appBoard.element);
    element.dataset.when = result ? 'after' : unbegun ? 'before' : 'during';
    element.setAttribute('aria-label', t('invite'));

    const wanted = won ? levelAbove(duel.level) : Math.max(onLadder, (unbegun && duel?.level) || 0);
    if (wanted !== level) opponent.element.firstChild?.replaceWith(portrait((level = wanted)));
    opponent.say(t('invite.opponent', { name: characterName(t, level) }), t(`character.${level}.plays`));
    opponent.element.classList.toggle('earned', won);
    lesson.say(t('lesson.accept'), t('lesson.offer'));
    puzzle.say(t('invite.puzzle'), '');
    friend.say(t('friend'), '');
    lesson.element.hidden = !unbegun || (values.lesson.read().offered && !appBoard.junior);
    puzzle.element.hidden = friend.element.hidden = appBoard.junior;
  }

  async function readLadder() {
    onLadder = nextLevel(duelsIn(await games.summaries()));
    show();
  }

  appBoard.watch(show);
  controller.addEventListener('gameover', () => page.run(readLadder));
  return () => {
    found = standing();
    show();
    page.run(readLadder);
  };
}

/**
 * @param {string} path
 * @param {() => void} action
 */
function invitation(path, action) {
  const [title, more] = [h('strong'), h('small', { 'aria-hidden': 'true' })];
  const element = h('button', { type: 'button', class: 'button' }, icon(path), h('span', {}, title, more));
  element.addEventListener('click', action);
  return {
    element,
    /** @type {(title: string, more: string) => void} */
    say(titleText, moreText) {
      setText(title, titleText);
      setText(more, moreText);
    },
  };
}
