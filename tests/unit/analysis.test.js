import assert from 'node:assert/strict';
import { test } from 'node:test';
import { drawLine } from '../../www/views/advice/drawing.js';
import { points } from '../../www/views/advice/score.js';

test('only a certainty is shown as 0 or 100', () => {
  assert.deepEqual([0, 0.001, 0.504, 0.999, 1].map(points), [0, 1, 50, 99, 100]);
});

test('a drawn line follows each pawn, past fences, passes and players who are out', () => {
  const players = ['e1', null, 'e9', 'i5'].map((pawn) => ({ pawn }));
  const { arrows, fences } = drawLine({ players, turn: 4 }, ['h5', 'a1h', 'pass', 'g5', 'e2']);
  const drawn = arrows.map(({ player, from, to }) => `${player} ${from}-${to}`).sort();
  assert.deepEqual(drawn, ['1 e1-e2', '4 h5-g5', '4 i5-h5']);
  assert.deepEqual(fences.map(({ player, move }) => [player, move]), [[1, 'a1h']]);
});
