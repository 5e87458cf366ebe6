/** The full page round `<quoridor-game>`. Only what the first move needs is imported here. */

import '../quoridor.js';
import { preparations } from '../element/internals.js';
import { loadWasm } from '../engine/wasm.js';
import { Page } from '../page/page.js';
import { AppBoard } from '../page/app-board.js';
import { Store } from '../store/store.js';
import { guardSecondPresses } from '../ui/second-press.js';
import { fillBar } from './bar.js';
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
  const [element] = document.getElementsByTagName('quoridor-game');
  const frame = new Frame(page, element);
  store.addEventListener('fault', (event) => page.report(Object(event).detail));

  // The saved game is back before anyone hears that the element is ready. If it cannot run, it says why in place.
  preparations.set(element, () => page.run(() => start({ store, page, element, frame })));
  element.ready.catch(() => {}).then(() => frame.reveal());
}

/** @param {{ store: Store, page: Page, element: HTMLElementTagNameMap['quoridor-game'], frame: Frame }} parts */
async function start({ store, page, element, frame }) {
  const wasm = await loadWasm();
  const [games] = await Promise.all([store.openGames(wasm), page.ready]);
  games.addEventListener('recovered', () => page.withdraw('storage'));
  const router = new Router(page, frame);
  const tools = { page, wasm, store, games, router };
  await router.start(routesOf(tools, new AppBoard(page, element)), (link) => openLink(tools, link));
  fillBar(tools);
  listenForGames(tools, frame.stage);
  offerOffline(page);
}
