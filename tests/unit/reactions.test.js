import assert from 'node:assert/strict';
import { test } from 'node:test';
import { reactionTo } from '../../www/screens/play/reactions.js';
import { wasm } from './support/controller.js';

/** The computer is player 2. */
function reactionAfter(position, move) {
  const game = new wasm.Game(position);
  const before = game.view(false);
  game.explore(move);
  return reactionTo(before, game.view(false), [2]);
}

for (const [position, move, event] of [
  ['/ / e8 a5 / 1 1 / 1', 'e9', 'lost'],
  ['/ / e5 a2 / 1 1 / 2', 'a1', 'won'],
  ['/ / e5 e6 / 1 1 / 2', 'e4', 'jumped'],
  ['c5e5 / / i1 a6 / 1 1 / 1', 'a5h', 'detour'],
  ['c5e5 / / a5 i9 / 1 1 / 2', 'a5h', 'fenced'],
  ['/ / i1 a6 / 1 1 / 1', 'a5h', undefined],
  ['/ / e5 e6 / 1 1 / 1', 'e7', undefined],
]) {
  test(`a character’s reaction to ${move} in ${position} is ${event ?? 'none'}`, () => {
    assert.deepEqual(reactionAfter(position, move), event ? { player: 2, event } : null);
  });
}
