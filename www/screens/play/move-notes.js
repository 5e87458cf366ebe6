/** The comment on the move shown, and the other moves that the record has in its place. */

import { h } from '../../ui/dom.js';
import { button } from '../../ui/controls.js';

/** @type {(page: import('../../page/page.js').Page, appBoard: import('../../page/app-board.js').AppBoard) => HTMLElement} */
export function moveNotes(page, appBoard) {
  const element = h('div', { class: 'move-notes', tabindex: '0', role: 'group' });
  appBoard.watch(() => {
    const { study, view, status } = appBoard.controller;
    const { tree } = study;
    const node = tree.get(view.node);
    const comment = [node?.preface, node?.comment].filter(Boolean).join(' ');
    // In the midst of play they are only moves that were taken back.
    const playing = view.node === status.node && !status.result;
    const others = (tree.get(node?.parent ?? -1)?.children ?? []).filter((id) => id !== view.node && !playing);
    const focused = element.contains(document.activeElement);
    const buttons = others.map((id) => button(String(tree.get(id)?.move), () => study.select(id), { kind: 'quiet' }));
    element.replaceChildren();
    if (comment) element.append(h('p', {}, comment));
    if (others.length > 0) element.append(h('p', { class: 'hint' }, page.t('moves.instead'), ...buttons));
    element.hidden = !element.firstChild;
    element.setAttribute('aria-label', page.t('moves.notes'));
    if (focused) (element.hidden ? appBoard.element : element).focus();
  });
  return element;
}
