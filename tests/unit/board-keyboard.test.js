import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Grid } from '../../www/board/grid.js';
import { RESTING, stepKey } from '../../www/board/input/keyboard.js';

const start = { grid: new Grid(9), pawn: 'e1', pawnMoves: [], mustPass: false };

/** The move that some keys and then Enter ask for. */
function enter(keys, around = {}) {
  const step = (state, key) => stepKey(state, key, { ...start, ...around });
  return step(
    keys.reduce((state, key) => step(state, key)?.state ?? state, RESTING),
    'Enter',
  ).move;
}

test('arrows move from the pawn as the board is seen', () => {
  assert.equal(enter(['ArrowUp']), 'e2');
  assert.equal(enter(['ArrowDown', 'ArrowLeft']), 'd1');
  assert.equal(enter(['ArrowUp'], { grid: new Grid(9, 'west'), pawn: 'a5' }), 'b5');
  assert.equal(enter([]), undefined);
});

test('stepping onto a pawn jumps it', () => {
  const around = { pawnMoves: [{ move: 'e3', kind: 'jump', over: 'e2' }] };
  assert.equal(enter(['ArrowUp'], around), 'e3');
  assert.equal(enter(['ArrowUp', 'ArrowUp'], around), 'e3');
});

test('Space switches to a fence, which arrows move and R turns', () => {
  assert.equal(enter([' ']), 'e1h');
  assert.equal(enter([' ', 'ArrowUp', 'ArrowLeft', 'R']), 'd2v');
  assert.equal(enter([' ', ...Array(12).fill('ArrowRight')]), 'h1h');
  assert.equal(enter([' '], { pawn: 'e9' }), 'e8h');
  assert.equal(enter([' ', ' ', 'ArrowUp']), 'e2');
});

test('a move can be typed and corrected', () => {
  assert.equal(enter([...'E3H']), 'e3h');
  assert.equal(enter([...'h3h']), 'h3h');
  assert.equal(enter([...'e3h', 'Backspace', 'v']), 'e3v');
  assert.equal(enter([...'e3d1']), 'd1');
  assert.equal(enter([...'e3h', 'ArrowUp']), 'e4h');
  assert.equal(enter([...'pass']), 'pass');
  assert.equal(enter([...'e2', 'Escape']), undefined);
});

test('Enter passes when that is the only move', () => {
  assert.equal(enter([], { mustPass: true }), 'pass');
});

test('other keys are left to the page', () => {
  for (const key of ['Tab', 'Escape', 'Backspace', 'F5', 'z', 'PageDown'])
    assert.equal(stepKey(RESTING, key, start), null);
});
