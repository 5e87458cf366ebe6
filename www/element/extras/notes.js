/** The game in words, beside or under a bare board: who played, who won, and the moves with their notes. */

import { resultWords } from '../../board/hud/narrator.js';
import { namesOf, PERSON } from '../../game/seats.js';
import { adoptStyles } from '../../ui/styles.js';
import { h } from '../../ui/view.js';
import { MOVE_TREE_STYLES, moveTree } from '../../views/move-tree.js';
import { BRANCH_KEYS, nodeOf, otherBranch } from '../../game/tree-paths.js';
import { plaque } from './plaque.js';

const STYLES = new URL('./notes.css', import.meta.url);
/** In a narrower element the notes go under the board. */
const WIDE = 660;

/** @type {import('./extras.js').Extra} */
export default async function addNotes(embed, signal) {
  const { element, controller, bar } = embed;
  const { root, words } = embed.parts;
  await Promise.all([words.need('analysis', 'embed'), adoptStyles(root, MOVE_TREE_STYLES, STYLES)]);
  signal.throwIfAborted();

  const { study } = controller;
  const game = /** @type {HTMLElement} */ (bar.parentElement);
  /** Nothing is said of the position at which it opens. @type {number | null} */
  let first = controller.view.node;
  const { panel, redraw } = plaque(embed, 'notes', signal, () => {
    const { t } = words;
    const { view, mode, result } = controller;
    const seats = controller.seats.map((seat) => (mode === 'play' ? seat : PERSON));
    const names = namesOf(t, { seats, names: controller.names });
    const outcome = result && resultWords(t, result, names).filter(Boolean).join(' · ');
    if (view.node !== first) first = null;
    return [
      (embed.mode !== 'study' || controller.names.some(Boolean)) &&
        h('div', { class: 'heading' }, h('strong', {}, names.join(' – ')), h('span', {}, outcome)),
      moveTree(t, controller, { label: t('notes.moves') }),
      h('div', { class: 'unseen', 'aria-live': 'polite' }, first === null && noteWords(t, study.tree, view.node)),
    ];
  });

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { node } = controller.view;
    const other = BRANCH_KEYS[event.key] ? otherBranch(study.tree, node, BRANCH_KEYS[event.key]) : node;
    // Where there is no variation, the keys go on scrolling the page.
    if (other === node || event.defaultPrevented) return;
    event.preventDefault();
    study.select(other);
  }

  const arrange = () => game.classList.toggle('beside', !panel.hidden && game.offsetWidth >= WIDE);
  // A frame later, since moving the panel resizes what is being observed.
  const resizes = new ResizeObserver(() => requestAnimationFrame(() => signal.aborted || arrange()));
  resizes.observe(element);
  game.append(panel);
  arrange();
  game.addEventListener('keydown', onKey, { signal });
  signal.addEventListener('abort', () => {
    resizes.disconnect();
    game.classList.remove('beside');
  });

  return () => {
    const { tree } = study;
    const isEmpty = controller.mode === 'replay' && tree.size === 1 && !nodeOf(tree, 0).comment;
    if (panel.hidden !== isEmpty) {
      panel.hidden = isEmpty;
      arrange();
    }
    redraw();
  };
}

/**
 * What a screen reader hears after the board has told of the move itself.
 * @type {(t: import('../../i18n/translate.js').Translate, tree: import('../../game/tree-paths.js').Tree, id: number) =>
 *   string}
 */
function noteWords(t, tree, id) {
  const { parent, preface, mark, comment } = nodeOf(tree, id);
  const branches = parent === null ? [] : nodeOf(tree, parent).children;
  const others = branches.filter((other) => other !== id).map((other) => nodeOf(tree, other).move);
  const instead = others.length > 0 && t('notes.instead', { moves: others.join(', ') });
  return [preface, mark && `${t(`mark.${mark}`)}.`, comment, instead].filter(Boolean).join(' ');
}
