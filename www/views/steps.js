import { h, setLabel } from '../ui/dom.js';
import { iconButton, setEnabled } from '../ui/controls.js';
import { ICONS } from '../ui/icons.js';
import { STEP_KEYS } from '../ui/step-keys.js';

/**
 * The step through a game in play that a key asks for, if any.
 * @type {(appBoard: import('../page/app-board.js').AppBoard, event: KeyboardEvent) => (() => void) | null}
 */
export function stepFor({ controller, element }, { key, target }) {
  const { view, status, result } = controller;
  // Someone who plays by arrows may press one just before the other side has moved.
  const aiming = target === element && key.startsWith('Arrow') && !result && view.node === status.node;
  return STEP_KEYS[key] && !aiming ? () => controller.goTo(view.ply + STEP_KEYS[key]) : null;
}

const STEPS = /** @type {const} */ ([
  ['first', -Infinity],
  ['back', -1],
  ['forward', 1],
  ['last', Infinity],
]);

/**
 * Buttons that step through a game.
 * @param {import('../page/page.js').Page} page
 * @param {import('../page/app-board.js').AppBoard} appBoard
 */
export function stepButtons(page, appBoard) {
  const { controller } = appBoard;
  const buttons = STEPS.map(([name, step]) => {
    const button = iconButton(ICONS[name], '', () => controller.goTo(controller.view.ply + step));
    button.classList.add(name);
    return button;
  });
  const show = () => {
    const { view, history } = controller;
    STEPS.forEach(([name, step], index) => {
      setLabel(buttons[index], page.t(`control.${name}`));
      setEnabled(buttons[index], step < 0 ? view.ply > 0 : view.ply < history.length);
    });
  };
  appBoard.watch(show);
  return h('div', { class: 'steps' }, ...buttons);
}
