/** Moves as drawings over the board. */

import { isFence } from '../../board/grid.js';

/** @import { Ink, Overlay } from '../../board/types.js' */
/** @import { View } from '../../game/types.js' */
/** @typedef {Ink & { move: string, from: string | null, text?: string }} Stroke */

/** More numbered moves than this are a tangle. */
const MOVES_DRAWN = 6;
const RUNNER_UP = '#c9d6e2';
const RANK_INKS = [{}, { colour: RUNNER_UP, weight: 0.8 }, { colour: RUNNER_UP, weight: 0.65 }];

/**
 * @param {Stroke[]} strokes The first ends up on top.
 * @returns {Required<Pick<Overlay, 'arrows' | 'fences' | 'labels'>>}
 */
export function draw(strokes) {
  const drawn = strokes.filter(({ move }) => /\d/.test(move)).reverse();
  return {
    arrows: drawn.flatMap(({ from, ...ink }) => (from && !isFence(ink.move) ? { ...ink, from, to: ink.move } : [])),
    fences: drawn.filter(({ move }) => isFence(move)),
    labels: drawn.flatMap(({ move, text, player, colour }) => (text ? { at: move, text, player, colour } : [])),
  };
}

/**
 * The moves to choose from, the best one boldest.
 * @type {(view: View, choices: { move: string, text: string }[]) => Overlay}
 */
export function drawChoices({ players, turn }, choices) {
  const from = players[turn - 1].pawn;
  return draw(choices.map((choice, rank) => ({ ...choice, ...RANK_INKS[rank], from })));
}

/**
 * One line, its moves numbered and in their players' colours.
 * @type {(view: View, moves: string[]) => Overlay}
 */
export function drawLine({ players, turn }, moves) {
  const pawns = players.map(({ pawn }, index) => ({ player: index + 1, at: pawn })).filter(({ at }) => at);
  const first = pawns.findIndex(({ player }) => player === turn);
  const strokes = moves.slice(0, MOVES_DRAWN).map((move, index) => {
    const pawn = pawns[(first + index) % pawns.length];
    const from = pawn.at;
    if (/\d$/.test(move)) pawn.at = move;
    return { move, from, player: pawn.player, text: String(index + 1) };
  });
  return draw(strokes);
}
