/** The ways in which a game comes to the board from outside: a link, a paste, or a dropped file. */

import { decodeLink } from '../game/link.js';
import { onDemand } from './on-demand.js';
import { isForPage } from './shortcuts.js';
import { dropEarlierCopy } from './storage/library.js';

/** @import { App } from './app.js' */

const receive = onDemand(() => import('./receive.js'));

/**
 * Opens the game or position in the page's own address, if there is one.
 * @param {App} app
 */
export async function openAddress(app) {
  try {
    const linked = decodeLink(location.hash);
    if (!linked) return;
    openLinked(app, linked.text);
    // Left in the address, the link would open again at each reload, over the moves played since.
    if (!app.storage.failing) history.replaceState(null, '', location.href.split('#')[0]);
    await app.preferences.applied;
    app.toast(app.t(`link.opened-${linked.kind}`));
  } catch (error) {
    app.report(error);
  }
}

/**
 * Friends who play by links open the same game again and again. It keeps one place in the library.
 * @param {App} app
 * @param {string} text
 */
export function openLinked(app, text) {
  const { controller, keeper } = app;
  controller.load(text, { seats: ['human', 'human'], clock: null });
  app.run(() => dropEarlierCopy(app, { shorter: true }));
  if (!controller.result) keeper.face(controller.status.turn);
}

/** @param {App} app */
export function listenForGames(app) {
  addEventListener('hashchange', () => openAddress(app));

  /** @param {DataTransfer | null} data */
  const take = (data) => {
    const given = data?.files[0] ?? data?.getData('text/plain').trim();
    if (given) app.run(() => receive(app, given));
  };
  addEventListener('paste', (event) => isForPage(event) && take(event.clipboardData));

  // What is dragged from the page itself is a stray selection, not a game.
  let fromPage = false;
  // The end of a drag goes unheard if its text has left the page meanwhile, but the pointer's next move does not.
  for (const type of ['dragstart', 'dragend', 'pointermove']) addEventListener(type, () => (fromPage = type === 'dragstart'));
  // A file must never reach the browser, which would leave the game to show it.
  /** @param {DragEvent} event */
  const isOurs = (event) => event.dataTransfer?.types.includes('Files') || (!fromPage && isForPage(event));
  const invite = (/** @type {boolean} */ on) => document.body.classList.toggle('dropping', on);
  addEventListener('dragover', (event) => {
    if (!isOurs(event)) return;
    event.preventDefault();
    app.stage.dataset.drop = app.t('open.drop');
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
