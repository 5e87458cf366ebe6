/** The ways in which a game comes from outside: a link, a paste, or dropped files. */

import { decodeLink } from '../game/link.js';
import { addressOf } from '../page/screen.js';
import { receive } from '../store/receive.js';
import { isForPage } from '../ui/keys.js';
import { onDemand } from '../ui/on-demand.js';

/**
 * What the app's own dialogs and listeners work with.
 * @typedef {object} Tools
 * @property {import('../page/page.js').Page} page
 * @property {import('../game/types.js').Wasm} wasm
 * @property {import('../store/store.js').Store} store
 * @property {import('../store/games.js').Games} games
 * @property {import('./router.js').Router} router
 */

const openGiven = onDemand(() => import('./open-given.js'));

/**
 * Takes in the game or position in the page's own address, if there is one.
 * @param {Tools} tools
 * @param {string} fragment
 * @returns {Promise<import('../ui/address.js').Address | null>} Where it now is.
 */
export async function openLink({ page, games }, fragment) {
  try {
    const linked = decodeLink(fragment);
    if (!linked) return null;
    page.withdraw('intake');
    const { entry, outdated } = await receive(games, linked.text, { linked: true, player: linked.player });
    page.toast(page.t(outdated ? 'link.outdated' : `link.opened-${linked.kind}`), { topic: 'arrival' });
    return { ...addressOf(entry.summary), face: 'turn' };
  } catch (error) {
    page.report(error, 'intake');
    return null;
  }
}

/** @param {Tools} tools */
export function listenForGames(tools) {
  const { page } = tools;

  /** @param {DataTransfer | null} data */
  const take = (data) => {
    const given = data?.files.length ? [...data.files] : data?.getData('text/plain').trim();
    if (given) page.run(() => openGiven(tools, given), 'intake');
  };
  addEventListener('paste', (event) => isForPage(event) && take(event.clipboardData));

  // What is dragged from the page itself is a stray selection, not a game.
  let fromPage = false;
  // The end of a drag goes unheard if its text has left the page meanwhile, but the pointer's next move does not.
  for (const type of ['dragstart', 'dragend', 'pointermove'])
    addEventListener(type, () => (fromPage = type === 'dragstart'));
  // A file must never reach the browser, which would leave the game to show it.
  /** @param {DragEvent} event */
  const isOurs = (event) => event.dataTransfer?.types.includes('Files') || (!fromPage && isForPage(event));
  const invite = (/** @type {boolean} */ on) => document.body.classList.toggle('dropping', on);
  addEventListener('dragover', (event) => {
    if (!isOurs(event)) return;
    event.preventDefault();
    document.body.dataset.drop = page.t('open.drop');
    invite(true);
  });
  addEventListener('dragleave', () => invite(false));
  addEventListener('drop', (event) => {
    invite(false);
    if (!isOurs(event)) return;
    event.preventDefault();
    take(event.dataTransfer);
  });
}
