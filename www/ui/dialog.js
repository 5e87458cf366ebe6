/** A modal dialog: a card on a large screen, a sheet on a phone. */

import { iconButton, onEnter } from './controls.js';
import { ICONS } from './icons.js';
import { raiseToasts } from './toast.js';
import { create, h, mount } from './view.js';

/** @import { View } from './view.js' */

/**
 * @typedef {object} DialogView
 * @property {string} title
 * @property {View} body Scrolls if it must.
 * @property {View} [footer] The main buttons, always in view.
 * @property {boolean} [isLong] Whether the body takes the focus, so that the keyboard can scroll it.
 * @property {() => unknown} [submit] What Enter in a field does.
 */

/** @type {(() => void) | null} */
let closeCurrent = null;

export const closeDialog = () => closeCurrent?.();

/**
 * Opens a dialog in the place of any other. Its signal is aborted when it closes.
 * @param {string} kind a class for the style sheets
 * @param {() => DialogView & { closeLabel: string }} view
 * @param {(listener: () => unknown) => unknown} run calls each listener
 */
export function openDialog(kind, view, run) {
  closeDialog();
  const closing = new AbortController();
  const { signal } = closing;
  const element = create('dialog', { class: kind, 'aria-labelledby': 'dialog-title' });

  function close() {
    if (signal.aborted) return;
    closeCurrent = null;
    element.close();
    raiseToasts();
    element.remove();
    closing.abort();
  }

  function parts() {
    const { title, closeLabel, body, footer, isLong, submit } = view();
    return [
      h('div', { class: 'dialog-head' },
        h('h2', { id: 'dialog-title' }, title),
        iconButton(ICONS.close, closeLabel, close),
      ),
      h('div', { class: 'dialog-body', tabindex: isLong && 0, focus: isLong, onkeydown: submit && onEnter(submit) },
        body,
      ),
      h('div', { class: 'dialog-footer' }, footer),
    ];
  }

  // Only a press that also began on the backdrop closes: a selection of text may well end there.
  let pressedOutside = false;
  element.addEventListener('pointerdown', ({ target }) => (pressedOutside = target === element));
  element.addEventListener('click', ({ target }) => target === element && pressedOutside && close());
  element.addEventListener('cancel', ({ target }) => target === element && close());
  element.addEventListener('close', close);
  document.body.append(element);
  element.showModal();
  closeCurrent = close;
  const heir = () => element.querySelector('button') ?? undefined;
  const redraw = mount(element, parts, { run, heir, signal });
  if (!element.querySelector(':focus')) heir()?.focus();
  raiseToasts();
  return { redraw, signal };
}
