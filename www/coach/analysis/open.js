/** The ways in to the analysis board. */

import { analysisPlace } from '../../app/analysis-commands.js';
import { isJunior } from '../../app/app.js';
import { recordToShare } from '../../app/records.js';
import { withGame } from '../../app/storage/saved-game.js';
import { reviewSheet } from '../review/styles.js';
import { adopt } from '../shared/part.js';
import { Desk } from './desk.js';
import { editPosition } from './editor/editor.js';
import { listenForKeys } from './keys.js';
import { liveSheet } from './live/styles.js';
import { fillPanel } from './panel.js';
import { along, graft, pathTo } from './records.js';
import { Folder, shelf } from './shelf.js';
import { analysisSheet } from './styles.js';
import { loadWords } from './words/index.js';

/** @import { App } from '../../app/app.js' */
/** @import { Analysis } from './shelf.js' */

/**
 * @param {App} app
 * @param {'analyse' | 'review' | 'resume'} purpose
 */
export default async function open(app, purpose) {
  if (purpose === 'resume') return resume(app);
  const desk = await openDesk(app, folderForGame(app));
  if (purpose === 'review') desk.review();
}

/** @param {App} app Brings back what this tab showed before it was reloaded. */
async function resume(app) {
  const { analysis, tab, editing } = analysisPlace.read();
  const folder = new Folder(app, analysis);
  if (!folder.read().record) return;
  const desk = await openDesk(app, folder);
  desk.showTab(tab);
  if (editing) editPosition(desk);
}

/**
 * The analysis of the game in play, with any earlier work on it.
 * @param {App} app
 */
function folderForGame(app) {
  const { controller, keeper, wasm } = app;
  const source = recordToShare(app, controller);
  const earlier = shelf(app).find(({ game }) => game === keeper.id);
  if (earlier?.source === source) return earlier.folder;
  const { folder = new Folder(app, keeper.id), review = {} } = earlier ?? {};
  const record = earlier ? graft(wasm, source, earlier.record) : source;
  const path = withGame(wasm, { text: record }, (game) => {
    const tree = new Map(game.tree().map((/** @type {{ id: number }} */ node) => [node.id, node]));
    return pathTo(tree, along(tree, controller.history.slice(0, controller.view.ply)).at(-1)?.id ?? 0);
  });
  folder.write({ game: keeper.id, source, record, path, review });
  return folder;
}

/** @type {(app: App, folder: Folder) => Promise<Desk>} */
async function openDesk(app, folder) {
  /** @type {Analysis} */
  const analysis = folder.read();
  const junior = withGame(app.wasm, { text: analysis.record }, isJunior);
  const t = await loadWords(app.t);
  for (const sheet of [liveSheet, analysisSheet, reviewSheet]) adopt(sheet);

  /** @type {Desk | null} */
  let desk = null;
  const title = () => (desk?.t ?? t)(desk?.aside ?? 'analysis.title');
  const activity = await app.startActivity({ title, junior });
  desk = new Desk(app, activity, { folder, analysis, t, junior, open: (other) => openDesk(app, other) });
  if (analysis.game === app.keeper.id) desk.face(Number(app.element.getAttribute('orientation') ?? 1));
  fillPanel(desk);
  listenForKeys(desk);
  followPaste(desk);
  return desk;
}

/** @param {Desk} desk A game that is pasted or dropped here replaces the one in play, and is wanted in analysis too. */
function followPaste({ app, signal }) {
  const game = app.keeper.id;
  let brought = false;
  for (const type of ['paste', 'drop', 'pointerdown', 'keydown']) {
    addEventListener(type, () => (brought = type === 'paste' || type === 'drop'), { signal, capture: true });
  }
  signal.addEventListener('abort', async () => {
    // The game is whole only once the load that closed this analysis has returned.
    await Promise.resolve();
    if (brought && app.keeper.id !== game) app.run(() => open(app, 'analyse'));
  });
}
