/** What `mode="analysis"` adds to a bare element. It is fetched only then. */

import { h } from '../../ui/dom.js';
import { adoptStyles } from '../../ui/styles.js';
import { LIVE_ANALYSIS_STYLES, LiveAnalysis } from './live-analysis.js';

const STYLES = new URL('./under-board.css', import.meta.url);

/**
 * Puts the bar and the lines under a board. The engine thinks only while the board can be seen.
 * @param {import('./loader.js').Advised} advised
 * @param {() => string} theme
 * @param {AbortSignal} signal takes them away
 * @returns {Promise<(() => void) | null>} To be called whenever the game or its look has changed.
 */
export default async function advise({ controller, board, words, onFault }, theme, signal) {
  if (signal.aborted) return null;
  const root = /** @type {ShadowRoot} */ (board.element.getRootNode());
  await Promise.all([words.need('advice'), adoptStyles(root, LIVE_ANALYSIS_STYLES, STYLES)]);
  if (signal.aborted) return null;

  const live = new LiveAnalysis(controller, { draw: (overlay) => (board.overlay = overlay), onFault });
  const element = h('div', { class: 'advice' }, live.bar, live.note, live.list);
  board.element.after(element);
  let inView = false;
  const refresh = () => live.show({ t: words.t, theme: theme(), wanted: inView && !document.hidden });
  const visibility = new IntersectionObserver((entries) => {
    inView = entries[entries.length - 1].isIntersecting;
    refresh();
  });
  visibility.observe(root.host);
  document.addEventListener('visibilitychange', refresh, { signal });
  signal.addEventListener('abort', () => {
    visibility.disconnect();
    live.dispose();
    element.remove();
    board.overlay = {};
  });
  refresh();
  return refresh;
}
