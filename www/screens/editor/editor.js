/**
 * The position editor, at `#editor&position=…`: pawns and fences go wherever they are put, and what is impossible is
 * explained. A set-up is kept until it is used or cancelled, so that neither a reload nor Back undoes it.
 */

import { isFence } from '../../board/grid.js';
import loadImporter from '../../game/importer.js';
import { recordOf, withGame } from '../../game/records.js';
import { errorMessage } from '../../i18n/errors.js';
import { fitSeats } from '../../game/seats.js';
import { bareBoard } from '../../page/bare-board.js';
import { moreCommand, shareCommands } from '../../page/commands.js';
import { edition, FILLED_PANEL_STYLES, titledPanel } from '../../page/screen.js';
import { newEntry } from '../../store/entry.js';
import { button, iconButton, textInput } from '../../ui/controls.js';
import { ICONS } from '../../ui/icons.js';
import { h } from '../../ui/view.js';
import { draftOf, examine, readPosition, startingDraft, storedDraft, textOf, typedDraft, without } from './draft.js';
import { editorFields } from './form.js';

/** @import { Screen, Visit } from '../../page/screen.js' */
/** @import { Draft } from './draft.js' */

/**
 * @typedef {object} Tools
 * @property {import('../../page/page.js').Page} page
 * @property {import('../../game/types.js').Wasm} wasm
 * @property {import('../../ui/address.js').Navigation} navigation
 * @property {import('../../store/games.js').Games} games
 * @property {import('../../store/store.js').Values['editor']} stored
 */

const STYLES = [FILLED_PANEL_STYLES, new URL('./editor.css', import.meta.url)];
const WRONG = '#ff3b30';
const CHOSEN = '#fdf1dc';

