import { h, setLabel } from '../../board/dom.js';
import { iconButton, setEnabled } from '../ui/controls.js';
import { ICONS } from '../ui/icons.js';

const STEPS = /** @type {const} */ ([
  ['first', -Infinity],
  ['back', -1],
  ['forward', 1],
  ['last', Infinity],
]);

/**
 * Buttons that step through a game.
 * @param {import('../app.js').App} app
 * @param {import('../../game/controller.js').Controller} controller
 * @param {AbortSignal} [signal]
 */
export function stepButtons(app, controller, signal) {
  const buttons = STEPS.map(([name, step]) => {
    const button = iconButton(ICONS[name], '', () => controller.goTo(controller.view.ply + step));
    button.classList.add(name);
    return button;
  });
  const show = () => {
    const { view, history } = controller;
    STEPS.forEach(([name, step], index) => {
      setLabel(buttons[index], app.t(`control.${name}`));
      setEnabled(buttons[index], step < 0 ? view.ply > 0 : view.ply < history.length);
    });
  };
  if (controller !== app.controller) controller.addEventListener('change', show, { signal });
  app.watch(show, signal);
  return h('div', { class: 'steps' }, ...buttons);
}
