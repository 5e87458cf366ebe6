/** What can be said of a race for two by counting steps. Routes and moves come from the rules. */

import { withGame } from '../../../game/records.js';

/** @import { View, Wasm, WasmGame } from '../../../game/types.js' */
/** @typedef {{ position: string, moves: string[], you: number, reason: string | null }} LostGame */
/**
 * @typedef {object} Loss
 * @property {'time' | 'resigned' | 'start' | 'own' | 'fence' | 'jump'} cause
 * @property {number} ply Where to try again.
 * @property {number} turn Which of the player's own moves was the last that they made while ahead.
 * @property {number} added How many steps the rival's fence cost.
 * @property {boolean} fenceless They had fences when they fell behind, and placed none afterwards.
 */

/** Two walkers cannot stand in each other's way for longer than this. */
const LONGEST_WALK = 200;

/** @type {(view: View, you: number) => { yours: number, theirs: number }} */
const stepsLeft = ({ players }, you) => ({
  yours: players[you - 1].distance ?? 0,
  theirs: players[2 - you].distance ?? 0,
});

/** @type {(view: View, you: number) => boolean} With as many steps to go, whoever is to move is ahead. */
function isBehind(view, you) {
  const { yours, theirs } = stepsLeft(view, you);
  return view.turn === you ? yours > theirs : yours >= theirs;
}

/** @type {<T>(items: T[], cost: (item: T) => number) => T} */
const cheapest = (items, cost) =>
  items.map((item) => ({ item, cost: cost(item) })).sort((a, b) => a.cost - b.cost)[0].item;

/** @param {WasmGame} game Plays on, with both pawns taking their shortest routes, jumps included. */
function winnerOfWalk(game) {
  for (let ply = 0; ply < LONGEST_WALK && !game.status().result; ply++) {
    const { pawnMoves, turn } = game.view(false);
    game.play(cheapest(pawnMoves, ({ move }) => game.routes(move)[turn - 1]?.length ?? 0).move);
  }
  return game.status().result?.winner;
}

/**
 * If the player to move has further to go and would lose by walking, the counts and the fence that gains most.
 * @type {(wasm: Wasm, view: View) => { yours: number, theirs: number, fence: string } | null}
 */
export function raceWarning(wasm, view) {
  const you = view.turn;
  if (view.result || view.fenceMoves.length === 0 || !isBehind(view, you)) return null;
  return withGame(wasm, { text: view.position }, (game) => {
    const { yours, theirs } = stepsLeft(view, you);
    const theirRoute = game.routes()[2 - you] ?? [];
    /** @param {string} move */
    const deficit = (move) => {
      const routes = game.routes(move);
      return (routes[you - 1]?.length ?? 0) - (routes[2 - you]?.length ?? 0);
    };
    // Of equal fences, the one that is plainest to see stands right before the rival.
    /** @param {string} move */
    const remoteness = (move) => (game.routes(move)[2 - you]?.[0] === theirRoute[0] ? 0.5 : 0);
    const fence = cheapest(view.fenceMoves, (move) => deficit(move) + remoteness(move));
    return deficit(fence) < yours - theirs && winnerOfWalk(game) === 3 - you ? { yours, theirs, fence } : null;
  });
}

/**
 * Where a game was lost: the last time that the player was ahead in the race, and what ended that.
 * @type {(wasm: Wasm, game: LostGame) => Loss | null} Null if they never made a move.
 */
export function explainLoss(wasm, { position, moves, you, reason }) {
  const views = withGame(wasm, { text: position }, (game) => [
    game.view(false),
    ...moves.map((move) => (game.play(move), game.view(false))),
  ]);
  const turns = views.flatMap(({ turn, result }, ply) => (turn === you && !result ? ply : []));
  if (!turns.some((ply) => ply < moves.length)) return null;
  const led = turns.filter((ply) => !isBehind(views[ply], you)).at(-1);
  const behind = turns.find((ply) => led === undefined || ply > led);
  const racks = views.map(({ players }) => players[you - 1].fences);
  const fenceless = behind !== undefined && racks[behind] > 0 && racks[behind] === racks.at(-1);
  const facts = { turn: turns.indexOf(led ?? -1) + 1, added: 0, fenceless };
  const last = turns[turns.length - 1];

  if (reason === 'time') return { ...facts, cause: 'time', ply: last };
  if (led === undefined) return { ...facts, cause: 'start', ply: turns[0] };
  const [moved, answered] = views.slice(led + 1);
  if (moved && isBehind(moved, you)) return { ...facts, cause: 'own', ply: led };
  if (!answered) return { ...facts, cause: 'resigned', ply: last };
  if (answered.lastMove?.kind !== 'fence') return { ...facts, cause: 'jump', ply: led };
  return { ...facts, cause: 'fence', ply: led, added: stepsLeft(answered, you).yours - stepsLeft(moved, you).yours };
}
