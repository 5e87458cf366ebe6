/** The keys of the analysis board. */

import { STEP_KEYS } from '../../parts/steps.js';
import { isForPage } from '../../ui/keys.js';
import { deleteMove } from './notes.js';
import { nodeOf } from './tree-paths.js';

/** @import { Analysis } from './session.js' */

/** @type {Record<string, number>} */
const BRANCHES = { ArrowUp: -1, ArrowDown: 1 };

/** @param {Analysis} analysis */
export function listenForKeys(analysis) {
  const { controller, table, signal } = analysis;
  // The board aims with the arrows, but someone who has just moved with the mouse means to step through the game.
  let usesPointer = false;
  addEventListener('pointerdown', () => (usesPointer = true), { signal, capture: true });

  /** @param {KeyboardEvent} event */
  function actionFor({ key, ctrlKey, metaKey, target }) {
    if (ctrlKey || metaKey) return key.toLowerCase() === 'z' ? analysis.undoDeletion : null;
    if (target === table.element && !(usesPointer && STEP_KEYS[key])) return null;
    if (STEP_KEYS[key]) return () => controller.goTo(controller.view.ply + STEP_KEYS[key]);
    if (BRANCHES[key] && analysis.tab !== 'review') return () => switchBranch(analysis, BRANCHES[key]);
    return key === 'Delete' ? () => deleteMove(analysis) : null;
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const action = !analysis.retrying && !event.altKey && isForPage(event) && actionFor(event);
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

/** @type {(analysis: Analysis, step: number) => void} Shows another move in the place of the one shown. */
function switchBranch({ node, tree, controller }, step) {
  if (node.parent === null) return;
  const { children } = nodeOf(tree, node.parent);
  controller.study.select(children[children.indexOf(node.id) + step] ?? node.id);
}
