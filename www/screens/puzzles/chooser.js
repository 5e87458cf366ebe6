/** The whole collection to choose from, with the player's progress through it. */

import { field, select } from '../../ui/controls.js';
import { closeDialog } from '../../ui/dialog.js';
import { h, icon, memo } from '../../ui/view.js';
import { TICK } from '../../page/exercise.js';

/** @import { Listed } from './progress.js' */
/** @import { Translate } from '../../i18n/translate.js' */

/**
 * @typedef {object} Choices
 * @property {Translate} t
 * @property {import('./progress.js').Progress} progress
 * @property {Listed} current
 * @property {(puzzle: Listed, daily?: boolean) => void} open
 */

const DIFFICULTIES = [1, 2, 3, 4, 5];
const CALENDAR = 'M4 6h16v14H4zm0 5h16M8 3v5m8-5v5';
const STAR = 'm12 2 3 6.6 7 .8-5.2 4.8 1.4 7.1L12 17.7l-6.2 3.6 1.4-7.1L2 9.4l7-.8z';

/** @type {(t: Translate, difficulty: number) => import('../../ui/view.js').View} */
export function stars(t, difficulty) {
  const label = t('difficulty', { difficulty });
  const all = DIFFICULTIES.map((level) => h('i', { class: level <= difficulty && 'lit' }, icon(STAR)));
  return h('span', { class: 'stars', role: 'img', 'aria-label': label, title: label }, all);
}

/** @type {(t: Translate, progress: Choices['progress'], change?: number) => string} */
export function ratingWords(t, progress, change = 0) {
  const words = t('puzzle.rating', { rating: Math.round(progress.rating.rating) });
  return change ? `${words} (${change.toLocaleString(t.language, { signDisplay: 'always' })})` : words;
}

/** @param {Choices} choices */
export function dailyButton({ t, progress, open }) {
  const { dailySolved, streak } = progress;
  const notes = [t(dailySolved ? 'daily.solved' : 'daily.waiting'), streak > 1 && t('daily.streak', { count: streak })];
  const text = h('span', {}, t('daily'), ' ', h('small', {}, notes.filter(Boolean).join(' · ')));
  const sign = icon(dailySolved ? TICK : CALENDAR);
  return h(
    'button', { type: 'button', class: 'button plain daily', onclick: () => open(progress.daily, true) }, sign, text,
  );
}

/** @param {Choices} choices */
export function tally({ t, progress }) {
  const [solved, total] = [progress.solved.size, progress.puzzles.length];
  const bar = h('i', { style: { '--share': `${(100 * solved) / total}%` } });
  return h('p', { class: 'tally hint' }, t('tally', { solved, total }), bar);
}

/**
 * @param {import('../../page/page.js').Page} page
 * @param {Choices} given
 */
export function showChooser(page, given) {
  const { t, progress } = given;
  /** @type {Choices} */
  const choices = {
    ...given,
    open(puzzle, daily) {
      closeDialog();
      given.open(puzzle, daily);
    },
  };
  /** @type {[string, string][]} */
  const themes = ['', ...progress.themes].map((theme) => [theme, t(`motif.${theme || 'any'}`)]);
  page.dialog('puzzle-chooser', () => {
    const filter = field(t('motif'), select(themes, progress.theme, (theme) => (progress.theme = theme)));
    const tiles = memo([progress.theme], () =>
      h('div', { class: 'difficulties' }, DIFFICULTIES.map((level) => puzzlesOf(choices, level))),
    );
    const parts = [h('p', {}, ratingWords(t, progress)), dailyButton(choices), tally(choices), filter, tiles];
    return { title: t('all'), body: h('div', { class: 'puzzle-summary' }, parts) };
  });
}

/**
 * The puzzles of one difficulty, as one tab stop.
 * @param {Choices} choices
 * @param {number} difficulty
 */
function puzzlesOf({ t, progress, current, open }, difficulty) {
  const { solved } = progress;
  const puzzles = progress.chosen.filter((puzzle) => puzzle.difficulty === difficulty);
  if (puzzles.length === 0) return [];
  const tiles = puzzles.map((puzzle) => {
    const number = progress.puzzles.indexOf(puzzle) + 1;
    const label = t(solved.has(puzzle) ? 'puzzle.solved' : 'puzzle', { number });
    const props = {
      ...{
        type: 'button',
        class: solved.has(puzzle) && 'solved',
        'aria-label': label,
        'aria-current': puzzle === current,
      },
      tabindex: puzzle === (puzzles.includes(current) ? current : puzzles[0]) ? 0 : -1,
      onclick: () => open(puzzle),
    };
    return h('button', props, number, solved.has(puzzle) && icon(TICK));
  });
  const grid = h(
    'div',
    { class: 'tiles', role: 'toolbar', 'aria-label': t(`difficulty.${difficulty}`), onkeydown: moveAmongTiles },
    tiles,
  );
  const count = `${puzzles.filter((puzzle) => solved.has(puzzle)).length} / ${puzzles.length}`;
  const heading = h('h3', {}, t(`difficulty.${difficulty}`));
  return [h('div', { class: 'difficulty' }, heading, stars(t, difficulty), h('span', { class: 'hint' }, count)), grid];
}

/** @param {KeyboardEvent & { currentTarget: Element }} event */
function moveAmongTiles(event) {
  const tiles = [...event.currentTarget.querySelectorAll('button')];
  const from = tiles.findIndex((tile) => tile === event.target);
  const row = tiles.filter(({ offsetTop }) => offsetTop === tiles[0].offsetTop).length;
  const last = tiles.length - 1;
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row, Home: -from, End: last - from };
  if (!Object.hasOwn(steps, event.key)) return;
  event.preventDefault();
  const to = tiles[from + Object(steps)[event.key]] ?? tiles[from];
  for (const tile of tiles) tile.tabIndex = tile === to ? 0 : -1;
  to.focus();
}
