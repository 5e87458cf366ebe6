/** Live games to go to: this browser's own, and those in the server's lobby. */

import { h } from '../../ui/dom.js';
import { describeSetup, namesPresent } from './describe.js';

/** @import { Friend } from './friend.js' */
/** @import { Game } from '../../game/live/server.js' */

const MOST_LISTED = 20;
/** How many finished games are looked at for a rematch that began while this player was away. */
const LATEST_FINISHED = 3;
const LOBBY_EVERY_MS = 3000;

/** @type {(friend: Friend, game: Game, note: string, urgent?: boolean) => HTMLElement} */
function gameRow({ page: { t }, navigation }, game, note, urgent = false) {
  const row = h(
    'button',
    { type: 'button', value: game.code },
    h('strong', {}, namesPresent(t, game).join(' – ')),
    h('small', {}, describeSetup(t, game)),
    h('span', { class: urgent ? 'urgent' : '' }, note),
  );
  row.addEventListener('click', () => navigation.go({ name: 'live', value: game.code }));
  return h('li', {}, row);
}

/** @param {Friend} friend The games with a seat of ours, until they are in the library. Hidden if there are none. */
export function ownGames(friend) {
  const { page, server, seats } = friend;
  const { t } = page;
  const element = h('section', { class: 'fields', hidden: '' }, h('h3', {}, t('friend.own')));

  /** @type {(seat: { code: string, token: string, kept: boolean }) => Promise<HTMLElement[]>} */
  async function rowsFor({ code, token, kept }) {
    try {
      const [game, player] = await Promise.all([server.game(code, token), server.seatOf(code, token)]);
      if (kept) {
        const { next } = game;
        return next && !seats.get(next) ? rowsFor({ code: next, token: seats.claim(next, token), kept: false }) : [];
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
  Promise.all([...unfinished, ...finished].map(rowsFor)).then((rows) => {
    element.append(h('ul', { class: 'live-games' }, ...rows.flat()));
    element.hidden = rows.flat().length === 0;
  });
  return element;
}

/** @param {Friend} friend */
export function lobby(friend) {
  const { page, server, signal } = friend;
  const { t } = page;
  const list = h('ul', { class: 'live-games' });
  const empty = h('p', { class: 'hint', hidden: '' }, t('friend.lobby-empty'));
  let listed = '';

  async function refresh() {
    if (signal.aborted) return;
    // After a failure the list stays as it is until the next look.
    const games = document.hidden ? null : await server.openGames().catch(() => null);
    setTimeout(refresh, LOBBY_EVERY_MS);
    const found = JSON.stringify(games?.map((game) => [game.code, namesPresent(t, game)]));
    if (!games || found === listed) return;
    listed = found;
    const focused = list.querySelector('button:focus')?.getAttribute('value');
    const free = (/** @type {Game} */ { players }) => players.filter((seat) => !seat).length;
    list.replaceChildren(...games.map((game) => gameRow(friend, game, t('friend.free', { count: free(game) }))));
    [...list.querySelectorAll('button')].find(({ value }) => value === focused)?.focus();
    empty.hidden = games.length > 0;
  }

  refresh();
  return h('section', { class: 'fields lobby' }, h('h3', {}, t('friend.lobby')), list, empty);
}
