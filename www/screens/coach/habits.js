/**
 * The errors that the player repeats: those of one kind, and the very same move in the same position.
 * Each shows its costliest example, and can be practised. A kind also leads to the chapter about it.
 */

import { lossOf, swingOf } from '../../views/advice/score.js';
import { CHAPTER_ON_FLAW, chapterAddress } from '../../progress/courses.js';
import { dateWords } from '../../progress/your-games.js';
import { button } from '../../ui/controls.js';
import { h } from '../../ui/view.js';
import { errorPicture } from '../../views/error-picture.js';
import { tile } from '../../views/tile.js';
import { repeated } from './statistics.js';

/** @import { YourError } from '../../progress/your-games.js' */

const MOST_LISTED = 4;
/** It is said of an error that has nothing simpler wrong with it, so it names no habit. */
const NO_HABIT = 'leads-to-race';

/** @type {(tools: import('./coach.js').Tools, errors: YourError[]) => import('../../ui/view.js').View} */
export function habitsSection(tools, errors) {
  const {
    page: { t },
    navigation,
  } = tools;
  /**
   * @type {(title: string, note: string, detail: string, example: YourError, habit?: string) =>
   *   import('../../ui/view.js').View}
   */
  function row(title, note, detail, example, habit) {
    const open = () =>
      navigation.push({ name: 'analysis', value: example.game.id, tab: 'review', ply: String(example.ply + 1) });
    const practise =
      habit &&
      button(t('coach.practise-this'), () => navigation.go({ name: 'drills', value: habit }), { kind: 'quiet' });
    const chapter = habit && CHAPTER_ON_FLAW[habit];
    const learn =
      chapter &&
      button(t('course.learn', { title: t(`course.${chapter}.title`) }), () => navigation.go(chapterAddress(chapter)), {
        kind: 'quiet',
      });
    const ways = habit && h('div', { class: 'ways' }, learn, practise);
    return h('li', {}, tile({ picture: errorPicture(tools, example), title, detail, note }, open), ways);
  }
  /** @param {YourError} error */
  const moveOf = ({ move, best, ply }) => ({ move, best, round: Math.floor(ply / 2) + 1 });

  const sameMoves = repeated(errors, ({ position, move }) => `${position} ${move}`).map(({ worst, ...often }) =>
    row(
      t('habit.same', moveOf(worst)),
      t('coach.often', often),
      t('habit.same.advice', moveOf(worst)),
      worst,
      worst.position,
    ),
  );
  const kindOf = (/** @type {YourError} */ { flaw }) => (flaw?.kind === NO_HABIT ? undefined : flaw?.kind);
  const kinds = repeated(errors, kindOf).map(({ worst, ...often }) => {
    const key = `habit.${kindOf(worst)}`;
    return row(t(key), t('coach.often', often), t(`${key}.advice`), worst, kindOf(worst));
  });
  const habits = [...kinds.slice(0, MOST_LISTED), ...sameMoves.slice(0, MOST_LISTED)];
  // Until there are habits to tell of, single errors take their place.
  const costliest = [...errors]
    .sort((a, b) => lossOf(b) - lossOf(a))
    .slice(0, Math.max(0, MOST_LISTED - habits.length));
  const singles = costliest.map((error) => {
    const facts = `${dateWords(t, error.game)} · ${swingOf(t, error)}`;
    return row(t('coach.error', moveOf(error)), facts, t('habit.same.advice', moveOf(error)), error);
  });
  return h('section', {},
    h('h3', {}, t('coach.habits')),
    habits.length > 0 ? h('ul', { class: 'habits' }, habits) : h('p', { class: 'hint' }, t('coach.no-habits')),
    singles.length > 0 && [h('h3', {}, t('coach.costliest')), h('ul', { class: 'habits' }, singles)],
  );
}
