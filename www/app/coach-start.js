/** The little of the coach that is there from the start: the offer of a lesson, and the switch for help in a game. */

import { h, setLabel, setText } from '../board/dom.js';
import { onDemand } from './on-demand.js';
import { button, iconButton } from './ui/controls.js';
import { ICONS } from './ui/icons.js';

/** @import { App } from './app.js' */

export const LESSON_PROGRESS = { offered: false, passed: /** @type {string[]} */ ([]) };

export const showLesson = onDemand(() => import('../coach/lesson/lesson.js'));
export const showPuzzles = onDemand(() => import('../coach/puzzles/puzzles.js'));
const showGameHelp = onDemand(() => import('../coach/help/game-help.js'));

/**
 * Offers the lesson where the moves will be listed, until the visitor moves or answers.
 * @param {App} app
 */
export function offerLesson(app) {
  const stored = app.stored('lesson', LESSON_PROGRESS);
  if (stored.read().offered || app.controller.history.length > 0) return;
  const offering = new AbortController();
  const withdraw = () => {
    if (offer.contains(document.activeElement)) app.element.focus();
    offer.remove();
    offering.abort();
    stored.update({ offered: true });
  };
  const question = h('p');
  const accept = button('', () => app.run(showLesson), { icon: ICONS.lesson, kind: 'quiet' });
  const decline = iconButton(ICONS.close, '', withdraw);
  const offer = h('div', { class: 'lesson-offer' }, question, accept, decline);
  app.extras.append(offer);
  app.watch(() => {
    if (app.activity || app.controller.history.length > 0) withdraw();
    setText(question, app.t('lesson.offer'));
    setText(/** @type {HTMLElement} */ (accept.lastChild), app.t('lesson.accept'));
    setLabel(decline, app.t('lesson.decline'));
  }, offering.signal);
}

/** @param {App} app */
export function followHelpSwitch(app) {
  /** @type {AbortController | null} */
  let helping = null;
  app.watch(() => {
    if (app.preferences.values.gameHelp === (helping !== null)) return;
    helping?.abort();
    helping = helping ? null : new AbortController();
    const signal = helping?.signal;
    if (signal) app.run(() => showGameHelp(app, signal));
  });
}
