/** The small bar under a bare embed: undo and new game in play, steps in a replay or an analysis. */

import { BAR_ICONS } from '../ui/bar-icons.js';
import { h, iconButton, setLabel, setText } from '../ui/dom.js';
import { STEP_KEYS } from '../ui/step-keys.js';

/** @import { Controller } from '../game/controller.js' */

const ICONS = { ...BAR_ICONS, new: BAR_ICONS.plus };

/** @typedef {keyof typeof ICONS} Action */

export class Controls {
  element = h('div', { class: 'controls plaque', role: 'group' });
  #slider = h('input', { type: 'range', min: '0' });
  #ply = h('span', { class: 'ply', 'aria-hidden': 'true' });
  #controller;
  #board;
  #buttons;

  /**
   * @param {Controller} controller
   * @param {import('../board/board.js').Board} board
   * @param {{ undo: () => void, new: () => void }} own the element's ways of doing these
   */
  constructor(controller, board, own) {
    this.#controller = controller;
    this.#board = board;
    const toggleSound = () => {
      board.muted = !board.muted;
      this.#showSound();
    };
    /** @type {Record<Exclude<Action, 'plus' | 'silent'>, () => void>} */
    const actions = {
      ...own,
      draw: () => controller.claimDraw(),
      sound: toggleSound,
      first: () => controller.goTo(0),
      back: () => controller.goTo(controller.view.ply - 1),
      forward: () => controller.goTo(controller.view.ply + 1),
      last: () => controller.goTo(Infinity),
    };
    this.#buttons = Object.fromEntries(
      Object.entries(actions).map(([name, action]) => [name, iconButton(ICONS[/** @type {Action} */ (name)], action)]),
    );
    for (const name of ['undo', 'new']) this.#buttons[name].append(h('span'));
    const { undo, new: again, draw, sound, first, back, forward, last } = this.#buttons;
    this.element.append(undo, again, draw, sound, first, back, this.#slider, this.#ply, forward, last);
    this.#slider.addEventListener('input', () => controller.goTo(this.#slider.valueAsNumber));
  }

  /**
   * @param {import('../i18n/translate.js').Translate} t
   * @param {boolean} canUndo
   */
  show(t, canUndo) {
    const { mode, view, history, canClaimDraw } = this.#controller;
    const playing = mode === 'play';
    const [atStart, atEnd] = [view.ply === 0, view.ply === history.length];
    /** @type {Record<string, boolean>} */
    const shown = { undo: playing, new: playing, draw: canClaimDraw, sound: playing };
    /** @type {Record<string, boolean>} */
    const spent = { undo: !canUndo, first: atStart, back: atStart, forward: atEnd, last: atEnd };
    for (const [name, button] of Object.entries(this.#buttons)) {
      button.hidden = !(shown[name] ?? !playing);
      // A button that was truly disabled would drop the focus as the last step is taken.
      button.setAttribute('aria-disabled', String(spent[name] ?? false));
      setLabel(button, t(`control.${name}`));
      if (button.lastChild instanceof HTMLElement) setText(button.lastChild, t(`control.${name}`));
    }
    this.#slider.hidden = this.#ply.hidden = playing;
    Object.assign(this.#slider, { max: history.length, value: view.ply });
    setLabel(this.#slider, t('control.move'));
    setText(this.#ply, `${view.ply}/${history.length}`);
    this.#ply.style.minWidth = `${String(history.length).length * 2 + 2}ch`;
    this.element.setAttribute('aria-label', t('control.label'));
    this.#showSound();
  }

  /** @param {KeyboardEvent} event a key that the board has not taken */
  onKey(event) {
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    const step = STEP_KEYS[event.key];
    if (this.#controller.mode === 'play' || modified || event.target === this.#slider || !step) return;
    event.preventDefault();
    event.stopPropagation();
    this.#controller.goTo(this.#controller.view.ply + step);
  }

  #showSound() {
    const { muted } = this.#board;
    this.#buttons.sound.setAttribute('aria-pressed', String(!muted));
    this.#buttons.sound.querySelector('path')?.setAttribute('d', muted ? ICONS.silent : ICONS.sound);
  }
}
