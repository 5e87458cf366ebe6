/** The small bar under a bare embed: undo and new game in play, steps in a replay or an analysis. */

import { BAR_ICONS } from '../ui/bar-icons.js';
import { h, icon, labelled } from '../ui/view.js';

/** @param {import('./embed.js').Embed} embed */
export function controls(embed) {
  const { controller, board } = embed;
  const { t } = embed.parts.words;
  const { ply } = controller.view;
  const { length } = controller.history;
  /**
   * @type {(name: string, path: string, onclick: () => unknown, props?: object, words?: boolean) =>
   *   import('../ui/view.js').Tag}
   */
  const button = (name, path, onclick, props, words = false) => {
    const label = t(`control.${name}`);
    return h('button', { key: name, type: 'button', ...labelled(label), onclick, ...props },
      icon(path),
      words && h('span', {}, label),
    );
  };
  /** @type {(name: 'first' | 'back' | 'forward' | 'last', step: number) => import('../ui/view.js').Tag} */
  const stepper = (name, step) =>
    button(name, BAR_ICONS[name], () => controller.goTo(ply + step), {
      'aria-disabled': ply === (step < 0 ? 0 : length),
    });

  if (controller.mode === 'play') {
    const sound = board.muted ? BAR_ICONS.silent : BAR_ICONS.sound;
    return [
      button('undo', BAR_ICONS.undo, () => embed.undo(), { 'aria-disabled': !embed.canUndo }, true),
      button('new', BAR_ICONS.plus, () => embed.startOver(), {}, true),
      controller.actions.includes('claim-draw') && button('draw', BAR_ICONS.draw, () => controller.act('claim-draw')),
      button('sound', sound, () => (board.muted = !board.muted), { 'aria-pressed': String(!board.muted) }),
    ];
  }
  const oninput = (/** @type {any} */ event) => controller.goTo(event.target.valueAsNumber);
  const style = { 'min-width': `${String(length).length * 2 + 2}ch` };
  return [
    stepper('first', -Infinity),
    stepper('back', -1),
    h('input', { type: 'range', min: 0, max: length, value: String(ply), oninput, ...labelled(t('control.move')) }),
    h('span', { class: 'ply', 'aria-hidden': true, style }, `${ply}/${length}`),
    stepper('forward', 1),
    stepper('last', Infinity),
  ];
}
