/** What `mode="analysis"` adds to a bare element. It is fetched only then. */

import { inkOn } from '../../board/colour.js';
import { h } from '../../ui/dom.js';
import { watchVisibility } from '../../ui/visibility.js';
import { adoptStyles } from '../../ui/styles.js';
import { LIVE_ANALYSIS_STYLES, LiveAnalysis } from '../../views/advice/live-analysis.js';

const STYLES = new URL('./advice.css', import.meta.url);

/**
 * Puts the bar and the lines under a board. The engine thinks only while the board can be seen.
 * @type {import('./extras.js').Extra}
 */
export default async function advise(
  { element: host, root, controller, board, words, notices, theme, onFault },
  signal,
) {
  await Promise.all([words.need('advice'), adoptStyles(root, LIVE_ANALYSIS_STYLES, STYLES)]);
  signal.throwIfAborted();

  /** @param {import('../../board/types.js').Overlay} overlay */
  const draw = (overlay) => {
    board.overlay = overlay;
    if (overlay.labels?.length) notices.clear('engine');
  };
  const live = new LiveAnalysis(controller, { draw, onFault });
  const element = h('div', { class: 'advice plaque' }, live.bar, live.note, live.list);
  board.element.after(element);
  const inks = () => board.paints.map(inkOn);
  const refresh = () => live.show({ t: words.t, theme: theme(), inks, wanted: isVisible() });
  const isVisible = watchVisibility(host, refresh, signal);
  signal.addEventListener('abort', () => {
    live.dispose();
    element.remove();
    board.overlay = {};
  });
  return refresh;
}
