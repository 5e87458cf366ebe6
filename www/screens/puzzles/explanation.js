/** Why a puzzle's answer is right, and why the likeliest other move is not. */

import { flawWords, reasonWords } from '../../views/reasons.js';

/** @import { Line, Reason } from '../../engine/protocol.js' */
/** @typedef {{ wasm: import('../../game/types.js').Wasm, engine: import('../../engine/on-page.js').EngineWasm }} Modules */

/** The kinds of move whose worth can be seen at once. Any other has its point further on. */
const TELLING = ['wins', 'jumps', 'hinders', 'guards'];
const MOVES_AHEAD = 12;

/**
 * @param {import('../../i18n/translate.js').Translate} t
 * @param {Modules} modules
 * @param {import('../../game/puzzle/attempt.js').Puzzle} puzzle
 * @param {{ answer: string, sequel?: Line }} solution the first move, and the engine's line from the reply on
 * @returns {[lead: string, words: string][]}
 */
export function explain(t, modules, { position, trap }, { answer, sequel }) {
  const reason = modules.engine.reasonFor(position, answer);
  /** @type {[string, string][]} */
  const told = [[answer, reasonWords(t, reason, [])]];
  if (sequel && !TELLING.includes(reason.kind)) {
    const point = pointOf(modules, position, [answer, ...sequel.moves.slice(0, MOVES_AHEAD)]);
    const moves = Math.ceil(-Number(sequel.plies) / 2);
    if (point) told.push([t('why.later', { move: point.move }), reasonWords(t, point.reason, [])]);
    else if (moves > 0) told.push(['', t('why.home', { moves })]);
  }
  const [wrong, ...refutation] = trap?.split(' ') ?? [];
  const flaw = wrong ? modules.engine.flawOf(position, [wrong, ...refutation], answer) : null;
  if (flaw) told.push([t('why.not', { move: wrong }), flawWords(t, { flaw, best: answer, refutation })]);
  return told;
}

/**
 * The first later move of the solver's, in a line, that gains steps by a fence or a jump.
 * @type {(modules: Modules, position: string, line: string[]) => { move: string, reason: Reason } | undefined}
 */
function pointOf({ wasm, engine }, position, line) {
  const game = new wasm.Game(position);
  const reasons = line.map((move) => {
    const reason = engine.reasonFor(game.view(true).position, move);
    game.explore(move);
    return { move, reason };
  });
  game.free();
  return reasons.find(({ reason: { kind } }, ply) => ply > 0 && ply % 2 === 0 && ['hinders', 'jumps'].includes(kind));
}
