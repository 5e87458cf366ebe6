/** What the lesson, the puzzles and studies have in common: a board with a task, a remark on it, and a way onward. */

import { Controller } from '../game/controller.js';
import { h, icon } from '../ui/view.js';
import { AppBoard } from './app-board.js';
import { titledPanel } from './screen.js';

/** @import { View } from '../ui/view.js' */
/** @typedef {[tone: 'task' | 'good' | 'bad', headline: string, detail: string]} Remark */

const SIGNS = {
  task: 'M12 3a9 9 0 1 0 .01 0M12 8a4 4 0 1 0 .01 0',
  good: 'm5 13 4.5 4.5L19 7',
  bad: 'm7 7 10 10M17 7 7 17',
};

export const TICK = SIGNS.good;
const ANNOUNCE_AFTER = 200;

const STYLES = new URL('./exercise.css', import.meta.url);

/** @typedef {Awaited<ReturnType<typeof openExercise>>} Exercise */

/**
 * A board of its own, and a titled panel for it.
 * @param {import('./screen.js').CommonTools} tools
 * @param {import('./screen.js').Visit} visit
 * @param {{ words: string[], styles: import('../ui/styles.js').Styles[] }} needs
 */
export async function openExercise(tools, { address: { name }, signal }, { words, styles }) {
  const { page, wasm, navigation } = tools;
  const [appBoard] = await Promise.all([
    AppBoard.open(page, new Controller(wasm), signal),
    page.prepare({ words, styles: [STYLES, ...styles] }),
  ]);
  const toItsPlace = () => navigation.go({ name: name === 'lesson' ? 'learn' : 'themes' });
  return {
    appBoard,
    signal,
    /**
     * Moves the focus to the board or to the main button, but never takes it from elsewhere, such as a dialog.
     * @param {'board' | 'button'} target
     */
    async passFocus(target) {
      await page.redraw();
      const holder = document.activeElement;
      const ours = holder === appBoard.element || holder === document.body || holder?.closest('.side');
      const heir = target === 'board' ? appBoard.element : document.querySelector('.exercise .primary');
      if (ours && heir instanceof HTMLElement) heir.focus({ preventScroll: true });
    },
    /**
     * @param {{ start: () => void, panel: () => View, title?: () => string, leave?: () => unknown }} own
     * @returns {import('./screen.js').Screen}
     */
    screenFor: (own) => ({
      board: appBoard.element,
      panel() {
        const look = { title: own.title?.() ?? page.t(name), kind: 'exercise', leave: own.leave ?? toItsPlace };
        return titledPanel(page.t, look, own.panel());
      },
      isJunior: () => appBoard.junior,
      start: () => own.start(),
    }),
  };
}

/** @param {Remark} said The task, or the verdict on a move. Screen readers hear it change. */
export function remark([tone, headline, detail]) {
  // Words that arrive together with a live region are not read out, so the first ones are put in again.
  const made = (/** @type {Element} */ text) => setTimeout(() => text.parentElement?.append(text), ANNOUNCE_AFTER);
  const words = h('p', { made }, h('strong', {}, headline), ' ', h('span', {}, detail));
  return h('div', { class: 'remark', role: 'status', 'data-tone': tone }, icon(SIGNS[tone]), words);
}
