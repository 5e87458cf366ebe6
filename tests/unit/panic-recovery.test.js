import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

import { CHANGES } from '../../www/game/panic-recovery.js';
import { newController } from './support/controller.js';

/** Stops the wasm as a panic does, at the next few strings that it hands over: after a move has been made. */
function panic(t, times) {
  const trap = () => {
    throw new WebAssembly.RuntimeError('unreachable');
  };
  t.mock.method(TextDecoder.prototype, 'decode', trap, { times });
}

function annotatedGame() {
  const { controller, play } = newController();
  play('e2 e8 e3 e7');
  controller.undo();
  controller.study.setComment(controller.view.node, 'bold');
  return controller;
}

test('after one panic the move is played once, as if nothing had happened', (t) => {
  const [struck, spared] = [annotatedGame(), annotatedGame()];
  spared.play('d8');
  panic(t, 1);
  struck.play('d8');
  assert.deepEqual([struck.record, struck.view], [spared.record, spared.view]);
});

test('a step that panics again is refused, and the game goes on from before it', (t) => {
  const controller = annotatedGame();
  const { record } = controller;
  panic(t, 2);
  assert.throws(() => controller.play('d8'), { code: 'internal' });
  assert.equal(controller.record, record);
  controller.redo();
  assert.deepEqual(controller.history, ['e2', 'e8', 'e3', 'e7']);
});

test('every method that changes a game in Rust is replayed', () => {
  const folder = new URL('../../src/wasm/', import.meta.url);
  const sources = readdirSync(folder).map((file) => readFileSync(new URL(file, folder), 'utf8'));
  const methods = sources.join('').match(/^#\[wasm_bindgen\]\nimpl Game \{.*?^\}/gms).join('');
  const names = [...methods.matchAll(/pub fn (\w+)\(\s*&mut self/g)].map(([, name]) => name);
  assert.deepEqual(new Set(names.map((name) => name.replace(/_(.)/g, (_, first) => first.toUpperCase()))), CHANGES);
});
