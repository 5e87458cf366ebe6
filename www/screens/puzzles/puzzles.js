/**
 * The collection of puzzles. `#puzzles=POSITION` opens a given one for good, `#puzzles=12` the twelfth of today's
 * collection, and `#puzzles=daily` the puzzle of the day.
 */

import { openExercise } from '../../page/exercise.js';
import { iconButton } from '../../ui/controls.js';
import { h } from '../../ui/view.js';
import { dailyButton, ratingWords, showChooser, stars, tally } from './chooser.js';
import collection from './collection.js';
import { dayOf, Progress } from './progress.js';
import { PUZZLE_NEEDS, PuzzlePage } from './puzzle-page.js';

/** @import { CommonTools, Screen, Visit } from '../../page/screen.js' */
/** @import { Listed } from './progress.js' */
/** @typedef {CommonTools & { stored: import('../../store/store.js').Values['puzzles'] }} Tools */

const DAILY = 'daily';
const GRID = 'M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z';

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

  /** @returns {import('./chooser.js').Choices} */
  const choices = () => ({ t: page.t, progress, current: puzzles.puzzle, open });
  /** @type {import('./puzzle-page.js').Course<Listed>} */
  const course = {
    tool: () => iconButton(GRID, page.t('all'), () => showChooser(page, choices())),
    heading(puzzle) {
      const { t } = page;
      const title = isDaily ? t('daily') : t('puzzle', { number: collection.indexOf(puzzle) + 1 });
      const about = [h('span', {}, t(`motif.${puzzle.theme}`)), ' ', h('span', {}, ratingWords(t, progress, change))];
      return [h('h3', {}, title), stars(t, puzzle.difficulty), h('p', { class: 'hint' }, about)];
    },
    summary: () => [dailyButton(choices()), tally(choices())],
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
    /** Names the puzzle itself, also when it is the day's, so that a friend gets the same one tomorrow. */
    get address() {
      return { name: 'puzzles', value: puzzles.puzzle.position };
    },
    get puzzle() {
      const { position, wins, chance } = puzzles.puzzle;
      // Only a puzzle that is not proven has a chance, and that has one answer.
      return { position, solution: chance ? wins[0] : '' };
    },
  });
}
