/** The player's own mistakes, to try again: `#drills` has those that are due, and `#drills=HABIT` all of one habit. */

import { codesOf, PERSON } from '../../game/seats.js';
import { Drills } from '../../progress/drills.js';
import { openExercise, remark } from '../../page/exercise.js';
import { dateWords, reviewedAmong, yourErrors, yourGames } from '../../progress/your-games.js';
import { button, hint } from '../../ui/controls.js';
import { ICONS } from '../../ui/icons.js';
import { h } from '../../ui/view.js';
import { PUZZLE_NEEDS, PuzzlePage } from './puzzle-page.js';

/** @import { Drill } from '../../progress/drills.js' */
/** @import { Exercise } from '../../page/exercise.js' */
/** @import { CommonTools, Screen, Visit } from '../../page/screen.js' */
/** @import { Values } from '../../store/store.js' */
/**
 * @typedef {CommonTools & {
 *   games: import('../../store/games.js').Games, stored: Values['coach'], drills: Values['drills']
 * }} Tools
 */

/** @type {(tools: Tools, visit: Visit) => Promise<Screen>} */
export default async function openDrills(tools, visit) {
  const { wasm, games, stored } = tools;
  const exercise = await openExercise(tools, visit, { ...PUZZLE_NEEDS, words: [...PUZZLE_NEEDS.words, 'coach'] });
  const reviewed = await reviewedAmong(games, yourGames(await games.summaries(), stored.read().names));
  const habit = visit.address.value;
  const drills = new Drills(yourErrors(wasm, reviewed), tools.drills, { habit });
  const waiting = () => (habit ? drills.all : drills.due);
  return exercise.screenFor(
    waiting().length > 0 ? practice(tools, exercise, drills, waiting) : rest(tools, exercise, drills),
  );
}

/** @type {(tools: Tools, exercise: Exercise, drills: Drills, waiting: () => Drill[]) => PuzzlePage<Drill>} */
function practice(tools, exercise, drills, waiting) {
  const { page, navigation } = tools;
  const openGame = () => {
    const { game, ply } = puzzles.puzzle;
    navigation.go({ name: 'analysis', value: game.id, tab: 'review', ply: String(ply) });
  };
  /** @type {Set<Drill>} */
  const skipped = new Set();
  /** @type {import('./puzzle-page.js').Course<Drill>} */
  const course = {
    more: () => [{ label: 'drill.game', icon: ICONS.review, run: openGame }],
    heading: ({ game }) => [
      h('h3', {}, page.t('drill', { date: dateWords(page.t, game) })),
      h('p', { class: 'hint' }, tallyWords(page.t, drills)),
    ],
    ownTraps: true,
    helped: 'drill.again',
    tried: (drill, isRight) => drills.note(drill, isRight),
    goOn(drill) {
      skipped.add(drill);
      const next = waiting().find((other) => !skipped.has(other));
      if (next) puzzles.open(next);
      else navigation.go({ name: 'drills' });
    },
  };
  const puzzles = new PuzzlePage(tools, exercise, course, waiting()[0]);
  return puzzles;
}

/**
 * When nothing is due.
 * @type {(tools: Tools, exercise: Exercise, drills: Drills) => Parameters<Exercise['screenFor']>[0]}
 */
function rest({ page, navigation }, { appBoard }, drills) {
  function panel() {
    const { t } = page;
    const { nextTime, all } = drills;
    const when = () => new Date(nextTime).toLocaleString(t.language, { dateStyle: 'medium', timeStyle: 'short' });
    return [
      remark(['good', t('drills.rest'), nextTime < Infinity ? t('drills.next', { time: when() }) : t('drills.none')]),
      all.length > 0 && hint(tallyWords(t, drills)),
      h('div', { class: 'onward' }, ['coach', 'puzzles'].map((name) => button(t(name), () => navigation.go({ name })))),
    ];
  }
  function start() {
    appBoard.controller.newGame({ seats: codesOf([PERSON, PERSON]), names: [page.t('you'), page.t('rival')] });
    appBoard.controller.pause();
  }
  return { start, panel };
}

/** @type {(t: import('../../i18n/translate.js').Translate, drills: Drills) => string} */
const tallyWords = (t, { due, learnt, all }) => t('drill.tally', { due: due.length, learnt, total: all.length });
