/** Keys that work anywhere on the page, unless a dialog, a field or the board has a use for them. */

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1, Home: -Infinity, End: Infinity };

/** @param {Event} event */
export const isForPage = ({ target, defaultPrevented }) =>
  !defaultPrevented &&
  !document.querySelector('dialog[open]') &&
  !(target instanceof Element && target.closest('input, textarea, select'));

/** @param {import('./app.js').App} app */
export function listenForShortcuts(app) {
  const { controller } = app;
  addEventListener('keydown', (event) => {
    if (app.activity || event.altKey || !isForPage(event)) return;
    const action = event.ctrlKey || event.metaKey ? editing(event) : stepping(event);
    if (!action) return;
    event.preventDefault();
    action();
  });

  /** @param {KeyboardEvent} event */
  function editing({ key, shiftKey }) {
    const letter = key.toLowerCase();
    if (letter === 'y' || (letter === 'z' && shiftKey)) return () => controller.redo();
    return letter === 'z' ? () => controller.undo() : null;
  }

  /** @param {KeyboardEvent} event */
  function stepping({ key, target }) {
    const { view, status, result } = controller;
    // Someone who plays by arrows may press one just before the computer has moved.
    const aiming = target === app.element && key.startsWith('Arrow') && !result && view.node === status.node;
    return STEPS[key] && !aiming ? () => controller.goTo(view.ply + STEPS[key]) : null;
  }
}
