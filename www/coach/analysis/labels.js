/** Controls whose words follow the language. */

import { button } from '../../app/ui/controls.js';
import { setText } from '../../board/dom.js';

/**
 * @param {import('./desk.js').Desk} desk
 * @param {string} key
 * @param {() => unknown} action A failure is told to the player.
 * @param {Parameters<typeof button>[2] & { signal?: AbortSignal }} [look]
 */
export function deskButton(desk, key, action, look) {
  const element = button('', () => desk.app.run(action), look);
  desk.watch(() => setText(/** @type {HTMLElement} */ (element.lastChild), desk.t(key)), look?.signal);
  return element;
}

/**
 * Hides or shows something. If that takes away the focus, `heir` gets it.
 * @type {(element: HTMLElement, shown: boolean, heir: HTMLElement) => void}
 */
export function setShown(element, shown, heir) {
  if (!shown && element.contains(document.activeElement)) heir.focus({ preventScroll: true });
  element.hidden = !shown;
}

/** Line drawings on a grid of 24. */
export const DRAWINGS = {
  more: 'M5 12h.1M12 12h.1M19 12h.1M5 11.3a.7.7 0 1 0 .01 0m7 0a.7.7 0 1 0 .01 0m7 0a.7.7 0 1 0 .01 0',
  edit: 'm4 20 1-4.5L16 4.5 19.5 8l-11 11zm9.5-13L17 10.5',
  play: 'M7 4.5v15L19 12z',
  promote: 'M12 20V8m-5 5 5-5 5 5M5 4h14',
};
