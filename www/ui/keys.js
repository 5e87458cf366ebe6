/** @param {Event} event Whether a key or a paste is the page's, and not a dialog's, a field's or the board's. */
export const isForPage = ({ target, defaultPrevented }) =>
  !defaultPrevented &&
  !document.querySelector('dialog[open]') &&
  !(target instanceof Element && target.closest('input, textarea, select'));
