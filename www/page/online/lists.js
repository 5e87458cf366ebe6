/** Live games and tournaments to go to, as tiles. */

import { delay } from '../../ui/delay.js';
import { ICONS } from '../../ui/icons.js';
import { h, icon } from '../../ui/view.js';
import { diagram } from '../../views/diagram.js';
import { tile } from '../../views/tile.js';
import { describeSetup, namesPresent } from './describe.js';

/** @import { LiveGame, OwnTournament } from '../../wasm/quoridor-web.js' */
/** @import { View } from '../../ui/view.js' */
/** @import { Online } from './online.js' */

const LOOK_EVERY_MS = 3000;

/** @type {(online: Online, game: Pick<LiveGame, 'code' | 'players' | 'setup' | 'position'>, note: View) => View} */
function gameTile(online, game, note) {
  const { t } = online.page;
  const { code, setup, position } = game;
  const picture = diagram(online, { text: position }, { junior: setup.edition === 'junior' });
  const title = namesPresent(t, game)
    .flatMap((name) => [' – ', h('bdi', {}, name)])
    .slice(1);
  const go = () => online.navigation.go({ name: 'live', value: code });
  return tile({ picture, title, detail: note, note: describeSetup(t, setup) }, go, { key: code });
}

/** @type {(online: Online, tournament: OwnTournament) => View} */
export function tournamentTile({ page: { t }, navigation }, { code, name, status, host }) {
  const content = {
    picture: icon(ICONS.players),
    title: name || t('tournament'),
    detail: t(`friend.${status}`),
    note: host && t('live.hosting'),
  };
  return tile(content, () => navigation.go({ name: 'tournament', value: code }), { key: code });
}

/** @param {Online} online All that the player has under way, with what waits for them first. */
export function ownTiles(online) {
  const { t } = online.page;
  const { games = [], rematches = [], tournaments = [] } = online.identity.me ?? {};
  return [
    ...[...rematches, ...games].map((game) =>
      gameTile(
        online,
        game,
        game.awaits ? h('span', { class: 'outcome won' }, t(`awaits.${game.awaits}`)) : t(`friend.${game.status}`),
      ),
    ),
    ...tournaments.filter(({ status }) => status !== 'over').map((tournament) => tournamentTile(online, tournament)),
  ];
}

/** @type {(online: Online, games: LiveGame[]) => View[]} Those of the lobby that the player is not in. */
export const openTiles = (online, games) =>
  games
    .filter(({ code, players }) => players.some(Boolean) && !online.identity.me?.games.some((own) => own.code === code))
    .map((game) =>
      gameTile(online, game, online.page.t('friend.free', { count: game.players.filter((seat) => !seat).length })),
    );

/**
 * Asks again every few seconds for as long as the page is in view. After a failure, things stay as they are.
 * @type {(page: Online['page'], look: () => Promise<unknown>, signal: AbortSignal) => Promise<void>}
 */
export async function keepLooking(page, look, signal) {
  while (!signal.aborted) {
    if (!document.hidden) await look().catch(() => {});
    page.redraw();
    await delay(LOOK_EVERY_MS, signal).catch(() => {});
  }
}
