/** @type {Record<string, number>} How far each key steps through a game. */
export const STEP_KEYS = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1, Home: -Infinity, End: Infinity };

/** @param {Event} event Whether a key or a paste is the page's, and not a dialog's, a field's or the board's. */
export const isForPage = ({ target, defaultPrevented }) =>
  !defaultPrevented &&
  !document.querySelector('dialog[open]') &&
  !(target instanceof Element && target.closest('input, textarea, select'));
