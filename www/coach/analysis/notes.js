/** What can be done to the move shown: a mark, a comment, making it the main line, deleting it. */

import { iconButton, setEnabled } from '../../app/ui/controls.js';
import { ICONS } from '../../app/ui/icons.js';
import { h, setLabel } from '../../board/dom.js';
import { DRAWINGS } from './labels.js';
import { graft, pathTo } from './records.js';

/** @import { Desk } from './desk.js' */

/** @type {import('../../game/types.js').Mark[]} */
const SIGNS = ['!!', '!', '!?', '?!', '?', '??'];

/** @param {Desk} desk */
export function notesPane(desk) {
  const { app } = desk;
  const { study } = desk.controller;
  const marks = SIGNS.map((sign) => {
    const element = h('button', { type: 'button', class: 'button', 'data-mark': sign }, sign);
    const toggle = () => study.setMark(desk.node.id, desk.node.mark === sign ? '' : sign);
    element.addEventListener('click', () => app.run(toggle));
    return element;
  });
  const promote = iconButton(DRAWINGS.promote, '', () => app.run(() => study.promote(desk.node.id)));
  const remove = iconButton(ICONS.bin, '', () => deleteMove(desk));
  const comment = h('textarea', { rows: '2' });
  comment.addEventListener('input', () => app.run(() => study.setComment(desk.node.id, comment.value)));

  desk.watch(() => {
    const { t, node, tree } = desk;
    marks.forEach((element, index) => {
      setLabel(element, `${SIGNS[index]} ${t(`mark.${SIGNS[index]}`)}`);
      element.setAttribute('aria-pressed', String(node.mark === SIGNS[index]));
      setEnabled(element, node.id !== 0);
    });
    setLabel(promote, t('notes.promote'));
    setEnabled(promote, pathTo(tree, node.id).some(Boolean));
    setLabel(remove, t('notes.delete'));
    setEnabled(remove, node.id !== 0);
    comment.placeholder = node.move ? t('notes.comment', { move: node.move }) : t('notes.comment-start');
    comment.setAttribute('aria-label', comment.placeholder);
    // The record drops the space that has just been typed at the end; the field must not.
    if (comment.value.trim() !== node.comment) comment.value = node.comment;
  });
  return h('div', { class: 'desk-notes' }, h('div', {}, ...marks, promote, remove), comment);
}

/** @param {Desk} desk Deletes the move shown and all after it, and offers to bring them back. */
export function deleteMove(desk) {
  const { app, t, node, record, tree } = desk;
  if (node.id === 0) return;
  const path = pathTo(tree, node.id);
  desk.controller.study.remove(node.id);
  // Whatever has been added since is kept too.
  const run = () => app.run(() => desk.load(graft(app.wasm, record, desk.record), path));
  const dismiss = app.toast(t('notes.deleted', { move: node.move }), { action: { label: t('undo'), run } });
  desk.undoDeletion = () => {
    desk.undoDeletion = null;
    dismiss();
    run();
  };
  desk.signal.addEventListener('abort', dismiss);
}
