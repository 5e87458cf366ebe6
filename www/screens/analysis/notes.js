/** What can be done to the move shown: a mark, a comment, making it the main line, deleting it. */

import { iconButton, setEnabled } from '../../ui/controls.js';
import { ICONS } from '../../ui/icons.js';
import { h, setLabel } from '../../ui/dom.js';
import { endOfPath } from '../../game/tree-paths.js';

/** @import { Analysis } from './session.js' */

/** @type {import('../../game/types.js').Mark[]} */
const SIGNS = ['!!', '!', '!?', '?!', '?', '??'];
const TYPING_PAUSE_MS = 600;

/** @param {Analysis} analysis */
export function notesPane(analysis) {
  const { page } = analysis;
  const { study } = analysis.controller;
  const marks = SIGNS.map((sign) => {
    const element = h('button', { type: 'button', class: 'button', 'data-mark': sign }, sign);
    const toggle = () => study.setMark(analysis.node.id, analysis.node.mark === sign ? '' : sign);
    element.addEventListener('click', () => page.run(toggle));
    return element;
  });
  const promote = iconButton(ICONS.promote, '', () => page.run(() => study.promote(analysis.node.id)));
  const remove = iconButton(ICONS.bin, '', () => deleteMove(analysis));
  const comment = h('textarea', { rows: '2' });
  const draft = commentDraft(analysis, comment);

  analysis.watch(() => {
    const { t, node } = analysis;
    marks.forEach((element, index) => {
      setLabel(element, `${SIGNS[index]} ${t(`mark.${SIGNS[index]}`)}`);
      element.setAttribute('aria-pressed', String(node.mark === SIGNS[index]));
      setEnabled(element, node.id !== 0);
    });
    setLabel(promote, t('notes.promote'));
    setEnabled(promote, analysis.path.some(Boolean));
    setLabel(remove, t('notes.delete'));
    setEnabled(remove, node.id !== 0);
    comment.placeholder = node.move ? t('notes.comment', { move: node.move }) : t('notes.comment-start');
    comment.setAttribute('aria-label', comment.placeholder);
    // The record drops the space that has just been typed at the end; the field must not.
    if (!draft.isWaiting() && comment.value.trim() !== node.comment) comment.value = node.comment;
  });
  return h('div', { class: 'analysis-notes' }, h('div', {}, ...marks, promote, remove), comment);
}

/**
 * Writes what is typed into the record once the typing pauses, since that takes longer the larger the record is.
 * @type {(analysis: Analysis, field: HTMLTextAreaElement) => { isWaiting: () => boolean }}
 */
function commentDraft(analysis, field) {
  const { page, controller, signal } = analysis;
  /** @type {{ path: number[], timer?: ReturnType<typeof setTimeout> } | null} */
  let waiting = null;
  function write() {
    if (!waiting) return;
    const { path, timer } = waiting;
    clearTimeout(timer);
    waiting = null;
    page.run(() => controller.study.setComment(endOfPath(analysis.tree, path), field.value));
  }
  field.addEventListener('input', () => {
    waiting ??= { path: analysis.path };
    clearTimeout(waiting.timer);
    waiting.timer = setTimeout(write, TYPING_PAUSE_MS);
  });
  field.addEventListener('blur', write);
  for (const type of ['pointerdown', 'popstate', 'pagehide', 'visibilitychange'])
    addEventListener(type, write, { signal, capture: true });
  return { isWaiting: () => waiting !== null };
}

/** @param {Analysis} analysis Deletes the move shown and all after it, and offers to bring them back. */
export function deleteMove(analysis) {
  const { page, t, node, record, path } = analysis;
  if (node.id === 0) return;
  if (analysis.playedNodes.includes(node)) return void page.toast(t('notes.played'));
  analysis.controller.study.remove(node.id);
  const run = () => page.run(() => analysis.bringBack(record, path));
  const dismiss = page.toast(t('notes.deleted', { move: node.move }), { action: { label: t('undo'), run } });
  analysis.undoDeletion = () => {
    analysis.undoDeletion = null;
    dismiss();
    run();
  };
  analysis.signal.addEventListener('abort', dismiss);
}
