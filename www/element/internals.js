/** The app's private way in to an element, so that its needs add no public names. */

/**
 * @typedef {object} Internals
 * @property {import('../game/controller.js').Controller} controller the same one for the element's life
 * @property {import('../board/board.js').Board} board
 * @property {() => void} hideControls for a page that has its own
 * @property {() => void} hideResult for a page that shows results itself
 * @property {(amend: import('./host.js').Host['amendScene']) => void} amendScene for a page's own names
 */

/** @type {WeakMap<Element, Internals>} */
export const internals = new WeakMap();

/**
 * What the app does with an element that has loaded, before its `ready` resolves.
 * @type {WeakMap<Element, () => Promise<void>>}
 */
export const preparations = new WeakMap();

/**
 * @param {Element} element a `<quoridor-game>` that has loaded
 * @returns {Internals}
 */
export function internalsOf(element) {
  const found = internals.get(element);
  if (!found) throw new Error('The element is not ready.');
  return found;
}
