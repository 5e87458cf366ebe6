/** The full page round `<quoridor-game>`. Only what the first move needs is imported here. */

import '../quoridor.js';
import { internalsOf } from '../element/internals.js';
import { loadWasm } from '../engine/wasm.js';
import { App } from './app.js';
import { ON_START } from './commands.js';
import { listenForGames, openAddress } from './intake.js';
import { fillBar } from './panel/bar.js';
import { gamePanel } from './panel/game-panel.js';
import { Preferences } from './preferences.js';
import { listenForShortcuts } from './shortcuts.js';
import { LastingStorage } from './storage/lasting-storage.js';
import { offerOffline } from './updates.js';

async function start() {
  const storage = new LastingStorage();
  const preferences = new Preferences(storage);
  const [element] = document.getElementsByTagName('quoridor-game');
  /** @type {import('../engine/wasm.js').Wasm | undefined} */
  let wasm;
  // Taken without waiting, so that the saved game is back before anyone else hears that the element is ready.
  loadWasm().then((loaded) => (wasm = loaded), () => {});
  try {
    await element.ready;
  } catch {
    return; // The element says in place why it cannot run.
  }

  const app = new App({ element, ...internalsOf(element) }, { wasm: wasm ?? (await loadWasm()), storage, preferences });
  app.keeper.start();
  app.run(openAddress);
  await preferences.applied;
  fillBar(app);
  app.side.append(gamePanel(app));
  listenForShortcuts(app);
  listenForGames(app);
  app.showFaults();
  offerOffline(app);
  for (const action of ON_START) app.run(action);
}

start();
