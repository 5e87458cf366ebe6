/** What `mode="analysis"` adds to a bare element. It is fetched only then. */

import { inkOn } from '../../board/colour.js';
import { adoptStyles } from '../../ui/styles.js';
import { watchVisibility } from '../../ui/visibility.js';
import { LIVE_ANALYSIS_STYLES, LiveAnalysis } from '../../views/advice/live-analysis.js';
import { drawnOn } from '../../views/drawings.js';
import { together } from '../../views/marks.js';
import { plaque } from './plaque.js';

const STYLES = new URL('./advice.css', import.meta.url);

/**
 * Puts the bar and the lines under a board. The engine thinks only while the board can be seen.
 * @type {import('./extras.js').Extra}
 */
export default async function advise(embed, signal) {
  const { element, controller, board } = embed;
  const { root, words, notices } = embed.parts;
  await Promise.all([words.need('advice'), adoptStyles(root, LIVE_ANALYSIS_STYLES, STYLES)]);
  signal.throwIfAborted();

  const live = new LiveAnalysis(controller, { changed: () => redraw(), onFault: (error) => embed.report(error) });
  const isVisible = watchVisibility(element, () => redraw(), signal);
  const { panel, redraw } = plaque(embed, 'advice', signal, () => {
    const look = { t: words.t, theme: embed.theme, inks: board.paints.map(inkOn) };
    live.follow(isVisible());
    board.overlay = together(live.overlay(words.t), drawnOn(controller));
    if (live.search.lines.length > 0) notices.clear('engine');
    return [live.bar(look), live.lines(look)];
  });
  board.element.after(panel);
  signal.addEventListener('abort', () => {
    live.search.dispose();
    board.overlay = {};
  });
  return redraw;
}
