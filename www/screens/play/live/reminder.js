/** Keeps in touch with the live games of a player who is on another screen, and says when they are wanted in one. */

import { callForAttention, reasonToCall } from './attention.js';
import { Server } from '../../../game/live/server.js';
import { Session } from '../../../game/live/session.js';

/** @typedef {Pick<import('./live.js').Tools, 'page' | 'navigation' | 'seats'>} Tools */

const TOPIC = 'reminder';
/** Each keeps a socket open, and a whole class may share the allowance of one address. */
const MOST_FOLLOWED = 4;
/** How long after the end a rematch may still be offered. */
const LINGER_MS = 10 * 60_000;

/** @type {AbortController | null} */
let watching = null;

/** @param {Tools} tools */
export function stopReminding({ page }) {
  watching?.abort();
  page.withdraw(TOPIC);
}

/**
 * A session that ends by itself once there is nothing more to hear.
 * @type {(seats: Tools['seats'], code: string, signal: AbortSignal) => Session}
 */
function follow(seats, code, signal) {
  const own = new AbortController();
  signal.addEventListener('abort', () => own.abort());
  const session = new Session({ server: Server.ofSite(), seats }, code, own.signal);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let ending;
  session.addEventListener('change', () => {
    const { game, player, failure } = session;
    if (Object(failure).code === 'no-such-game') seats.forget(code);
    // A server that does not answer at all is not pestered for a game that nobody has asked for.
    if (failure || (game ? !player : session.offline)) own.abort();
    else if (game?.status === 'over') ending ??= setTimeout(() => own.abort(), LINGER_MS);
  });
  return session;
}

/** @type {(seats: Tools['seats'], session: Session) => string | null} */
function newsOf(seats, session) {
  const isUnseenEnd = session.player && session.game?.status === 'over' && !seats.get(session.code)?.kept;
  return reasonToCall(session) ?? (isUnseenEnd ? 'friend.over' : null);
}

/**
 * @param {Tools} tools
 * @param {string} [left] The game that was just on the screen. It is followed even if it is over.
 */
export default async function remind(tools, left) {
  const { page, navigation, seats } = tools;
  stopReminding(tools);
  const { signal } = (watching = new AbortController());
  await page.prepare({ words: ['live'] });
  if (signal.aborted) return;
  const others = seats.all.filter(({ code, kept }) => !kept && code !== left).map(({ code }) => code);
  const codes = left && seats.get(left) ? [left, ...others] : others;
  const sessions = codes.slice(0, MOST_FOLLOWED).map((code) => follow(seats, code, signal));
  /** @type {Map<Session, string | null>} */
  const told = new Map();
  /** @type {Session | undefined} */
  let shown;

  /** @param {Session} changed There is one notice: the newest news, or failing that any that still holds. */
  function tell(changed) {
    if (newsOf(seats, changed) === (told.get(changed) ?? null)) return;
    told.set(changed, newsOf(seats, changed));
    if (!told.get(changed) && changed !== shown) return;
    page.withdraw(TOPIC);
    shown = [changed, ...sessions].find((session) => told.get(session));
    const news = shown && told.get(shown);
    if (!shown || !news) return;
    const { code } = shown;
    const action = { label: page.t('live.return'), run: () => navigation.go({ name: 'live', value: code }) };
    page.toast(page.t('live.reminder', { news: page.t(news) }), { action, stays: true, topic: TOPIC });
  }

  for (const session of sessions) session.addEventListener('change', () => tell(session));
  callForAttention(page, sessions, signal);
}
