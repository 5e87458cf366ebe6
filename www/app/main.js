/** The full page round `<quoridor-game>`. Only what the first move needs is imported here. */

import '../quoridor.js';
import { QuoridorGame } from '../element/element.js';
import { Controller } from '../game/controller.js';
import { todayTag } from '../game/records.js';
import { AppBoard } from '../page/app-board.js';
import { Page } from '../page/page.js';
import { addressOf } from '../page/screen.js';
import { Store } from '../store/store.js';
import { guardSecondPresses } from '../ui/second-press.js';
import { barView } from './bar.js';
import { Frame } from './frame.js';
import { listenForGames, openLink } from './intake.js';
import { Router } from './router.js';
import { routesOf } from './routes.js';
import { offerOffline } from './updates.js';

guardSecondPresses(document);

/** A frame in an article shows one game, and must not touch the reader's own. */
const isEmbed = /^#embed\b/.test(location.hash) || (window !== top && location.hash.startsWith('#v='));
if (isEmbed) import('./embed/instead-of-app.js').then(({ default: showFrame }) => showFrame());
else openApp();

function openApp() {
  const store = new Store();
  const page = new Page(store.values.settings);
  store.addEventListener('fault', (event) => page.report(Object(event).detail));
  const element = new QuoridorGame((parts) => {
    const appBoard = new AppBoard(parts, new Controller(parts.wasm, { tags: todayTag }), page);
    // The saved game is back before anyone hears that the element is ready.
    appBoard.start = () => page.run(() => start({ store, page, frame, appBoard }));
    return appBoard;
  });
  const frame = new Frame(page, element);
  // If it cannot run, it says why in place.
  element.ready.catch(() => {}).then(() => frame.reveal());
}

/** @param {{ store: Store, page: Page, frame: Frame, appBoard: AppBoard }} parts */
async function start({ store, page, frame, appBoard }) {
  const { wasm } = appBoard.parts;
  const games = await store.open(wasm);
  // The store may have recovered settings.
  await page.set({});
  const router = new Router(page, frame);
  const tools = { page, wasm, store, games, router };
  games.addEventListener('recovered', () => page.withdraw('storage'));
  games.addEventListener('beside', (event) => {
    const action = { label: page.t('open.confirm'), run: () => router.go(addressOf(Object(event).detail.summary)) };
    page.toast(page.t('library.beside'), { action, stays: true });
  });
  await router.start(routesOf(tools, appBoard), (link) => openLink(tools, link));
  page.draw(/** @type {Element} */ (document.querySelector('.bar div')), () => barView(tools));
  listenForGames(tools);
  offerOffline(page);
}
