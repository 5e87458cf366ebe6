/** The position editor: pawns and fences go wherever they are put, and what is impossible is explained. */

import { withGame } from '../../../app/storage/saved-game.js';
import { button, setEnabled } from '../../../app/ui/controls.js';
import { h, setText } from '../../../board/dom.js';
import { isFence } from '../../../board/grid.js';
import { errorMessage } from '../../../i18n/index.js';
import { openAside } from '../aside.js';
import { deskButton } from '../labels.js';
import { Folder } from '../shelf.js';
import { draftOf, examine, readPosition, textOf, without } from './draft.js';
import { editorForm } from './form.js';

/** @import { Draft } from './draft.js' */

const WRONG = '#ff3b30';
const CHOSEN = '#fdf1dc';

/** @param {import('../desk.js').Desk} desk */
export function editPosition(desk) {
  const { app } = desk;
  const { board, panel, signal, close } = openAside(desk, 'editor');
  const from = desk.controller.view.position;
  // Kept until it is used or cancelled, so that neither a reload nor a stray click undoes a long set-up.
  const kept = app.stored('editor', { from: '', draft: {} });
  const earlier = kept.read();
  const unfinished = /** @type {Draft} */ (earlier.draft);
  const resumed = earlier.from === from && [unfinished.players, unfinished.fences].every(Array.isArray);
  const state = { draft: resumed ? unfinished : draftOf(desk.controller.view), pawn: 1 };

  /** @param {Draft} draft */
  const isWork = (draft) => textOf(draft) !== textOf(draftOf(desk.controller.view));

  const verdict = h('p', { role: 'status' });
  const mend = h('span');
  const form = editorForm(desk, state, { changed: show, replace, take });
  const cancel = deskButton(desk, 'cancel', discard, { signal });
  const analyse = deskButton(desk, 'editor.done', startAnalysis, { kind: 'primary', signal });
  const report = h('div', { class: 'editor-verdict' }, verdict, mend);
  panel.append(report, form.element, h('div', { class: 'row' }, cancel, analyse));

  /** @param {string} place */
  function pick(place) {
    const { draft } = state;
    const owner = draft.players.findIndex(({ pawn }) => pawn === place) + 1;
    if (!isFence(place) && owner) state.pawn = owner;
    else if (!isFence(place)) draft.players[state.pawn - 1].pawn = place;
    else if (draft.fences.includes(place)) state.draft = without(draft, place);
    else draft.fences.push(place);
    show();
  }

  /** @param {Draft} draft */
  function replace(draft) {
    const before = state.draft;
    state.draft = draft;
    show();
    const restore = () => {
      state.draft = before;
      show();
    };
    if (isWork(before)) offerUndo('editor.replaced', restore, signal);
  }

  function discard() {
    finish();
    const restore = () => {
      if (desk.aside) return;
      kept.update({ from: desk.controller.view.position, draft: state.draft });
      editPosition(desk);
    };
    if (isWork(state.draft)) offerUndo('editor.dropped', restore, desk.signal);
  }

  /** @type {(key: string, run: () => void, until: AbortSignal) => void} */
  function offerUndo(key, run, until) {
    until.addEventListener('abort', app.toast(desk.t(key), { action: { label: desk.t('undo'), run } }));
  }

  /** @param {string} text A position that was typed or pasted. */
  function take(text) {
    try {
      state.draft = draftOf(readPosition(app.wasm, text));
      show();
    } catch (error) {
      explain(error);
    }
  }

  function show() {
    const { draft } = state;
    if (!draft.players[state.pawn - 1]) state.pawn = 1;
    kept.update({ from, draft });
    const { view, error } = examine(app.wasm, draft);
    board.show({ view, orientation: Math.min(desk.orientation, draft.players.length), help: 'help.play' });
    form.show(String(view.position));
    explain(error);

    const { move, fence, square } = Object(error).detail ?? {};
    const chosen = draft.players[state.pawn - 1].pawn;
    board.overlay = {
      squares: [{ at: chosen, colour: CHOSEN }, { at: square, colour: WRONG }].filter(({ at }) => at),
      fences: [move, fence].filter(Boolean).map((culprit) => ({ move: culprit, colour: WRONG })),
      labels: [move ?? square].filter(Boolean).map((at) => ({ at, text: '!', colour: WRONG })),
    };
    /** @param {string} suspect */
    const isToBlame = (suspect) => !examine(app.wasm, without(draft, suspect)).error;
    const culprit = error && (move ?? [...draft.fences].reverse().find(isToBlame));
    const removeCulprit = () => {
      panel.focus();
      pick(culprit);
    };
    if (culprit) mend.append(button(desk.t('editor.remove', { move: culprit }), removeCulprit, { kind: 'quiet' }));
  }

  /** @param {unknown} error */
  function explain(error) {
    verdict.className = error ? 'problem' : 'hint';
    setText(verdict, error ? errorMessage(desk.t, error) : desk.t('editor.hint'));
    mend.replaceChildren();
    setEnabled(analyse, !error);
  }

  function finish() {
    close();
    kept.update({ from: '', draft: {} });
  }

  async function startAnalysis() {
    const { position } = examine(app.wasm, state.draft).view;
    if (position === from) return finish();
    const record = withGame(app.wasm, { text: String(position) }, (game) => {
      game.setTag('Edition', desk.controller.study.tag('Edition') ?? undefined);
      return game.record();
    });
    const folder = new Folder(app);
    folder.write({ game: '', source: record, record, path: [], review: {} });
    await desk.open(folder);
    finish();
  }

  board.picker = pick;
  desk.watch(show, signal);
}
