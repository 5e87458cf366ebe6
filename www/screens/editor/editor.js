/**
 * The position editor, at `#editor&position=…`: pawns and fences go wherever they are put, and what is impossible is
 * explained. A set-up is kept until it is used or cancelled, so that neither a reload nor Back undoes it.
 */

import { isFence } from '../../board/grid.js';
import { editionTag, withGame, withTags } from '../../game/records.js';
import { fitSeats } from '../../game/seats.js';
import { errorMessage } from '../../i18n/errors.js';
import { bareBoard } from '../../page/bare-board.js';
import { commandButton } from '../../page/command-button.js';
import { edition, FILLED_PANEL_STYLES, titledPanel } from '../../page/screen.js';
import { newEntry } from '../../store/entry.js';
import { button, setEnabled } from '../../ui/controls.js';
import { h, setText } from '../../ui/dom.js';
import { draftOf, examine, readPosition, startingDraft, storedDraft, textOf, without } from './draft.js';
import { editorForm } from './form.js';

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
export default async function openEditor({ page, wasm, navigation, games, stored }, { address, signal }) {
  await page.prepare({ words: ['analysis'], styles: STYLES });
  const junior = address.edition === 'junior';
  const start = address.position ? draftOf(readPosition(wasm, address.position)) : startingDraft(wasm, 9, 2);
  const from = String(examine(wasm, start).view.position);
  const earlier = stored.read();
  const unfinished = storedDraft(earlier.draft);
  const state = { draft: (earlier.from === from && unfinished) || structuredClone(start), pawn: 1 };
  /** @param {Draft} draft */
  const isWork = (draft) => examine(wasm, draft).view.position !== from;
  const analysisOfStart = { name: 'analysis', position: from, ...edition(junior) };

  const { board, element } = bareBoard(page, { junior, signal });
  const leave = () => navigation.back(analysisOfStart);
  const panel = titledPanel(page, { title: () => page.t('editor'), leave, leaveLabel: 'editor.back', signal });
  const verdict = h('p', { role: 'status' });
  const mend = h('span');
  const form = editorForm({ page, wasm, junior }, state, { changed, replace, take: takeTyped });
  const watched = { element, watch: (/** @type {() => void} */ show) => page.watch(show, signal) };
  const cancel = commandButton(page, watched, { label: 'cancel', run: discard });
  const analyse = commandButton(page, watched, { label: 'editor.done', run: startAnalysis }, 'primary');
  const report = h('div', { class: 'editor-verdict' }, verdict, mend);
  const fields = h(
    'div',
    { class: 'subpanel', tabindex: '-1' },
    report,
    form.element,
    h('div', { class: 'row' }, cancel, analyse),
  );
  panel.body.classList.add('filled');
  panel.body.append(fields);

  /** @param {string} place */
  function pick(place) {
    const { draft } = state;
    const owner = draft.players.findIndex(({ pawn }) => pawn === place) + 1;
    if (!isFence(place) && owner) state.pawn = owner;
    else if (!isFence(place)) draft.players[state.pawn - 1].pawn = place;
    else if (draft.fences.includes(place)) state.draft = without(draft, place);
    else draft.fences.push(place);
    changed();
  }

  /** @param {Draft} draft */
  function put(draft) {
    state.draft = draft;
    changed();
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
      put(draftOf(readPosition(wasm, text)));
    } catch (error) {
      explain(error);
    }
  }

  function changed() {
    // Only work takes the place of a set-up that was begun from another position.
    if (isWork(state.draft)) stored.update({ from, draft: state.draft });
    else forget();
    show();
  }

  function forget() {
    if (stored.read().from === from) stored.update({ from: '', draft: {} });
  }

  function show() {
    const { draft } = state;
    if (!draft.players[state.pawn - 1]) state.pawn = 1;
    const { view, error } = examine(wasm, draft);
    board.show({ view, help: 'help.play' });
    form.show(String(view.position));
    explain(error);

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
    /** @param {string} suspect */
    const isToBlame = (suspect) => !examine(wasm, without(draft, suspect)).error;
    const culprit = error && (move ?? [...draft.fences].reverse().find(isToBlame));
    const removeCulprit = () => {
      fields.focus();
      pick(culprit);
    };
    if (culprit) mend.append(button(page.t('editor.remove', { move: culprit }), removeCulprit, { kind: 'quiet' }));
  }

  /** @param {unknown} error */
  function explain(error) {
    verdict.className = error ? 'problem' : 'hint';
    setText(verdict, error ? errorMessage(page.t, error) : page.t('editor.hint'));
    mend.replaceChildren();
    setEnabled(analyse, !error);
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

  /** The set-up as a record, and as a position. Throws if it is impossible. */
  const written = () =>
    withGame(wasm, { text: textOf(wasm, state.draft) }, (game) => ({
      record: withTags(wasm, game.record(), editionTag(junior)),
      position: game.startPosition(),
    }));

  function startAnalysis() {
    if (!isWork(state.draft)) return leave();
    const { id } = games.put(newEntry(wasm, { record: written().record, seating: null }));
    forget();
    return navigation.go({ name: 'analysis', value: id });
  }

  return {
    board: element,
    panel: panel.element,
    isJunior: () => junior,
    start() {
      board.picker = pick;
      page.watch(show, signal);
      fields.focus();
      if (unfinished && earlier.from !== from) offer('editor.unfinished', 'editor.resume', () => replace(unfinished));
    },
    shareable() {
      const { record, position } = written();
      const qf = () => withGame(wasm, { text: record }, (game) => game.qf());
      const seats = fitSeats([], state.draft.players.length);
      const unplayed = { identity: {}, moves: [], ply: 0, clock: null, orientation: 1 };
      return { ...unplayed, record, position, playFrom: position, qf, seats, junior, board };
    },
    analysis: () => ({ ...analysisOfStart, position: written().position }),
    hasMoves: () => false,
    async take(text, { notation }) {
      replace(withGame(wasm, { text, notation }, (game) => draftOf(game.view(true))));
    },
  };
}
