/** Tells a player who is looking elsewhere that they are wanted: in the tab's title, and by a sound. */

import { playSound } from '../../../board/sound.js';
import { awaitsAnswer } from './news.js';

/** @import { Session } from '../../../game/live/session.js' */

/** After the knock of the move that has just been made. */
const SOUND_DELAY_MS = 250;

/** @param {Session} session */
export function reasonToCall({ game, player, pending, failure }) {
  if (!game || !player || failure) return null;
  if (awaitsAnswer(game.takeback, player)) return 'live.takeback';
  if (awaitsAnswer(game.rematch, player)) return 'rematch';
  return game.status === 'playing' && game.turn === player && !pending ? 'status.you' : null;
}

/** @type {(page: import('../../../page/page.js').Page, sessions: Session[], signal: AbortSignal) => void} */
export function callForAttention(page, sessions, signal) {
  const usualTitle = document.title;
  let before = sessions.map(reasonToCall);
  const call = () => {
    const reasons = sessions.map(reasonToCall);
    const shown = reasons.find(Boolean);
    document.title = shown ? `● ${page.t(shown)} – ${usualTitle}` : usualTitle;
    const isNews = reasons.some((reason, index) => reason && reason !== before[index]);
    if (isNews && page.settings.sound) playSound('call', SOUND_DELAY_MS);
    before = reasons;
  };
  for (const session of sessions) session.addEventListener('change', call, { signal });
  page.watch(call, signal);
  signal.addEventListener('abort', () => (document.title = usualTitle));
}
