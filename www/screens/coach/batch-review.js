/** Reviews the player's games one after another, behind whatever else they do. It goes on after a reload. */

import { ReviewTeam } from '../../engine/review-team.js';
import { reviewEntry, yourGames } from '../../progress/your-games.js';

/** @typedef {Pick<import('./coach.js').Tools, 'page' | 'games' | 'stored' | 'navigation'>} Tools */

/** One tab does the work, and another takes over when it closes. Without locks both do it, with the same result. */
const LOCK = 'quoridor:batch-review';

/** @type {AbortController | null} */
let running = null;

/** @param {Tools} tools Resolves when it has ended, however it did. */
export default async function startReviews(tools) {
  const { page, stored, navigation } = tools;
  if (running) return;
  const { signal } = (running = new AbortController());
  stored.update({ reviewing: true });
  try {
    const work = () => reviewAll(tools, signal);
    const count = await (navigator.locks?.request(LOCK, { signal }, work) ?? work());
    const action = { label: page.t('coach'), run: () => navigation.go({ name: 'coach' }) };
    if (count > 0 && stored.read().reviewing && location.hash !== '#coach')
      page.toast(page.t('coach.done'), { action });
  } catch (error) {
    if (!signal.aborted) page.report(error);
  }
  if (!signal.aborted) stopReviews(tools);
}

/** @param {Tools} tools Another tab stops after its present game. */
export function stopReviews({ page, stored }) {
  running?.abort();
  running = null;
  stored.update({ reviewing: false });
  page.redraw();
}

/** @type {(tools: Tools, signal: AbortSignal) => Promise<number>} Gives how many it has reviewed. */
async function reviewAll({ page, games, stored }, signal) {
  // A core is left for the page, and for the computer of a game that is played meanwhile.
  const team = new ReviewTeam({ spareCores: 1, onFault: (error) => page.report(error) });
  /** Each is tried once, so that one which cannot be saved does not hold up the rest for ever. */
  const tried = new Set();
  try {
    for (;;) {
      const { names, reviewing } = stored.read();
      const yours = yourGames(await games.summaries(), names).map(({ summary }) => summary);
      const next = reviewing && yours.find(({ id, reviewed }) => !reviewed && !tried.has(id));
      if (!next) return tried.size;
      tried.add(next.id);
      await reviewEntry(games, next, { team, signal });
    }
  } finally {
    team.dispose();
  }
}
