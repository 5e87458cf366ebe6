/** A tournament as its screens know it. */

import { Feed } from '../../game/live/feed.js';
import { readCode } from '../../game/live/server.js';
import { SiteAddress } from '../../page/online/invitation.js';
import { ONLINE_NEEDS } from '../../page/online/online.js';
import { PAGE_STYLES } from '../../page/pages.js';
import { TILE_STYLES } from '../../views/tile.js';

/** @import { HostAction, Tournament } from '../../wasm/quoridor-web.js' */

export const TOURNAMENT_NEEDS = {
  words: [...ONLINE_NEEDS.words, 'advice', 'tournament'],
  styles: [PAGE_STYLES, TILE_STYLES, ...ONLINE_NEEDS.styles, new URL('./tournament.css', import.meta.url)],
};

export class Followed {
  /** @type {Tournament | null} Null until the server has answered. */
  now = null;
  heardAt = 0;

  /**
   * @param {import('../../page/online/online.js').Online} online
   * @param {import('../../page/screen.js').Visit} visit
   * @param {() => boolean} wantsBoards A player who waits does without them, which spares a class's network.
   */
  constructor(online, { address, signal }, wantsBoards) {
    const { page, server, identity } = online;
    this.online = online;
    this.code = readCode(address.value ?? '');
    this.site = new SiteAddress(online);
    let hasBoards = wantsBoards();
    const route = (/** @type {string} */ rest) => `tournaments/${this.code}${rest}${hasBoards ? '' : '?standings'}`;
    /** @type {Feed<Tournament>} */
    this.feed = new Feed(
      {
        load: () => server.get(route(''), identity.token),
        open: () => server.socket(route('/socket')),
        hear: (tournament) => this.#hear(tournament),
        changed: () => page.redraw(),
      },
      signal,
    );
    page.watch(() => hasBoards !== (hasBoards = wantsBoards()) && this.feed.connect(), signal);
    this.feed.connect();
  }

  /** @param {HostAction} action */
  async act(action) {
    const { server, identity } = this.online;
    const tournament = await server.post(`tournaments/${this.code}/actions`, action, identity.token);
    // A socket's word may be later than this reply, and is never earlier for long.
    if (!this.feed.isListening) this.#hear(tournament);
  }

  /** @param {number} id */
  nameOf(id) {
    return this.now?.players.find((player) => player.id === id)?.name || '—';
  }

  /** @param {Tournament} tournament */
  #hear(tournament) {
    [this.now, this.heardAt] = [tournament, Date.now()];
    this.online.page.redraw();
  }
}

/** @param {Tournament} tournament The games of this round that are still on. */
export const openGames = ({ games }) => games.filter(({ points }) => !points);

/** @type {(t: import('../../i18n/translate.js').Translate, tournament: Tournament) => string} */
export function stageOf(t, tournament) {
  const { status, paused, round } = tournament;
  if (status !== 'playing') return t(`tournament.${status}`);
  return t(
    paused ? 'tournament.paused' : openGames(tournament).length > 0 ? 'tournament.round' : 'tournament.round-over',
    { round },
  );
}
