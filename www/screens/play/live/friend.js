/** Play a friend, at `#friend`: start a live game, join one, or play by links. Opening it first asks for a server. */

import { errorMessage } from '../../../i18n/errors.js';
import { button, hint, segments } from '../../../ui/controls.js';
import { h } from '../../../ui/view.js';
import { ownGames } from './game-lists.js';
import { LIVE_NEEDS } from './needs.js';
import { invitePane, joinPane, linksPane } from './panes.js';
import { Server } from '../../../game/live/server.js';

/**
 * @typedef {import('./live.js').Tools & FriendParts} Friend What the dialog's parts share.
 * @typedef {object} FriendParts
 * @property {Server} server
 * @property {import('../../../wasm/quoridor-web.js').About | null} about Null if there is no server to be had.
 * @property {AbortSignal} signal
 */

/** @type {Record<string, (friend: Friend) => import('./panes.js').Pane>} */
const PANES = { invite: invitePane, join: joinPane, links: linksPane };

/** @param {import('./live.js').Tools} tools */
export default async function showFriend(tools) {
  const { page } = tools;
  await page.prepare(LIVE_NEEDS);
  const { t } = page;
  const server = Server.ofSite();
  /**
   * Null while it is asked for.
   * @type {{ friend: Friend, fault?: unknown, ownGames?: () => import('../../../ui/view.js').View } | null}
   */
  let found = null;
  let [name, pane] = ['', /** @type {import('./panes.js').Pane | null} */ (null)];

  async function findServer() {
    found = null;
    const friend = { ...tools, server, signal, about: null };
    found = await server.about().then(
      (about) => ({ friend: { ...friend, about }, ownGames: ownGames(friend) }), (fault) => ({ friend, fault }),
    );
    choose(found.fault ? 'links' : 'invite');
  }

  /** @param {string} chosen */
  function choose(chosen) {
    [name, pane] = [chosen, found && PANES[chosen](found.friend)];
  }

  const signal = page.dialog('friend', () => {
    if (!found || !pane) return { title: t('friend'), body: hint(t('friend.looking'), { role: 'status' }) };
    const { fault } = found;
    /** @type {[string, string][]} */
    const names = Object.keys(PANES).map((way) => [way, t(`friend.${way}`)]);
    const retry = Object(fault).code !== 'no-server' && button(t('retry'), findServer);
    const ways = fault
      ? h('div', { key: 'none', class: 'without-server' }, hint(errorMessage(t, fault)), retry)
      : segments(t('friend'), names, name, choose, { class: 'ways' });
    return {
      title: t('friend'),
      body: [found.ownGames?.(), ways, h('div', { key: name, class: 'fields' }, pane.view())],
      footer: pane.request.view(t, pane.label),
      submit: pane.request.submit,
    };
  });
  page.run(findServer);
}