/** @type {(tools: Tools, visit: Visit) => Promise<Screen>} */
export default async function openEditor({ page, wasm, navigation, games, stored }, visit) {
  const { address, signal } = visit;
  const [importer] = await Promise.all([loadImporter(), page.prepare({ words: ['analysis'], styles: STYLES })]);
  const junior = address.edition === 'junior';
  const start = address.position ? draftOf(readPosition(wasm, address.position)) : startingDraft(wasm, 9, 2);
  const from = String(examine(wasm, start).view.position);
  const earlier = stored.read();
  const unfinished = storedDraft(earlier.draft);
  const used = address.used && draftOf(readPosition(wasm, address.used));
  const state = { draft: (earlier.from === from && unfinished) || used || structuredClone(start), pawn: 1 };
  /** @param {Draft} draft */
  const isWork = (draft) => examine(wasm, draft).view.position !== from;
  const analysisOfStart = { name: 'analysis', position: from, ...edition(junior) };

  const { board, element } = bareBoard(page, { junior, signal });
  const leave = () => navigation.back(analysisOfStart);
  /** What is being typed as a position, and why it is none. @type {{ text: string, error: unknown } | null} */
  let typed = null;

  /** @param {string} place */
  function pick(place) {
    const { draft } = state;
    const owner = draft.players.findIndex(({ pawn }) => pawn === place) + 1;
    if (!isFence(place) && owner) state.pawn = owner;
    else if (!isFence(place)) draft.players[state.pawn - 1].pawn = place;
    else if (draft.fences.includes(place)) state.draft = without(draft, place);
    else draft.fences.push(place);
    put(state.draft);
  }

  /** @param {Draft} draft */
  function put(draft) {
    [state.draft, typed] = [draft, null];
    if (!draft.players[state.pawn - 1]) state.pawn = 1;
    // Only work takes the place of a set-up that was begun from another position.
    if (isWork(draft)) stored.update({ from, draft });
    else forget();
    page.redraw();
  }

  /** @param {Draft} draft */
  function replace(draft) {
    const before = state.draft;
    put(draft);
    if (isWork(before)) offer('editor.replaced', 'undo', () => put(before));
  }

  /** @type {(key: string, label: string, run: () => void) => void} For as long as the editor is open. */
  function offer(key, label, run) {
    signal.addEventListener('abort', page.toast(page.t(key), { action: { label: page.t(label), run }, stays: true }));
  }

  /** @param {string} text */
  function takeTyped(text) {
    try {
      put(typedDraft(wasm, importer, text));
      typed = { text, error: null };
    } catch (error) {
      typed = { text, error };
    }
  }

  function forget() {
    if (stored.read().from === from) stored.update({ from: '', draft: {} });
  }

  function showBoard() {
    const { draft } = state;
    const { view, error } = examine(wasm, draft);
    board.show({ view, help: 'help.play' });
    const { move, fence, square } = Object(error).detail ?? {};
    const chosen = draft.players[state.pawn - 1].pawn;
    board.overlay = {
      squares: [
        { at: chosen, colour: CHOSEN },
        { at: square, colour: WRONG },
      ].filter(({ at }) => at),
      fences: [move, fence].filter(Boolean).map((culprit) => ({ move: culprit, colour: WRONG })),
      labels: [move ?? square].filter(Boolean).map((at) => ({ at, text: '!', colour: WRONG })),
    };
  }

  function panel() {
    const { t } = page;
    const { draft } = state;
    const { view, error: fault } = examine(wasm, draft);
    const error = typed?.error ?? fault;
    /** @param {string} suspect */
    const isToBlame = (suspect) => !examine(wasm, without(draft, suspect)).error;
    const culprit =
      !typed?.error && error && (Object(error).detail?.move ?? [...draft.fences].reverse().find(isToBlame));
    const verdict = h(
      'p', { role: 'status', class: error ? 'problem' : 'hint' }, error ? errorMessage(t, error) : t('editor.hint'),
    );
    const mend = culprit && button(t('editor.remove', { move: culprit }), () => pick(culprit), { kind: 'quiet' });
    const text = textInput(typed?.text ?? String(view.position), takeTyped, {
      autocapitalize: 'off',
      'aria-label': t('editor.text'),
    });
    const analyse = button(t('editor.done'), startAnalysis, { kind: 'primary', enabled: !error });
    const more = moreCommand(page, () => shareCommands({ page, wasm }, shareable));
    const body = h('div', { class: 'subpanel', tabindex: -1, focus: true },
      h('div', { class: 'editor-verdict' }, verdict, mend),
      h('div', { class: 'editor-form' }, editorFields({ page, wasm, junior }, state, { put, replace }), text),
      h('div', { class: 'row' },
        !error && iconButton(ICONS.more, t('more'), more.run),
        button(t('cancel'), discard),
        analyse,
      ),
    );
    return titledPanel(t, { title: t('editor'), kind: 'filled', leave, leaveLabel: 'editor.back' }, body);
  }

  /** @returns {import('../../exchange/shareable.js').Shareable} */
  function shareable() {
    const position = String(examine(wasm, state.draft).view.position);
    const record = recordOf(wasm, { position, junior });
    const unplayed = { identity: {}, moves: [], path: [], names: [], ply: 0, result: null, clock: '', orientation: 1 };
    const seats = fitSeats([], state.draft.players.length);
    return { ...unplayed, record, position, playFrom: position, seats, junior, board };
  }

  function discard() {
    const { draft } = state;
    const run = () => {
      stored.update({ from, draft });
      navigation.go(address);
    };
    forget();
    leave();
    if (isWork(draft)) page.toast(page.t('editor.dropped'), { action: { label: page.t('undo'), run } });
  }

  function startAnalysis() {
    if (!isWork(state.draft)) return leave();
    const position = textOf(wasm, state.draft);
    const { id } = games.put(newEntry(wasm, { record: recordOf(wasm, { position, junior }), seating: null }));
    forget();
    // For Back, from the analysis.
    visit.replace({ ...address, used: position });
    return navigation.go({ name: 'analysis', value: id });
  }

  return {
    board: element,
    panel,
    isJunior: () => junior,
    start() {
      board.picker = pick;
      page.watch(showBoard, signal);
      if (unfinished && earlier.from !== from) offer('editor.unfinished', 'editor.resume', () => replace(unfinished));
    },
    async take(text) {
      replace(withGame(wasm, { text }, (game) => draftOf(game.view(true))));
    },
  };
}
