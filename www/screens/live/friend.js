/** Play a friend, at `#friend`: start a live game, join one, or play by links. Opening it first asks for a server. */

import { errorMessage } from '../../i18n/errors.js';
import { button, segments } from '../../ui/controls.js';
import { h } from '../../ui/dom.js';
import { ownGames } from './game-lists.js';
import { LIVE_NEEDS } from './needs.js';
import { invitePane, joinPane, linksPane } from './panes.js';
import { Server } from '../../game/live/server.js';

/**
 * @typedef {import('./live.js').Tools & FriendParts} Friend What the dialog's parts share.
 * @typedef {object} FriendParts
 * @property {Server} server
 * @property {import('../../game/live/server.js').About | null} about Null if there is no server to be had.
 * @property {AbortSignal} signal
 */

const PANES = { invite: invitePane, join: joinPane, links: linksPane };

/** @param {import('./live.js').Tools} tools */
export default async function showFriend(tools) {
  const { page } = tools;
  await page.prepare(LIVE_NEEDS);
  const { t } = page;
  const { body, footer, signal } = page.dialog(t('friend'), 'friend');
  const server = Server.ofSite();
  const place = h('div');
  let shown = new AbortController();
  signal.addEventListener('abort', () => shown.abort());

  /** @type {(name: string, about: Friend['about']) => void} */
  function showPane(name, about) {
    shown.abort();
    shown = new AbortController();
    const pane = PANES[/** @type {keyof PANES} */ (name)];
    const { form, problem, submit } = pane({ ...tools, server, about, signal: shown.signal });
    place.replaceChildren(form);
    footer.replaceChildren(problem, submit);
  }

  async function findServer() {
    body.replaceChildren(h('p', { class: 'hint', role: 'status' }, t('friend.looking')));
    footer.replaceChildren();
    try {
      const about = await server.about();
      if (signal.aborted) return;
      /** @type {[string, string][]} */
      const names = Object.keys(PANES).map((name) => [name, t(`friend.${name}`)]);
      const tabs = segments(t('friend'), names, 'invite', (name) => showPane(name, about));
      tabs.className = 'ways';
      body.replaceChildren(ownGames({ ...tools, server, about, signal }), tabs, place);
      showPane('invite', about);
    } catch (error) {
      if (signal.aborted) return;
      const note = h('div', { class: 'without-server' }, h('p', { class: 'hint' }, errorMessage(t, error)));
      if (Object(error).code !== 'no-server') note.append(button(t('retry'), findServer));
      body.replaceChildren(note, place);
      showPane('links', null);
    }
  }

  findServer();
}
