/** Keeps in touch with a live game whose player has gone to another screen, and says when they are wanted there. */

import { callForAttention, reasonToCall } from './attention.js';
import { Server } from './server.js';
import { Session } from './session.js';

/** @typedef {Pick<import('./live.js').Tools, 'page' | 'navigation' | 'seats'>} Tools */

const TOPIC = 'reminder';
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
 * @param {Tools} tools
 * @param {string} code of a game in which this browser has a seat
 */
export default async function remind(tools, code) {
  const { page, navigation, seats } = tools;
  stopReminding(tools);
  const own = (watching = new AbortController());
  await page.prepare({ words: ['live'] });
  if (own.signal.aborted) return;
  const session = new Session({ server: Server.ofSite(), seats }, code, own.signal);
  /** @type {string | null} */
  let told = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let ending;

  function tell() {
    const { game, player, failure } = session;
    if (Object(failure).code === 'no-such-game') seats.forget(code);
    // A server that does not answer at all is not pestered for a game that nobody has asked for.
    if (failure || (game ? !player : session.offline)) return own.abort();
    const isOver = game?.status === 'over';
    if (isOver) ending ??= setTimeout(() => own.abort(), LINGER_MS);
    const news = reasonToCall(session) ?? (isOver && !seats.get(code)?.kept ? 'friend.over' : null);
    if (news === told) return;
    told = news;
    page.withdraw(TOPIC);
    if (!news) return;
    const action = { label: page.t('live.return'), run: () => navigation.go({ name: 'live', value: code }) };
    page.toast(page.t('live.reminder', { news: page.t(news) }), { action, stays: true, topic: TOPIC });
  }

  session.addEventListener('change', tell);
  callForAttention({ page, session }, own.signal);
}
