/** Keys that work anywhere on the page, unless a dialog, a field or the board has a use for them. */

import { stepFor } from '../../views/steps.js';
import { isForPage } from '../../ui/keys.js';
import { mayUndo } from './by-links.js';

/**
 * @param {import('./play.js').Play} play
 * @param {AbortSignal} signal
 */
export function listenForKeys(play, signal) {
  const { appBoard } = play;
  const { controller } = appBoard;
  addEventListener('keydown', (event) => {
    if (event.altKey || !isForPage(event)) return;
    const action = event.ctrlKey || event.metaKey ? editing(event) : stepFor(appBoard, event);
    if (!action) return;
    event.preventDefault();
    action();
  }, { signal });

  /** @param {KeyboardEvent} event */
  function editing({ key, shiftKey }) {
    const letter = key.toLowerCase();
    if (letter === 'y' || (letter === 'z' && shiftKey)) return () => controller.redo();
    return letter === 'z' && mayUndo(play) ? () => controller.undo() : null;
  }
}
