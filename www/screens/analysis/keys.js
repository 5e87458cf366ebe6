/** The keys of the analysis board. */

import { isForPage } from '../../ui/keys.js';
import { STEP_KEYS } from '../../ui/step-keys.js';
import { deleteMove } from './notes.js';
import { BRANCH_KEYS, otherBranch } from '../../game/tree-paths.js';

/** @import { Analysis } from './session.js' */

/** @param {Analysis} analysis */
export function listenForKeys(analysis) {
  const { controller, appBoard, signal } = analysis;
  // The board aims with the arrows, but someone who has just moved with the mouse means to step through the game.
  let usesPointer = false;
  addEventListener('pointerdown', () => (usesPointer = true), { signal, capture: true });

  /** @param {KeyboardEvent} event */
  function actionFor({ key, ctrlKey, metaKey, target }) {
    if (ctrlKey || metaKey) return key.toLowerCase() === 'z' ? analysis.undoDeletion : null;
    if (target === appBoard.element && !(usesPointer && STEP_KEYS[key])) return null;
    if (STEP_KEYS[key]) return () => controller.goTo(controller.view.ply + STEP_KEYS[key]);
    if (BRANCH_KEYS[key] && analysis.tab !== 'review')
      return () => controller.study.select(otherBranch(analysis.tree, analysis.node.id, BRANCH_KEYS[key]));
    return key === 'Delete' ? () => deleteMove(analysis) : null;
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const action = !appBoard.element.hidden && !event.altKey && isForPage(event) && actionFor(event);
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
