/** Keys that work anywhere on a game's screen, unless a dialog, a field or the board has a use for them. */

import { isForPage } from '../../ui/keys.js';
import { STEP_KEYS } from '../../ui/step-keys.js';

/**
 * @param {import('../../page/app-board.js').AppBoard} appBoard
 * @param {AbortSignal} signal
 */
export function listenForKeys({ controller, element }, signal) {
  /** @param {KeyboardEvent} event */
  function editing({ key, shiftKey }) {
    const letter = key.toLowerCase();
    if (letter === 'y' || (letter === 'z' && shiftKey)) return () => controller.redo();
    return letter === 'z' && controller.canUndo && (() => controller.undo());
  }

  /** @param {KeyboardEvent} event */
  function stepping({ key, target }) {
    // Someone who plays by arrows may press one just before the other side has moved.
    const aiming = target === element && key.startsWith('Arrow') && !controller.result && !controller.lookingBack;
    return !aiming && key in STEP_KEYS && (() => controller.goTo(controller.view.ply + STEP_KEYS[key]));
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const action = !event.altKey && isForPage(event) && (event.ctrlKey || event.metaKey ? editing : stepping)(event);
    if (!action) return;
    event.preventDefault();
    action();
  }
  addEventListener('keydown', onKey, { signal });
}
