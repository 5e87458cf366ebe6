/** What can be done to the move shown: a mark, a comment, drawings, making it the main line, deleting it. */

import { button, iconButton, withValue } from '../../ui/controls.js';
import { ICONS } from '../../ui/icons.js';
import { h, labelled } from '../../ui/view.js';
import { endOfPath } from '../../game/tree-paths.js';

/** @import { Analysis } from './session.js' */

/** @type {import('../../game/types.js').Mark[]} */
const SIGNS = ['!!', '!', '!?', '?!', '?', '??'];
const TYPING_PAUSE_MS = 600;

/** @type {(analysis: Analysis, pencil: import('./pencil.js').Pencil) => () => import('../../ui/view.js').View} */
export function notesPane(analysis, pencil) {
  const { page, signal } = analysis;
  const { study } = analysis.controller;
  let typed = '';
  /**
   * Where what is typed has yet to be written.
   * @type {{ path: number[], timer: ReturnType<typeof setTimeout> } | null}
   */
  let waiting = null;

  /**
   * @param {string} text It enters the record once the typing pauses, since that takes longer the larger the record is.
   */
  function type(text) {
    clearTimeout(waiting?.timer);
    typed = text;
    waiting = { path: waiting?.path ?? analysis.path, timer: setTimeout(write, TYPING_PAUSE_MS) };
  }

  function write() {
    if (!waiting) return;
    const { path, timer } = waiting;
    clearTimeout(timer);
    waiting = null;
    page.run(() => study.setNotes(endOfPath(analysis.tree, path), { comment: typed }));
  }
  for (const event of ['pointerdown', 'popstate', 'pagehide', 'visibilitychange'])
    addEventListener(event, write, { signal, capture: true });

  return () => {
    const { t, node } = analysis;
    const enabled = node.id !== 0;
    const marks = SIGNS.map((sign) => {
      const look = {
        kind: '',
        enabled,
        'data-mark': sign,
        'aria-pressed': String(node.mark === sign),
        ...labelled(`${sign} ${t(`mark.${sign}`)}`),
      };
      return button(sign, () => study.setMark(node.id, node.mark === sign ? '' : sign), look);
    });
    const promote = iconButton(ICONS.promote, t('notes.promote'), () => study.promote(node.id), {
      enabled: analysis.path.some(Boolean),
    });
    const remove = iconButton(ICONS.bin, t('notes.delete'), () => deleteMove(analysis), { enabled });
    const placeholder = node.move ? t('notes.comment', { move: node.move }) : t('notes.comment-start');
    // The record drops the space that has just been typed at the end; the field must not.
    const value = waiting || typed.trim() === node.comment ? typed : node.comment;
    const comment = h('textarea', {
      rows: 2,
      placeholder,
      'aria-label': placeholder,
      value,
      oninput: withValue(type),
      onblur: write,
    });
    return h('div', { class: 'analysis-notes' }, h('div', {}, marks, promote, remove), pencil.view(), comment);
  };
}

/** @param {Analysis} analysis Deletes the move shown and all after it, and offers to bring them back. */
export function deleteMove(analysis) {
  const { page, t, node, path, controller } = analysis;
  const { record } = controller;
  if (node.id === 0) return;
  if (analysis.playedNodes.includes(node)) return void page.toast(t('notes.played'));
  controller.study.remove(node.id);
  const run = () => page.run(() => analysis.bringBack(record, path));
  const dismiss = page.toast(t('notes.deleted', { move: node.move }), { action: { label: t('undo'), run } });
  analysis.undoDeletion = () => {
    analysis.undoDeletion = null;
    dismiss();
    run();
  };
  analysis.signal.addEventListener('abort', dismiss);
}
