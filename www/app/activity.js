/**
 * An activity, such as a lesson or an analysis, borrows the board's place and the side panel. It has an
 * element of its own, so nothing that it does can touch the game in play, which waits behind it.
 */

import { h, setLabel, setText } from '../board/dom.js';
import { internalsOf } from '../element/internals.js';
import { iconButton } from './ui/controls.js';
import { ICONS } from './ui/icons.js';

/**
 * @typedef {object} ActivityOptions
 * @property {() => string} title asked again whenever the language changes
 * @property {Record<string, string>} [attributes] for the element; two humans in `play` mode unless they say otherwise
 * @property {boolean} [junior]
 *
 * @typedef {object} ActivityParts
 * @property {HTMLElement} panel empty, for the activity to fill
 * @property {AbortSignal} signal aborted when the activity closes, whoever closes it
 * @property {() => void} close
 *
 * @typedef {import('./app.js').Table & ActivityParts} Activity
 */

/**
 * @param {import('./app.js').App} app
 * @param {ActivityOptions} options
 * @returns {Promise<Activity>}
 */
export default async function startActivity(app, { title, attributes = {}, junior = false }) {
  const element = document.createElement('quoridor-game');
  element.setAttribute('seats', 'human,human');
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.hidden = true;
  app.stage.prepend(element);
  await element.ready;

  const closing = new AbortController();
  const { signal } = closing;
  const close = () => closing.abort();
  const heading = h('h2', { id: 'activity-title', tabindex: '-1' });
  const back = iconButton(ICONS.leave, '', close);
  const panel = h('div', { class: 'activity-body' });
  const head = h('header', {}, back, heading);
  const frame = h('section', { class: 'activity card', 'aria-labelledby': heading.id }, head, panel);
  const activity = { element, ...internalsOf(element), panel, signal, close };

  // Held before the last activity lets go, so that the computer does not start to think in between.
  app.holdUntil(signal);
  app.activity?.close();
  activity.hideControls();
  activity.controller.addEventListener('error', (event) => app.report(Object(event).detail), { signal });
  app.keeper.addEventListener('switch', close, { signal });
  app.side.append(frame);
  swap(app, activity);
  app.watch(() => {
    element.setAttribute('theme', app.boardTheme(junior));
    activity.board.muted = !app.preferences.values.sound;
    setText(heading, title());
    setLabel(back, app.t('back-to-game'));
  }, signal);
  app.refresh();
  heading.focus();

  signal.addEventListener('abort', () => {
    element.remove();
    frame.remove();
    swap(app, null);
    app.refresh();
    app.element.focus();
  });
  return activity;
}

/**
 * @param {import('./app.js').App} app
 * @param {Activity | null} activity
 */
function swap(app, activity) {
  app.activity = activity;
  app.element.hidden = activity !== null;
  app.shown.element.hidden = false;
  document.body.classList.toggle('in-activity', activity !== null);
}
