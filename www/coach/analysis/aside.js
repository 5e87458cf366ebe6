/** Covers the analysis with a board and a panel for trying things out, so that nothing tried enters the record. */

import { Board } from '../../board/board.js';
import { h } from '../../board/dom.js';
import { boardSheet } from '../../board/hud/styles.js';

/**
 * @param {import('./desk.js').Desk} desk
 * @param {string} title the key of its words
 * @param {ConstructorParameters<typeof Board>[0]} [options]
 */
export function openAside(desk, title, options) {
  const { app, activity } = desk;
  const closing = new AbortController();
  const { signal } = closing;
  const opener = document.activeElement;
  const covered = /** @type {HTMLElement} */ (activity.panel.firstElementChild);
  const panel = h('div', { class: 'desk-aside', tabindex: '-1' });

  const board = new Board(options);
  const stage = h('div', { class: 'aside-board' });
  const root = stage.attachShadow({ mode: 'open', delegatesFocus: true });
  root.adoptedStyleSheets = [boardSheet()];
  board.element.style.height = '100%';
  root.append(board.element);
  app.stage.prepend(stage);
  board.resume();
  activity.panel.append(panel);

  /** @param {boolean} open */
  function cover(open) {
    covered.hidden = activity.element.hidden = open;
    desk.aside = open ? title : null;
    app.refresh();
  }
  cover(true);
  panel.focus();
  desk.watch(() => {
    board.muted = activity.board.muted;
    board.show({ t: app.t, theme: desk.theme });
  }, signal);

  desk.signal.addEventListener('abort', () => closing.abort(), { signal });
  signal.addEventListener('abort', () => {
    board.dispose();
    stage.remove();
    panel.remove();
    if (desk.signal.aborted) return;
    cover(false);
    (opener instanceof HTMLElement && opener.offsetParent ? opener : activity.element).focus();
  });
  return { board, stage, panel, signal, close: () => closing.abort() };
}
