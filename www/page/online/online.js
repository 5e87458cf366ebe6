/** The app's one link with the server, which every screen shares and which outlasts them. */

import { Identity } from '../../game/live/identity.js';
import { Server } from '../../game/live/server.js';
import { followNews } from './news.js';
import { keepResults } from './results.js';

/**
 * @typedef {import('../screen.js').CommonTools & OwnTools} Tools
 * @typedef {object} OwnTools
 * @property {import('../../store/games.js').Games} games
 * @property {import('../../store/store.js').Store['secrets']} secrets
 * @property {import('../../store/store.js').Values['friend']} choices
 *
 * @typedef {Tools & { server: Server, identity: Identity }} Online
 */

/** For `page.prepare`. */
export const ONLINE_NEEDS = { words: ['live'], styles: [new URL('./online.css', import.meta.url)] };

/** @type {Online | undefined} */
let online;

/**
 * It asks nothing of the server for a device that has never played online.
 * @param {Tools} tools
 */
export default function onlineOf({ page, wasm, navigation, games, secrets, choices }) {
  if (online) return online;
  const server = Server.ofSite();
  const identity = new Identity(server, secrets.online, secrets.oldSeats);
  const made = (online = { page, wasm, navigation, games, secrets, choices, server, identity });
  identity.addEventListener('change', () => page.redraw());
  // The first game of another tab makes this one a player too.
  addEventListener('storage', ({ key }) => key?.endsWith(secrets.online.key) && identity.follow());
  page.run(async () => {
    await page.prepare({ words: ONLINE_NEEDS.words });
    followNews(made);
    keepResults(made);
  });
  identity.resume();
  return made;
}
