/** Tells the board what the controller holds. */

import { namesOf, PERSON } from '../game/seats.js';

/**
 * @param {import('../game/controller.js').Controller} controller
 * @param {import('../i18n/translate.js').Translate} t
 * @returns {Partial<import('../board/types.js').Scene>}
 */
export function sceneOf(controller, t) {
  const { view, mode, names, canMove, thinking, status, leaving } = controller;
  // Seats say who plays on from here, which is not who played a recorded game.
  const seats = controller.seats.map((seat) => (mode === 'play' ? seat : PERSON));
  return {
    view,
    t,
    names: namesOf(t, { seats, names }),
    ours: seats.flatMap(({ here }, index) => (here ? index + 1 : [])),
    notes: seats.map(({ level }, index) => (level ? t('level', { level }) : index + 1 === leaving ? t('leaving') : '')),
    interactive: canMove,
    thinking: thinking ? status.turn : null,
    clocks: () => controller.clocks,
    // Someone who studies a game wants to see its last position.
    banner: mode === 'play' ? 'large' : 'slim',
    help: `help.${mode}`,
  };
}
