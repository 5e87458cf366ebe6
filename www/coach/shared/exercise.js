/** What the lesson and the puzzles have in common: a board with a task, a remark on it, and a way onward. */

import { button } from '../../app/ui/controls.js';
import { h, icon, setText, sharedSheet } from '../../board/dom.js';
import { adopt } from './part.js';

/** @typedef {'task' | 'good' | 'bad'} Tone */

const SIGNS = {
  task: 'M12 3a9 9 0 1 0 .01 0M12 8a4 4 0 1 0 .01 0',
  good: 'm5 13 4.5 4.5L19 7',
  bad: 'm7 7 10 10M17 7 7 17',
};

export const TICK = SIGNS.good;
const ANNOUNCE_AFTER = 200;

const sheet = sharedSheet(`
.activity-body.exercise { gap: var(--space-2); padding-bottom: 0; }
.exercise > * { flex: none; }
.remark { --tone: var(--accent); display: grid; grid-template-columns: auto minmax(0, 1fr); gap: var(--space-2);
  align-items: start; padding: var(--space-2); border-radius: var(--radius); font-size: var(--text-s);
  line-height: 1.35; background: color-mix(in srgb, var(--tone) 11%, var(--surface)); }
.remark[data-tone='good'] { --tone: var(--good); }
.remark[data-tone='bad'] { --tone: var(--bad); }
.remark svg { width: 20px; height: 20px; padding: 3px; border-radius: 50%; background: var(--tone);
  fill: none; stroke: var(--on-accent); stroke-width: 2.6; stroke-linecap: round; stroke-linejoin: round; }
.remark strong { color: var(--tone); }
.onward { position: sticky; bottom: 0; display: flex; gap: var(--space-2); margin-top: auto;
  padding: var(--space-1) 0 var(--space-3); background: var(--surface); }
.onward .button:not(.icon) { flex: 1 1 auto; min-width: 0; padding: 0 var(--space-2); }
.onward .button.quiet { flex-grow: 0; margin-left: auto; padding: 0 var(--space-3); }
.exercise .roomy { display: none; }

@media (min-aspect-ratio: 11/10) and (max-height: 559px) {
  .activity-body.exercise { padding: var(--space-2) var(--space-2) 0; }
  .remark { grid-template-columns: minmax(0, 1fr); }
  .remark svg { display: none; }
  .onward { gap: var(--space-1); padding-bottom: var(--space-2); }
}
@media (min-aspect-ratio: 11/10) and (min-height: 560px) {
  .activity-body.exercise { gap: var(--space-3); }
  .remark { display: block; padding: var(--space-3); font-size: var(--text-m); }
  .remark svg { float: left; margin: 1px var(--space-2) 0 0; }
  .remark strong:not(:empty) { display: block; margin-bottom: var(--space-1); }
  .onward { padding-bottom: var(--space-4); }
  .exercise .roomy { display: grid; }
}`);

/**
 * Opens an activity whose remarks, not a banner over the board, say who has won.
 * @param {import('../../app/app.js').App} app
 * @param {() => string} title
 */
export async function startExercise(app, title) {
  adopt(sheet);
  const activity = await app.startActivity({ title });
  activity.hideResult();
  activity.panel.classList.add('exercise');
  return activity;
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
      setText(/** @type {HTMLElement} */ (element.lastChild), label);
    },
  };
}

/**
 * Moves the focus between the board and the panel, but never takes it from elsewhere, such as a dialog.
 * @param {import('../../app/activity.js').Activity} activity
 * @param {HTMLElement} target
 */
export function passFocus({ element, panel }, target) {
  const holder = document.activeElement;
  const ours = holder === element || holder === document.body || panel.parentElement?.contains(holder);
  if (ours) target.focus({ preventScroll: true });
}

/**
 * Gives the eye time to follow a move. Rejects with the signal's reason when aborted.
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 */
export async function beat(milliseconds, signal) {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}
