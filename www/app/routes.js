/** Every screen and its address. This is the one place that knows them all, and what each is handed. */

import { playScreen } from '../screens/play/play.js';
import { fetched, onDemand } from '../ui/on-demand.js';

/** @import { Screen, Visit } from '../page/screen.js' */

const remindOfLiveGame = onDemand(() => import('../screens/play/live/reminder.js'));
const resumeReviews = onDemand(() => import('../screens/coach/batch-review.js'));

/**
 * @template Tools
 * @param {Promise<{ default: (tools: Tools, visit: Visit) => Promise<Screen> }>} importing
 * @param {NoInfer<Tools>} tools
 */
async function opener(importing, tools) {
  const open = await fetched(importing);
  return (/** @type {Visit} */ visit) => open(tools, visit);
}

/**
 * @param {import('./intake.js').Tools} tools
 * @param {import('../page/app-board.js').AppBoard} appBoard the game's own
 * @returns {import('./router.js').Routes}
 */
export function routesOf({ page, wasm, games, router: navigation, store }, appBoard) {
  const { values, places, analysisPlace, tabs } = store;
  const common = { page, wasm, navigation };
  const play = playScreen({ ...common, appBoard, games, tabs, places, values });
  const live = { ...common, games, seats: store.liveSeats, choices: values.friend };
  const coach = { ...common, games, store, stored: values.coach, drills: values.drills };
  if (values.coach.read().reviewing) page.run(() => resumeReviews(coach));
  const hasLiveGame = store.liveSeats.all.some(({ kept }) => !kept);
  // Nobody asked for it, so nobody is told if it cannot be fetched.
  if (hasLiveGame && !location.hash.startsWith('#live=')) remindOfLiveGame(live).catch(() => {});
  return {
    screens: {
      play: async () => play,
      live: () => opener(import('../screens/play/live/live.js'), live),
      lesson: () => opener(import('../screens/lesson/lesson.js'), { ...common, stored: values.lesson }),
      puzzles: () => opener(import('../screens/puzzles/puzzles.js'), { ...common, stored: values.puzzles }),
      drills: () => opener(import('../screens/puzzles/drills.js'), coach),
      analysis: () =>
        opener(import('../screens/analysis/analysis.js'), {
          ...common,
          games,
          choices: values.analysis,
          yourNames: () => values.coach.read().names,
          place: analysisPlace,
        }),
      editor: () => opener(import('../screens/editor/editor.js'), { ...common, games, stored: values.editor }),
    },
    dialogs: {
      library: async (address) =>
        (await fetched(import('../screens/library/library.js')))({ ...common, games, store }, address),
      coach: async () => (await fetched(import('../screens/coach/coach.js')))(coach),
      friend: async () => (await fetched(import('../screens/play/live/friend.js')))(live),
      help: async () => (await fetched(import('../screens/help/help.js')))(common),
    },
  };
}
