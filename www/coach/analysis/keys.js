/** The keys of the analysis board. */

import { isForPage } from '../../app/shortcuts.js';
import { deleteMove } from './notes.js';
import { nodeOf } from './records.js';

/** @import { Desk } from './desk.js' */

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1, Home: -Infinity, End: Infinity };
/** @type {Record<string, number>} */
const BRANCHES = { ArrowUp: -1, ArrowDown: 1 };

/** @param {Desk} desk */
export function listenForKeys(desk) {
  const { controller, activity, signal } = desk;
  // The board aims with the arrows, but someone who has just moved with the mouse means to step through the game.
  let usesPointer = false;
  addEventListener('pointerdown', () => (usesPointer = true), { signal, capture: true });

  /** @param {KeyboardEvent} event */
  function actionFor({ key, ctrlKey, metaKey, target }) {
    if (ctrlKey || metaKey) return key.toLowerCase() === 'z' ? desk.undoDeletion : null;
    if (target === activity.element && !(usesPointer && STEPS[key])) return null;
    if (STEPS[key]) return () => controller.goTo(controller.view.ply + STEPS[key]);
    if (BRANCHES[key] && desk.tab !== 'review') return () => switchBranch(desk, BRANCHES[key]);
    return key === 'Delete' ? () => deleteMove(desk) : null;
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const action = !desk.aside && !event.altKey && isForPage(event) && actionFor(event);
    if (action) {
      event.preventDefault();
      event.stopPropagation();
      action();
    } else {
      usesPointer = false;
    }
  }
  addEventListener('keydown', onKey, { signal, capture: true });
}

/** @type {(desk: Desk, step: number) => void} Shows another move in the place of the one shown. */
function switchBranch({ node, tree, controller }, step) {
  if (node.parent === null) return;
  const { children } = nodeOf(tree, node.parent);
  controller.study.select(children[children.indexOf(node.id) + step] ?? node.id);
}
