/** Every screen and its address. This is the one place that knows them all, and what each is handed. */

import { playScreen } from '../screens/play/play.js';
import { fetched, onDemand } from '../ui/on-demand.js';

/** @import { Screen, Visit } from '../page/screen.js' */

const goOnline = onDemand(() => import('../page/online/online.js'));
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
export function routesOf(tools, appBoard) {
  const { page, wasm, games, router: navigation, store } = tools;
  const { values, places, analysisPlace, tabs, secrets } = store;
  const common = { page, wasm, navigation };
  const play = playScreen({ ...common, appBoard, games, tabs, places, values, secrets });
  const live = { ...common, games, secrets, choices: values.friend };
  const learn = () => opener(import('../screens/learn/learn.js'), { ...common, stored: values.lesson });
  const coach = { ...common, games, store, stored: values.coach, drills: values.drills };
  if (values.coach.read().reviewing) page.run(() => resumeReviews(coach));
  const hasPlayedOnline = secrets.online.read().token || secrets.oldSeats.read().seats.some((seat) => !seat?.kept);
  // Nobody asked for it, so nobody is told if it cannot be fetched.
  if (hasPlayedOnline) goOnline(live).catch(() => {});
  const me = { ...common, games, store };
  return {
    home: play.home,
    isReload: places.tab.read().game !== '',
    screens: {
      play: async () => play.open,
      today: () => opener(import('../screens/play/today.js'), { ...live, values, places }),
      watch: () => opener(import('../screens/watch/watch.js'), common),
      themes: () => opener(import('../screens/puzzles/themes.js'), { ...common, stored: values.puzzles }),
      learn,
      help: learn,
      me: () => opener(import('../screens/me/me.js'), me),
      library: () => opener(import('../screens/library/library.js'), me),
      coach: () => opener(import('../screens/coach/coach.js'), coach),
      live: () => opener(import('../screens/play/live/live.js'), live),
      online: () => opener(import('../screens/online/play-now.js'), live),
      device: () => opener(import('../screens/online/player.js'), live),
      tournament: () => opener(import('../screens/tournament/tournament.js'), { ...live, stored: values.tournament }),
      wall: () => opener(import('../screens/tournament/wall.js'), live),
      owner: () => opener(import('../screens/owner/owner.js'), live),
      lesson: () => opener(import('../screens/lesson/lesson.js'), { ...common, stored: values.lesson }),
      study: () => opener(import('../screens/study/study.js'), { ...common, games, stored: values.lesson }),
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
      friend: async (address) => (await fetched(import('../screens/play/live/friend.js')))(live, address),
      open: async () => (await fetched(import('./dialogs/open.js')))(tools),
      settings: async () => (await fetched(import('./dialogs/settings.js')))(page),
    },
  };
}
