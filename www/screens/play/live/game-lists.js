/** Live games to go to: this browser's own, and those in the server's lobby. */

import { hint } from '../../../ui/controls.js';
import { delay } from '../../../ui/delay.js';
import { h } from '../../../ui/view.js';
import { describeSetup, namesPresent } from './describe.js';

/** @import { Friend } from './friend.js' */
/** @import { LiveGame as Game } from '../../../wasm/quoridor-web.js' */
/** @import { View } from '../../../ui/view.js' */

const MOST_LISTED = 20;
/** How many finished games are looked at for a rematch that began while this player was away. */
const LATEST_FINISHED = 3;
const LOBBY_EVERY_MS = 3000;

/** @type {(friend: Friend, game: Game, note: string, urgent?: boolean) => View} */
function gameRow({ page: { t }, navigation }, game, note, urgent = false) {
  const row = h('button', { type: 'button', onclick: () => navigation.go({ name: 'live', value: game.code }) },
    h('strong', {}, namesPresent(t, game).join(' – ')),
    h('small', {}, describeSetup(t, game)),
    h('span', { class: urgent && 'urgent' }, note),
  );
  return h('li', { key: game.code }, row);
}

/** @type {(friend: Friend) => () => View} The games with a seat of ours, until they are in the library. */
export function ownGames(friend) {
  const { page, server, seats } = friend;
  const { t } = page;

  /** @type {(seat: { code: string, token: string, kept: boolean }) => Promise<View[]>} */
  async function rowsFor({ code, token, kept }) {
    try {
      const [game, player] = await Promise.all([server.game(code, token), server.seatOf(code, token)]);
      if (kept) {
        const { next } = game;
        return next && !seats.get(next)
          ? rowsFor({ code: next, token: await seats.claim(next, token), kept: false })
          : [];
      }
      const urgent = game.status === 'playing' && game.turn === player;
      return player ? [gameRow(friend, game, t(urgent ? 'status.you' : `friend.${game.status}`), urgent)] : [];
    } catch (error) {
      if (Object(error).code === 'no-such-game') seats.forget(code);
      return [];
    }
  }

  const unfinished = seats.all.filter(({ kept }) => !kept).slice(0, MOST_LISTED);
  const finished = seats.all.filter(({ kept }) => kept).slice(0, LATEST_FINISHED);
  /** @type {View[]} */
  let rows = [];
  page.run(async () => (rows = (await Promise.all([...unfinished, ...finished].map(rowsFor))).flat()));
  return () =>
    rows.length > 0 &&
    h('section', { class: 'fields' }, h('h3', {}, t('friend.own')), h('ul', { class: 'live-games' }, rows));
}

/** @type {(friend: Friend) => () => View} It is kept fresh for as long as it is shown. */
export function lobby(friend) {
  const { page, server } = friend;
  const { t } = page;
  /** @type {Game[] | null} */
  let games = null;

  /** @type {(list: Element, signal: AbortSignal) => Promise<void>} */
  async function made(_, signal) {
    while (!signal.aborted) {
      // After a failure the list stays as it is until the next look.
      if (!document.hidden) games = await server.openGames().catch(() => games);
      page.redraw();
      await delay(LOBBY_EVERY_MS, signal).catch(() => {});
    }
  }

  const row = (/** @type {Game} */ game) =>
    gameRow(friend, game, t('friend.free', { count: game.players.filter((seat) => !seat).length }));
  return () =>
    h('section', { class: 'fields lobby', made },
      h('h3', {}, t('friend.lobby')),
      h('ul', { class: 'live-games' }, games?.map(row)),
      games?.length === 0 && hint(t('friend.lobby-empty')),
    );
}
