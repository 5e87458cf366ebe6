/** The whole collection to choose from, with the player's progress through it. */

import { field, select } from '../../ui/controls.js';
import { h, icon } from '../../ui/dom.js';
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

/** @type {(t: Translate, difficulty: number) => HTMLElement} */
export function stars(t, difficulty) {
  const label = t('difficulty', { difficulty });
  const all = DIFFICULTIES.map((level) => h('i', { class: level <= difficulty ? 'lit' : '' }, icon(STAR)));
  return h('span', { class: 'stars', role: 'img', 'aria-label': label, title: label }, ...all);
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
  const element = h('button', { type: 'button', class: 'button plain daily' }, sign, text);
  element.addEventListener('click', () => open(progress.daily, true));
  return element;
}

/** @param {Choices} choices */
export function tally({ t, progress }) {
  const [solved, total] = [progress.solved.size, progress.puzzles.length];
  const bar = h('i');
  bar.style.setProperty('--share', `${(100 * solved) / total}%`);
  return h('p', { class: 'tally hint' }, t('tally', { solved, total }), bar);
}

/**
 * @param {import('../../page/page.js').Page} page
 * @param {Choices} given
 */
export function showChooser(page, given) {
  const { t, progress } = given;
  const dialog = page.dialog(t('all'), 'puzzle-chooser');
  /** @type {Choices} */
  const choices = {
    ...given,
    open(puzzle, daily) {
      dialog.close();
      given.open(puzzle, daily);
    },
  };
  const difficulties = h('div', { class: 'difficulties' });
  const fill = () =>
    difficulties.replaceChildren(...DIFFICULTIES.flatMap((difficulty) => puzzlesOf(choices, difficulty)));
  /** @type {[string, string][]} */
  const themes = ['', ...progress.themes].map((theme) => [theme, t(`motif.${theme || 'any'}`)]);
  const filter = select(themes, progress.theme, (theme) => {
    progress.theme = theme;
    fill();
  });
  fill();
  const parts = [dailyButton(choices), tally(choices), field(t('motif'), filter), difficulties];
  dialog.body.append(h('div', { class: 'puzzle-summary' }, h('p', {}, ratingWords(t, progress)), ...parts));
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
    const tile = h('button', { type: 'button', tabindex: '-1', 'aria-label': label }, String(number));
    if (solved.has(puzzle)) tile.append(icon(TICK));
    if (puzzle === current) tile.setAttribute('aria-current', 'true');
    tile.classList.toggle('solved', solved.has(puzzle));
    tile.addEventListener('click', () => open(puzzle));
    return tile;
  });
  tiles[Math.max(0, puzzles.indexOf(current))].tabIndex = 0;
  const grid = h('div', { class: 'tiles', role: 'toolbar', 'aria-label': t(`difficulty.${difficulty}`) }, ...tiles);
  grid.addEventListener('keydown', (event) => moveAmong(tiles, event));
  const count = `${puzzles.filter((puzzle) => solved.has(puzzle)).length} / ${puzzles.length}`;
  const heading = h('h3', {}, t(`difficulty.${difficulty}`));
  return [h('div', { class: 'difficulty' }, heading, stars(t, difficulty), h('span', { class: 'hint' }, count)), grid];
}

/** @type {(tiles: HTMLElement[], event: KeyboardEvent) => void} */
function moveAmong(tiles, event) {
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
