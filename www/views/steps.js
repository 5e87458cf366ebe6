import { iconButton } from '../ui/controls.js';
import { ICONS } from '../ui/icons.js';
import { h } from '../ui/view.js';

const STEPS = /** @type {const} */ ([
  ['first', -Infinity],
  ['back', -1],
  ['forward', 1],
  ['last', Infinity],
]);

/**
 * Buttons that step through a game.
 * @param {import('../i18n/translate.js').Translate} t
 * @param {import('../game/controller.js').Controller} controller
 */
export function stepButtons(t, controller) {
  const { view, history } = controller;
  const buttons = STEPS.map(([name, step]) =>
    iconButton(ICONS[name], t(`control.${name}`), () => controller.goTo(view.ply + step), {
      kind: `icon ${name}`,
      enabled: step < 0 ? view.ply > 0 : view.ply < history.length,
    }),
  );
  return h('div', { class: 'steps' }, buttons);
}
