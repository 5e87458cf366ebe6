/**
 * What a player is told on every screen: that a game wants them, that one has begun, or that a rival is being sought.
 */

import { playSound } from '../../board/sound.js';
import { TODAY } from '../screen.js';
import { namesPresent } from './describe.js';

/** @import { OwnGame } from '../../wasm/quoridor-web.js' */
/** @import { Online } from './online.js' */

/** After the knock of the move that has just been made. */
const SOUND_DELAY_MS = 250;
/** Where sockets are barred, only asking again keeps a place in the queue. */
const ASK_AGAIN_MS = 4000;

/** @param {Online} online */
export function followNews(online) {
  const { page, identity, server } = online;
  for (const follow of [callForAttention, goToNewGames, noticeGames, noticeSeek, noticeReturn])
    page.watch(follow(online));
  addEventListener('visibilitychange', () => page.redraw());
  setInterval(() => {
    const seek = identity.me?.seek;
    if (seek && !identity.feed.isListening) server.post('seeks', seek, identity.token).catch(() => {});
  }, ASK_AGAIN_MS);
}

/** @param {Online} online The most pressing first. */
const wanting = ({ identity: { me, outbox } }) =>
  [...(me?.games ?? []), ...(me?.rematches ?? [])].filter(({ awaits, code }) => awaits && !outbox.get(code));

/** @param {OwnGame} game Differs each time that it wants something new. */
const callOf = ({ code, awaits, ply }) => `${code} ${awaits} ${ply}`;

/** @type {(online: Online, game: OwnGame) => boolean} */
const isShown = ({ navigation: { address } }, { code }) => address.name === 'live' && address.value === code;

/** @param {Online} online In the tab's title, and by a sound. */
function callForAttention(online) {
  const { page, identity } = online;
  const usualTitle = document.title;
  /** @type {string[] | null} */
  let before = null;
  return () => {
    const games = wanting(online);
    const title = games[0] ? `● ${page.t(`awaits.${games[0].awaits}`)} – ${usualTitle}` : usualTitle;
    if (document.title !== title) document.title = title;
    const calls = games.map(callOf);
    if (before && page.settings.sound && calls.some((call) => !before?.includes(call)))
      playSound('call', SOUND_DELAY_MS);
    before = identity.me && calls;
  };
}

/** @param {Online} online A pairing or a round takes the player to the board, once, unless a clock runs on this one. */
function goToNewGames(online) {
  const { identity, navigation } = online;
  const opened = new Set();
  return () => {
    const games = identity.me?.games ?? [];
    const shown = games.find((game) => isShown(online, game));
    opened.add(shown?.code);
    const { name, value } = navigation.address;
    const isDue = (/** @type {OwnGame} */ { code, unseen, paired, tournament }) =>
      !opened.has(code) && (unseen ? paired || tournament : name === 'tournament' && tournament === value);
    const next = games.find(isDue);
    if (!next || document.hidden || name === 'wall' || (shown?.running && !shown.setup.clock?.endsWith('d'))) return;
    opened.add(next.code);
    navigation.go({ name: 'live', value: next.code });
  };
}

/** @param {Online} online One notice, for the games that are not on the screen. */
function noticeGames(online) {
  const { page, navigation } = online;
  return notice(page, 'games', () => {
    const { t } = page;
    const games = wanting(online).filter((game) => !isShown(online, game));
    // Today lists them, and a projector has nobody to answer.
    if (games.length === 0 || ['today', 'wall'].includes(navigation.address.name)) return null;
    const [first] = games;
    const names = namesPresent(t, first, first.player).join(', ');
    const more = games.length > 1 ? ` ${t('live.more-waiting', { count: games.length - 1 })}` : '';
    const address = first.running || games.length === 1 ? { name: 'live', value: first.code } : TODAY;
    const action = { label: t('live.return'), run: () => navigation.go(address) };
    return { key: games.map(callOf).join(), text: t(`live.wants.${first.awaits}`, { names }) + more, action };
  });
}

/** @param {Online} online */
function noticeSeek({ page, navigation, identity, server }) {
  return notice(page, 'seek', () => {
    const { t } = page;
    const seek = identity.me?.seek;
    if (!seek || navigation.address.name === 'online') return null;
    const run = () => page.run(() => server.delete('seeks', identity.token));
    return { key: seek.clock, text: t('live.seeking', seek), action: { label: t('live.withdraw'), run } };
  });
}

/** @param {Online} online Once the server answers again, nothing says that it does not. */
function noticeReturn({ page, identity: { feed } }) {
  let wasOffline = false;
  return () => {
    if (wasOffline && !feed.offline) page.withdraw('server');
    wasOffline = feed.offline;
  };
}

/**
 * Keeps a notice up for as long as it is true. One that is dismissed comes back only with another key.
 * @param {Online['page']} page
 * @param {string} topic
 * @param {() => { key: string, text: string, action: { label: string, run: () => unknown } } | null} current
 */
function notice(page, topic, current) {
  /** @type {string | undefined} */
  let told;
  return () => {
    const news = current();
    if (news?.key === told) return;
    told = news?.key;
    page.withdraw(topic);
    if (news) page.toast(news.text, { action: news.action, stays: true, topic });
  };
}
