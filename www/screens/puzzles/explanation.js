/** Why a move of a puzzle is right or wrong. It names only moves of the line that has been played on the board. */

import { flawWords, reasonWords } from '../../views/reasons.js';

/**
 * @typedef {{ wasm: import('../../game/types.js').Wasm, engine: import('../../engine/on-page.js').EngineWasm }} Modules
 */
/**
 * @typedef {{ position: string, moves: string[], ply: number }} Played The move in question comes after `ply` moves.
 */

/** The kinds of move whose worth can be seen at once. Any other has its point further on. */
const TELLING = ['wins', 'jumps', 'hinders', 'guards'];

/**
 * @type {(t: import('../../i18n/translate.js').Translate, modules: Modules, played: Played) => [lead: string, words:
 *   string][]}
 */
export function explain(t, { wasm, engine }, { position, moves, ply }) {
  const game = new wasm.Game(position);
  const reasons = moves.map((move) => {
    const reason = engine.reasonFor(game.view(true).position, move);
    game.explore(move);
    return { move, reason };
  });
  game.free();
  const [asked, ...sequel] = reasons.slice(ply);
  if (!asked) return [];
  const point = sequel.find(({ reason: { kind } }, index) => index % 2 === 1 && ['hinders', 'jumps'].includes(kind));
  /** @type {[string, string][]} */
  const told = [[asked.move, reasonWords(t, asked.reason, [])]];
  if (point && !TELLING.includes(asked.reason.kind))
    told.push([t('why.later', { move: point.move }), reasonWords(t, point.reason, [])]);
  return told;
}

/**
 * @type {(t: import('../../i18n/translate.js').Translate, modules: Modules, played: Played, best: string) => [string,
 *   string][]}
 */
export function explainTrap(t, { engine }, { position, moves: [wrong, ...refutation] }, best) {
  const flaw = engine.flawOf(position, [wrong, ...refutation], best);
  return flaw ? [[wrong, flawWords(t, { flaw, best, refutation })]] : [];
}
