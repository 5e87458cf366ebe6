/** Tells a player who is looking elsewhere that they are wanted: in the tab's title, and by a sound. */

import { playSound } from '../../board/sound.js';
import { awaitsAnswer } from './standing.js';

/** After the knock of the move that has just been made. */
const SOUND_DELAY_MS = 250;

/** @param {import('./session.js').Session} session */
export function reasonToCall({ game, player, pending, failure }) {
  if (!game || !player || failure) return null;
  if (awaitsAnswer(game.takeback, player)) return 'live.takeback';
  if (awaitsAnswer(game.rematch, player)) return 'rematch';
  return game.status === 'playing' && game.turn === player && !pending ? 'status.you' : null;
}

/** @type {(live: Pick<import('./live.js').Live, 'page' | 'session'>, signal: AbortSignal) => void} */
export function callForAttention({ page, session }, signal) {
  const usualTitle = document.title;
  let before = reasonToCall(session);
  const call = () => {
    const reason = reasonToCall(session);
    document.title = reason ? `● ${page.t(reason)} – ${usualTitle}` : usualTitle;
    if (reason && reason !== before && page.settings.sound) playSound('call', SOUND_DELAY_MS);
    before = reason;
  };
  session.addEventListener('change', call, { signal });
  page.watch(call, signal);
  signal.addEventListener('abort', () => (document.title = usualTitle));
}
