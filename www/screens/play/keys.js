/** Keys that work anywhere on the page, unless a dialog, a field or the board has a use for them. */

import { STEP_KEYS } from '../../parts/steps.js';
import { isForPage } from '../../ui/keys.js';

/**
 * @param {import('../../parts/table.js').Table} table
 * @param {AbortSignal} signal
 */
export function listenForKeys({ controller, element }, signal) {
  addEventListener('keydown', (event) => {
    if (event.altKey || !isForPage(event)) return;
    const action = event.ctrlKey || event.metaKey ? editing(event) : stepping(event);
    if (!action) return;
    event.preventDefault();
    action();
  }, { signal });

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
    const aiming = target === element && key.startsWith('Arrow') && !result && view.node === status.node;
    return STEP_KEYS[key] && !aiming ? () => controller.goTo(view.ply + STEP_KEYS[key]) : null;
  }
}
