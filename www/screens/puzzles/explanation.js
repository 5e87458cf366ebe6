/** Why a puzzle's answer is right, and why the likeliest other move is not. */

import { flawWords, reasonWords } from '../../parts/reasons.js';

/**
 * @param {import('../../i18n/translate.js').Translate} t
 * @param {import('../../engine/on-page.js').EngineWasm} wasm
 * @param {import('../../element/puzzle/attempt.js').Puzzle} puzzle
 * @param {string} answer the first move that was played
 * @returns {[move: string, words: string][]}
 */
export function explain(t, wasm, { position, trap }, answer) {
  const reason = reasonWords(t, wasm.reasonFor(position, answer), []);
  const [wrong, ...refutation] = trap?.split(' ') ?? [];
  const flaw = wrong ? wasm.flawOf(position, [wrong, ...refutation], answer) : null;
  if (!flaw) return [[answer, reason]];
  return [
    [answer, reason],
    [t('why.not', { move: wrong }), flawWords(t, { flaw, best: answer, refutation })],
  ];
}
