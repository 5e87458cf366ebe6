/** Shows in a replay what its author has drawn on each position. */

import { create } from '../../ui/view.js';
import { setText } from '../../ui/dom.js';
import { drawnOn, drawnWords } from '../../views/drawings.js';

/** @type {import('./extras.js').Extra} */
export default async function addDrawings({ controller, board, bar, parts: { words } }, signal) {
  await words.need('embed');
  signal.throwIfAborted();

  const told = create('div', { class: 'unseen', 'aria-live': 'polite' });
  bar.after(told);
  signal.addEventListener('abort', () => {
    told.remove();
    board.overlay = {};
  });
  return () => {
    board.overlay = drawnOn(controller);
    setText(told, drawnWords(words.t, controller.study.tree.get(controller.view.node)?.drawn));
  };
}
