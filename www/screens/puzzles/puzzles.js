/**
 * The collection of puzzles. `#puzzles=POSITION` opens a given one for good, `#puzzles=12` the twelfth of today's
 * collection, and `#puzzles=daily` the puzzle of the day.
 */

import { openExercise } from '../../page/exercise.js';
import { shareableOf } from '../../exchange/shareable.js';
import { shareCommands } from '../../page/commands.js';
import { ICONS } from '../../ui/icons.js';
import { h, icon, labelled } from '../../ui/view.js';
import collection from '../../progress/puzzle-collection.js';
import { dayOf, Progress } from '../../progress/puzzles.js';
import { signed } from '../../progress/rating.js';
import { PUZZLE_NEEDS, PuzzlePage } from './puzzle-page.js';

/** @import { CommonTools, Screen, Visit } from '../../page/screen.js' */
/** @import { Listed } from '../../progress/puzzles.js' */
/** @typedef {CommonTools & { stored: import('../../store/store.js').Values['puzzles'] }} Tools */

const DAILY = 'daily';
const DIFFICULTIES = [1, 2, 3, 4, 5];

/** @type {(tools: Tools, visit: Visit) => Promise<Screen>} */
export default async function openPuzzles(tools, visit) {
  const { page } = tools;
  const exercise = await openExercise(tools, visit, PUZZLE_NEEDS);
  const progress = new Progress(tools.wasm, collection, tools.stored);
  /** Whether the puzzle was opened as the day's, which leaves the player's place in the collection alone. */
  let isDaily = visit.address.value === DAILY;
  let openedOn = 0;
  /** What the first try at this puzzle did to the rating. */
  let change = 0;

  /** @type {(puzzle: Listed, daily?: boolean) => void} */
  function arrive(puzzle, daily = false) {
    [isDaily, openedOn, change] = [daily, dayOf(new Date()), 0];
    if (!daily) progress.current = puzzle;
    visit.replace({ name: 'puzzles', value: daily ? DAILY : puzzle.position });
  }

  /** @type {typeof arrive} */
  function open(puzzle, daily) {
    arrive(puzzle, daily);
    puzzles.open(puzzle);
  }

  /** It names the puzzle itself, so that a friend gets the same one tomorrow, and shows only how it begins. */
  function shareable() {
    const { t } = page;
    const { position, wins, chance } = puzzles.puzzle;
    const date = new Date().toLocaleDateString(t.language, { dateStyle: 'long' });
    const streak = progress.streak > 1 && t('daily.streak', { count: progress.streak });
    const facts = isDaily ? [date, progress.dailySolved && t('solved'), streak] : [t(chance ? 'task.best' : 'task')];
    return {
      ...shareableOf(tools, exercise.appBoard),
      address: { name: 'puzzles', value: position },
      caption: { title: titleOf(puzzles.puzzle), detail: facts.filter(Boolean).join(' · ') },
      // Only a puzzle that is not proven has a chance, and that has one answer.
      puzzle: { position, solution: chance ? wins[0] : '' },
    };
  }

  /** @param {Listed} puzzle */
  const titleOf = (puzzle) =>
    isDaily ? page.t('daily') : page.t('puzzle', { number: collection.indexOf(puzzle) + 1 });
  /** @type {import('./puzzle-page.js').Course<Listed>} */
  const course = {
    more: () => shareCommands(tools, shareable),
    heading(puzzle) {
      const { t } = page;
      const label = t('difficulty', { difficulty: puzzle.difficulty });
      const stars = DIFFICULTIES.map((level) => icon(ICONS.star, level <= puzzle.difficulty && 'lit'));
      const rating = t('puzzle.rating', { rating: Math.round(progress.rating.rating) });
      const gain = change !== 0 && ` (${signed(change)})`;
      return [
        h('h3', {}, titleOf(puzzle)),
        h('span', { class: 'stars', role: 'img', ...labelled(label) }, stars),
        h('p', { class: 'hint' }, h('span', {}, t(`motif.${puzzle.theme}`)), ' ', h('span', {}, rating, gain)),
      ];
    },
    boasts: () => isDaily,
    helped: 'solved.helped',
    tried: (puzzle, isRight) => (change = progress.rate(puzzle, isRight)),
    solved: (puzzle) => progress.markSolved(puzzle, openedOn),
    goOn: (puzzle) => open(isDaily ? progress.current : progress.after(puzzle)),
  };

  const { value } = visit.address;
  const named = collection.find(({ position }) => position === value) ?? collection[Number(value) - 1];
  if (value && !named && !isDaily) page.toast(page.t('puzzle.unknown'));
  const puzzles = new PuzzlePage(tools, exercise, course, isDaily ? progress.daily : (named ?? progress.current));
  return exercise.screenFor({
    start() {
      arrive(puzzles.puzzle, isDaily);
      puzzles.start();
    },
    panel: () => puzzles.panel(),
  });
}
