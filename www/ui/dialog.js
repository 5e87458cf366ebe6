/** A modal dialog: a card on a large screen, a sheet on a phone. */

import { h } from './dom.js';
import { iconButton } from './controls.js';
import { ICONS } from './icons.js';
import { raiseToasts } from './toast.js';

/**
 * @typedef {object} Dialog
 * @property {HTMLElement} heading
 * @property {HTMLElement} body scrolls if it must
 * @property {HTMLElement} footer for the main buttons, always in view
 * @property {AbortSignal} signal aborted when the dialog closes
 * @property {() => void} close
 */

/** @type {Dialog | null} */
let current = null;

export const closeDialog = () => current?.close();

/**
 * Opens a dialog in the place of any other.
 * @param {{ title: string, closeLabel: string, kind?: string }} options
 * @returns {Dialog}
 */
export function openDialog({ title, closeLabel, kind = '' }) {
  closeDialog();
  const closing = new AbortController();
  const heading = h('h2', { id: 'dialog-title' }, title);
  const body = h('div', { class: 'dialog-body' });
  const footer = h('div', { class: 'dialog-footer' });
  const head = h('div', { class: 'dialog-head' }, heading, iconButton(ICONS.close, closeLabel, close));
  const element = h('dialog', { class: kind, 'aria-labelledby': heading.id }, head, body, footer);

  function close() {
    if (closing.signal.aborted) return;
    current = null;
    element.close();
    raiseToasts();
    element.remove();
    closing.abort();
  }

  // Only a press that also began on the backdrop closes: a selection of text may well end there.
  let pressedOutside = false;
  element.addEventListener('pointerdown', ({ target }) => (pressedOutside = target === element));
  element.addEventListener('click', ({ target }) => target === element && pressedOutside && close());
  element.addEventListener('cancel', ({ target }) => target === element && close());
  element.addEventListener('close', close);
  document.body.append(element);
  element.showModal();
  raiseToasts();
  return (current = { heading, body, footer, signal: closing.signal, close });
}
