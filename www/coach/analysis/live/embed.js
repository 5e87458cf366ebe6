/** What `mode="analysis"` adds to a bare element. It is fetched only then. */

import { h, sharedSheet } from '../../../board/dom.js';
import { LiveAnalysis } from './live.js';
import { liveSheet } from './styles.js';
import { liveWords } from './words/index.js';

/** @import { Translate } from '../../../i18n/translate.js' */

const embedSheet = sharedSheet(`
  .advice { flex: none; align-self: center; display: grid; gap: 2px; width: min(560px, 100% - 12px);
    margin-bottom: 6px; padding: 6px 6px 2px; border-radius: 18px; background: #33200f; color: #fdf1dc;
    font-size: 13px; box-shadow: inset 0 1px #fff2, 0 0 0 1px #fff1, 0 2px 5px #0004; container-type: inline-size }
  .board:has(+ .advice)::before { max-height: max(300px, 100svh - 144px) }
  .advice .best-lines { grid-auto-flow: column }
  .advice span:not(.chance-bar *), .no-chance { color: #cdb99c }
  .advice .no-chance { padding: 0 6px; text-align: center }
  .advice :focus-visible { outline: 2px solid #8ec5ff }
  @container (max-width: 420px) { .best-lines span { display: none } .best-lines button { justify-content: center } }
`);

/**
 * Puts the bar and the lines under a board. The engine thinks only while the board can be seen.
 * @param {import('../../../game/controller.js').Controller} controller
 * @param {import('../../../board/board.js').Board} board
 * @param {(error: unknown) => void} onFault
 */
export function advise(controller, board, onFault) {
  const live = new LiveAnalysis(controller, { draw: (overlay) => (board.overlay = overlay), onFault });
  const element = h('div', { class: 'advice' }, live.bar, live.note, live.list);
  const root = /** @type {ShadowRoot} */ (board.element.getRootNode());
  root.adoptedStyleSheets = [...new Set([...root.adoptedStyleSheets, liveSheet(), embedSheet()])];
  board.element.after(element);

  /** @type {{ t: Translate, theme: string } | null} */
  let look = null;
  let words = liveWords.english;
  let inView = false;
  const render = () => {
    if (!look) return;
    const { t: shared, theme } = look;
    /** @type {(key: string, values?: object) => string} */
    const t = (key, values) => (words.has(key) ? words : shared)(key, values);
    live.show({ t: Object.assign(t, words), theme, wanted: inView && !document.hidden });
  };
  const sight = new IntersectionObserver((entries) => {
    inView = entries[entries.length - 1].isIntersecting;
    render();
  });
  sight.observe(root.host);
  document.addEventListener('visibilitychange', render);

  return {
    /** @type {(t: Translate, theme: string) => Promise<void>} */
    async show(t, theme) {
      const newLanguage = t.language !== look?.t.language;
      look = { t, theme };
      render();
      if (!newLanguage) return;
      const loaded = await liveWords.load(t.language);
      if (t.language === look?.t.language) words = loaded;
      render();
    },
    remove() {
      look = null;
      sight.disconnect();
      document.removeEventListener('visibilitychange', render);
      live.dispose();
      element.remove();
      board.overlay = {};
    },
  };
}
