/** What the lesson and the puzzles have in common: a board with a task, a remark on it, and a way onward. */

import { button, setButtonText } from '../ui/controls.js';
import { h, icon, setText } from '../ui/dom.js';
import { analysisOfBoard, PLAY, titledPanel } from './screen.js';
import { shareableOf } from '../exchange/shareable.js';
import { AppBoard } from './app-board.js';

/** @import { Shareable } from '../exchange/shareable.js' */
/** @typedef {'task' | 'good' | 'bad'} Tone */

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
 * A appBoard whose remarks, not a banner over the board, say who has won, and a panel for it.
 * @param {import('./screen.js').CommonTools} tools
 * @param {import('./screen.js').Visit} visit
 * @param {{ words: string[], styles: import('../ui/styles.js').Styles[] }} needs
 */
export async function openExercise(tools, { address: { name }, signal }, { words, styles }) {
  const { page, navigation } = tools;
  const [appBoard] = await Promise.all([
    AppBoard.open(page, signal),
    page.prepare({ words, styles: [STYLES, ...styles] }),
  ]);
  const panel = titledPanel(page, { title: () => page.t(name), leave: () => navigation.go(PLAY), signal });
  appBoard.hideResult();
  panel.body.classList.add('exercise');
  return {
    appBoard,
    panel: panel.body,
    signal,
    /**
     * Moves the focus between the board and the panel, but never takes it from elsewhere, such as a dialog.
     * @param {HTMLElement} target
     */
    passFocus(target) {
      const holder = document.activeElement;
      const ours = holder === appBoard.element || holder === document.body || panel.element.contains(holder);
      if (ours) target.focus({ preventScroll: true });
    },
    /** @type {(own: { start: () => void } & Pick<Shareable, 'address' | 'puzzle'>) => import('./screen.js').Screen} */
    screenFor: (own) => ({
      board: appBoard.element,
      panel: panel.element,
      isJunior: () => appBoard.junior,
      start() {
        panel.heading.focus();
        own.start();
      },
      shareable: () => ({ ...shareableOf(tools, appBoard), address: own.address, puzzle: own.puzzle }),
      analysis: () => analysisOfBoard(appBoard),
      hasMoves: () => appBoard.controller.status.ply > 0,
    }),
  };
}

/** The task, or the verdict on a move. Screen readers hear it change. */
export function remark() {
  const sign = icon('');
  const [headline, detail] = [h('strong'), h('span')];
  const text = h('p', {}, headline, ' ', detail);
  const element = h('div', { class: 'remark', role: 'status' }, sign, text);
  // Words that arrive together with a live region are not read out, so the first ones are put in again.
  setTimeout(() => element.append(text), ANNOUNCE_AFTER);
  return {
    element,
    /** @type {(tone: Tone, headline: string, detail: string) => void} */
    say(tone, headlineText, detailText) {
      element.dataset.tone = tone;
      sign.firstElementChild?.setAttribute('d', SIGNS[tone]);
      setText(headline, headlineText);
      setText(detail, detailText);
    },
  };
}

/** A button whose words and action change, and which so keeps the focus. */
export function changingButton() {
  let action = () => {};
  const element = button('', () => action());
  return {
    element,
    /** @type {(label: string, run: () => void, kind?: 'plain' | 'primary' | 'quiet') => void} */
    offer(label, run, kind = 'plain') {
      action = run;
      element.className = `button ${kind}`;
      setButtonText(element, label);
    },
  };
}
