// The WebAssembly engine against the native one. They need `cargo xtask build` and `cargo test` first.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import test from 'node:test';

/** What an engine finds, without the times. */
function findings(command, args, script) {
  const said = execFileSync(command, args, { input: script, encoding: 'utf8' }).trim().split('\n');
  return said.slice(-2).map((line) => line.replace(/ nps \d+ time \d+/, ''));
}

for (const position of [
  'startpos moves e2 e8 e3 e7 e4 e6 d3h',
  'fen a3d6d8 / d1a2f2e3f4d5a7 / f6 e4 / 5 5 / 2',
  'fen a3d6d8 / d1a2f2e3f4d5a7 / f6 e4 / 1 0 / 1',
  'fen / / e3 c5 d2 g5 / 5 0 5 5 / 1',
]) {
  test(`both builds search alike, node for node: ${position}`, () => {
    const script = `setoption name Seed value 1\nucinewgame\nposition ${position}\ngo nodes 5000\n`;
    const native = findings('target/debug/quoridor', ['uci'], script);
    assert.match(native[1], /^bestmove [a-i]\d/);
    assert.deepEqual(findings(process.execPath, ['tools/wasm-uci.mjs'], script), native);
  });
}
