/** The comment on the move shown, and the other moves that the record has in its place. */

import { button, hint } from '../../ui/controls.js';
import { h } from '../../ui/view.js';

/**
 * @param {import('../../i18n/translate.js').Translate} t
 * @param {import('../../game/controller.js').Controller} controller
 */
export function moveNotes(t, { study, view, status }) {
  const { tree } = study;
  const node = tree.get(view.node);
  const comment = [node?.preface, node?.comment].filter(Boolean).join(' ');
  // In the midst of play they are only moves that were taken back.
  const playing = view.node === status.node && !status.result;
  const others = (tree.get(node?.parent ?? -1)?.children ?? []).filter((id) => id !== view.node && !playing);
  const buttons = others.map((id) => button(tree.get(id)?.move, () => study.select(id), { kind: 'quiet' }));
  const notes = [comment && h('p', {}, comment), others.length > 0 && hint([t('moves.instead'), buttons])];
  return (
    notes.some(Boolean) &&
    h('div', { class: 'move-notes', tabindex: 0, role: 'group', 'aria-label': t('moves.notes') }, notes)
  );
}
