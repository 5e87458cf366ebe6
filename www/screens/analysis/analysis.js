/**
 * The analysis board and the review. `#analysis=ID` opens an entry of the library, and `#analysis&position=…&moves=…` a
 * board that enters the library once it is worked on. `tab` chooses a pane, `retry` an error to try again, and `why`
 * one whose refutation is played out.
 */

import { LIVE_ANALYSIS_STYLES } from '../../views/advice/live-analysis.js';
import { Controller } from '../../game/controller.js';
import { recordOf } from '../../game/records.js';
import { MOVE_TREE_STYLES } from '../../views/move-tree.js';
import { FILLED_PANEL_STYLES, PLAY, titledPanel } from '../../page/screen.js';
import { AppBoard } from '../../page/app-board.js';
import { isId, newEntry, newId } from '../../store/entry.js';
import { receive } from '../../store/receive.js';
import { codedError } from '../../ui/errors.js';
import { create } from '../../ui/view.js';
import { FACE_STYLES } from '../../views/face-picker.js';
import { TILE_STYLES } from '../../views/tile.js';
import { listenForKeys } from './keys.js';
import { analysisPanel } from './panel.js';
import { showWhy } from './review/refutation.js';
import { tryAgain } from './review/retry.js';
import { Analysis, TABS } from './session.js';
import { along, endOfPath, mainLine } from '../../game/tree-paths.js';

/** @import { Screen, Visit } from '../../page/screen.js' */
/** @import { Entry } from '../../store/entry.js' */
/** @import { Address } from '../../ui/address.js' */

/**
 * @typedef {object} Tools
 * @property {import('../../page/page.js').Page} page
 * @property {import('../../game/types.js').Wasm} wasm
 * @property {import('../../ui/address.js').Navigation} navigation
 * @property {import('../../store/games.js').Games} games
 * @property {import('../../store/store.js').Values['analysis']} choices
 * @property {() => string[]} yourNames
 * @property {import('../../store/store.js').Store['analysisPlace']} place
 */

const STYLES = [
  FILLED_PANEL_STYLES,
  LIVE_ANALYSIS_STYLES,
  MOVE_TREE_STYLES,
  TILE_STYLES,
  FACE_STYLES,
  new URL('./analysis.css', import.meta.url),
  new URL('./review/review.css', import.meta.url),
];

/** @type {(tools: Tools, visit: Visit) => Promise<Screen>} */
export default async function openAnalysis(tools, { address, replace, signal }) {
  const { page, wasm, games, navigation } = tools;
  const [stored, appBoard] = await Promise.all([
    address.value ? games.get(address.value) : null,
    AppBoard.open(page, new Controller(wasm), signal),
    page.prepare({ words: ['advice', 'analysis', 'embed', 'reasons'], styles: STYLES }),
  ]);
  const entry = stored ?? draftFor(wasm, address);
  const onDeleted = () => {
    page.toast(page.t('library.gone'));
    navigation.go(PLAY);
  };
  const analysis = new Analysis(tools, appBoard, { entry, draft: !stored, signal, onDeleted });
  /** @type {{ key: 'retry' | 'why', ply: string, panel: () => import('../../ui/view.js').View } | null} */
  let side = null;
  let covering = new AbortController();
  signal.addEventListener('abort', () => covering.abort());

  /** @returns {Address} */
  function here() {
    const { position, moves, edition } = analysis.draft ? address : /** @type {Address} */ ({});
    const tab = analysis.tab === 'lines' ? '' : analysis.tab;
    return { name: 'analysis', value: entry.id, position, moves, edition, tab, ...(side && { [side.key]: side.ply }) };
  }

  const stage = create('div', {}, appBoard.element);
  const ownPanel = analysisPanel(analysis, (what, ply) => navigation.push({ ...here(), [what]: String(ply) }));

  function panel() {
    const { chapter } = analysis.entry.summary;
    const own = [chapter?.title, chapter?.name].filter(Boolean).join(': ') || page.t('analysis.title');
    const title = side ? page.t({ retry: 'review.retry', why: 'review.why' }[side.key]) : own;
    return titledPanel(
      page.t, { title, kind: 'filled', leave: () => navigation.back(PLAY) }, (side?.panel ?? ownPanel)(),
    );
  }

  /** @param {Address} wanted */
  function follow({ value, tab = 'lines', run, ply: shown, retry, why }) {
    if (value !== entry.id) return false;
    covering.abort();
    covering = new AbortController();
    if (shown) showPly(analysis, Number(shown));
    if (tab === 'review' && !shown && !side && !retry && !why) analysis.summaryAt = analysis.reviewEnd;
    const error = analysis.reviewer.errors.find(({ ply, flaw }) => String(ply) === (retry || (flaw && why)));
    const cover = { stage, address: here, signal: covering.signal };
    side = error
      ? {
          key: retry ? 'retry' : 'why',
          ply: String(error.ply),
          panel: (retry ? tryAgain : showWhy)(analysis, error, cover),
        }
      : null;
    if (TABS.includes(tab)) analysis.tab = tab;
    page.run(() => run === 'review' && analysis.review());
    return true;
  }

  function start() {
    showFirstPosition(analysis, tools.place);
    appBoard.turnTo(Number(address.face ?? analysis.you ?? 1));
    listenForKeys(analysis);
    follow({ ...address, value: entry.id });
    let written = '';
    page.watch(() => {
      tools.place.update({ analysis: placeKey(analysis.entry), path: analysis.path });
      if (written !== (written = JSON.stringify(here()))) replace(here());
    }, signal);
  }

  return {
    board: stage,
    panel,
    isJunior: () => appBoard.junior,
    start,
    follow,
    async take(text, reading) {
      const received = await receive(games, text, { ...reading, analysis: true });
      if (received.entry.id !== entry.id) navigation.push({ name: 'analysis', value: received.entry.id });
      else appBoard.controller.study.select(appBoard.controller.status.node);
      return received;
    },
  };
}

/** @type {(wasm: Tools['wasm'], address: Address) => Entry} */
function draftFor(wasm, { value, position, moves, edition }) {
  if (value && !position) throw codedError('no-such-game', 'That game is not on this device');
  const record = recordOf(wasm, { position, moves, junior: edition === 'junior' });
  return newEntry(wasm, { id: isId(value) ? value : newId(), record, seating: null });
}

/** @param {Entry} entry A place in an analysis is forgotten once its game has gone on. */
const placeKey = ({ id, seating, summary }) => `${id} ${seating ? summary.plies : ''}`;

/**
 * Shows where this tab or the last edit was, or else the end of the game.
 * @type {(analysis: Analysis, place: Tools['place']) => void}
 */
function showFirstPosition({ entry, tree, controller, playedNodes }, place) {
  const last = place.read();
  const edited = entry.analysis?.plies === playedNodes.length - 1 ? entry.analysis.path : null;
  const path = last.analysis === placeKey(entry) ? last.path : edited;
  if (path || entry.seating)
    controller.study.select(path ? endOfPath(tree, path) : playedNodes[playedNodes.length - 1].id);
}

/** @type {(analysis: Analysis, ply: number) => void} Shows the game after so many moves, or else its end. */
function showPly({ entry, tree, controller, playedNodes }, ply) {
  const nodes = entry.seating ? playedNodes : along(tree, mainLine(tree));
  controller.study.select((nodes[ply] ?? nodes[nodes.length - 1]).id);
}
