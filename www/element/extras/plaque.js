import { create, mount } from '../../ui/view.js';

/**
 * A dark panel that an extra puts beside the board, until the signal is aborted.
 * @param {import('../embed.js').Embed} embed
 * @param {string} kind a class for the style sheets
 * @param {AbortSignal} signal
 * @param {() => import('../../ui/view.js').View} view
 */
export function plaque(embed, kind, signal, view) {
  const panel = create('div', { class: `${kind} plaque` });
  /** @param {() => unknown} listener */
  function run(listener) {
    try {
      listener();
    } catch (error) {
      embed.report(error);
    }
    redraw();
  }
  const redraw = mount(panel, view, { run, signal });
  signal.addEventListener('abort', () => panel.remove());
  return { panel, redraw };
}
