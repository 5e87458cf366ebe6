/**
 * Play a friend, at `#friend`, perhaps with a `position`, an `edition` and one's `player`: start a live game, join
 * one, or play by links. Opening it first asks for a server.
 */

import { faultView } from '../../../page/online/forms.js';
import onlineOf from '../../../page/online/online.js';
import { hint, segments } from '../../../ui/controls.js';
import { h } from '../../../ui/view.js';
import { LIVE_NEEDS } from './needs.js';
import { invitePane, joinPane, linksPane } from './panes.js';

/**
 * @typedef {import('../../../page/online/online.js').Online & FriendParts} Friend What the dialog's parts share.
 * @typedef {object} FriendParts
 * @property {import('../../../wasm/quoridor-web.js').About | null} about Null if there is no server to be had.
 * @property {import('../../../ui/address.js').Address} address
 * @property {AbortSignal} signal
 */

/** @type {Record<string, (friend: Friend) => import('./panes.js').Pane>} */
const PANES = { invite: invitePane, join: joinPane, links: linksPane };

/** @type {(tools: import('../../../page/online/online.js').Tools, address: Friend['address']) => Promise<void>} */
export default async function showFriend(tools, address) {
  const { page } = tools;
  await page.prepare(LIVE_NEEDS);
  const { t } = page;
  const online = onlineOf(tools);
  /** @type {{ friend: Friend, fault?: unknown } | null} Null while it is asked for. */
  let found = null;
  let [name, pane] = ['', /** @type {import('./panes.js').Pane | null} */ (null)];

  async function findServer() {
    found = null;
    const friend = { ...online, address, signal, about: null };
    found = await online.server.about().then(
      (about) => ({ friend: { ...friend, about } }), (fault) => ({ friend, fault }),
    );
    choose(found.fault ? 'links' : 'invite');
  }

  /** @param {string} chosen */
  function choose(chosen) {
    [name, pane] = [chosen, found && PANES[chosen](found.friend)];
  }

  const signal = page.dialog('friend', () => {
    if (!found || !pane) return { title: t('friend'), body: hint(t('friend.looking'), { role: 'status' }) };
    /** @type {[string, string][]} */
    const names = Object.keys(PANES).map((way) => [way, t(`friend.${way}`)]);
    const ways = found.fault
      ? faultView(t, found.fault, findServer)
      : segments(t('friend'), names, name, choose, { class: 'ways' });
    return {
      title: t('friend'),
      body: [ways, h('div', { key: name, class: 'fields' }, pane.view())],
      footer: pane.request.view(t, pane.label),
      submit: pane.request.submit,
    };
  });
  page.run(findServer);
}
