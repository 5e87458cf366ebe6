/** Tells the board what the controller holds. */

import { levelOf } from '../game/seats.js';

/**
 * @param {import('../game/controller.js').Controller} controller
 * @param {import('../i18n/translate.js').Translate} t
 * @returns {Partial<import('../board/types.js').Scene>}
 */
export function sceneOf(controller, t) {
  const { view, mode, names, seats, canMove, thinking, status } = controller;
  // Seats say who plays on from here, which is not who played a recorded game.
  const levels = seats.map((seat) => (mode === 'play' ? levelOf(seat) : null));
  const several = levels.filter(Boolean).length > 1;
  /** @param {number} index */
  const computer = (index) => (levels[index] ? t('computer') + (several ? ` ${index + 1}` : '') : '');
  return {
    view,
    t,
    names: names.map((name, index) => name || computer(index)),
    notes: levels.map((level) => (level ? t('level', { level }) : '')),
    interactive: canMove,
    thinking: thinking ? status.turn : null,
    clocks: () => controller.clocks,
    // Someone who studies a game wants to see its last position.
    banner: mode === 'play' ? 'large' : 'slim',
    help: `help.${mode}`,
  };
}
