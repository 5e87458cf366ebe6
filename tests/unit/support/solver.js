// The real engine, run in the test's own thread.

import { readFileSync } from 'node:fs';
import { bindingsUrl } from './bindings.js';

export const engineWasm = await import(new URL('quoridor-engine.js', bindingsUrl));
const { Engine, initSync } = engineWasm;
initSync({ module: readFileSync(new URL('quoridor-engine_bg.wasm', bindingsUrl)) });
export const engine = new Engine();
engine.setNetwork(readFileSync(new URL('../../../src/ai/network.bin', import.meta.url)));

export function search(request) {
  engine.start(request);
  while (!engine.step(1000));
  return engine.report();
}

/** Every legal move with its proven result, best first. Throws unless the position is solved exactly. */
export function solve(position) {
  const { lines } = search({ position, moves: [], lines: 134, nodes: 1_500_000 });
  if (lines.some(({ plies }) => typeof plies !== 'number')) throw new Error(`Not solved: ${position}`);
  return lines.map(({ moves, plies }) => ({ move: moves[0], plies }));
}

export const winningMoves = (position) => solve(position).flatMap(({ move, plies }) => (plies > 0 ? [move] : []));
