/** Routes and suggested moves, as drawings for the board. */

import { isFence } from '../board/grid.js';

/** @import { Ink, Overlay, View } from '../board/types.js' */

/**
 * Each player's route as a dotted line, with its length where it ends.
 * @param {View} view
 * @param {(string[] | null)[]} routes
 * @param {(length: number, index: number) => string} [label]
 * @returns {Overlay}
 */
export function routeMarks(view, routes, label = String) {
  const walks = view.players.flatMap(({ pawn }, index) => {
    const route = routes[index];
    return pawn && route?.length ? [{ player: index + 1, squares: [pawn, ...route] }] : [];
  });
  /** Two routes can end in one corner. @type {Set<string>} */
  const taken = new Set(view.players.flatMap(({ pawn }) => pawn ?? []));
  const labels = walks.map(({ player, squares }) => {
    const at = [...squares].reverse().find((square) => !taken.has(square)) ?? squares[squares.length - 1];
    taken.add(at);
    return { player, at, text: label(squares.length - 1, player - 1) };
  });
  return { routes: walks, labels };
}

/**
 * A move of the player whose turn it is: a ghost fence, or an arrow.
 * @param {View} view
 * @param {string} move
 * @param {Ink} [ink]
 * @returns {Overlay}
 */
export function moveMark(view, move, ink = {}) {
  const from = view.players[view.turn - 1].pawn;
  if (move === 'pass' || !from) return {};
  return isFence(move) ? { fences: [{ ...ink, move }] } : { arrows: [{ ...ink, from, to: move }] };
}

/** @type {(...overlays: Overlay[]) => Overlay} */
export const together = (...overlays) => ({
  squares: overlays.flatMap(({ squares = [] }) => squares),
  routes: overlays.flatMap(({ routes = [] }) => routes),
  arrows: overlays.flatMap(({ arrows = [] }) => arrows),
  fences: overlays.flatMap(({ fences = [] }) => fences),
  labels: overlays.flatMap(({ labels = [] }) => labels),
});
