// The opening explorer and its book.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

import { yourGames } from '../../www/progress/your-games.js';
import book from '../../www/screens/analysis/openings/book.js';
import { Openings } from '../../www/screens/analysis/openings/choices.js';
import { device } from './support/device.js';
import { engineWasm } from './support/solver.js';
import { newController } from './support/controller.js';

const START = '/ / e1 e9 / 10 10 / 1';
const STANDARD = 'e2 e8 e3 e7 e4 e6';

function choicesAfter(openings, record) {
  const { view, legalMoves } = newController({ seats: ['human', 'human'], record }).controller;
  return openings.choicesAt(view.position, legalMoves);
}

test('the book is small, and every move in it is offered in its position', () => {
  const file = readFileSync(new URL('../../www/screens/analysis/openings/book.js', import.meta.url));
  assert.ok(gzipSync(file).length <= 60_000);
  const openings = new Openings(engineWasm, book, START);
  for (const [line, written] of Object.entries(book)) {
    const offered = choicesAfter(openings, line);
    for (const [move, points] of written.split(', ').map((choice) => choice.split(' '))) {
      assert.equal(offered.find(({ moves }) => moves.includes(move))?.chance, points / 100, `${line}: ${move}`);
    }
  }
});

test('it has the lines that people play, and a mirror image is the same line', () => {
  const openings = new Openings(engineWasm, book, START);
  assert.ok(choicesAfter(openings, STANDARD).some(({ moves }) => String(moves) === 'd3h,e3h'));
  const [left, right] = ['d3h', 'e3h'].map((move) => choicesAfter(openings, `${STANDARD} ${move}`));
  const mirrored = (move) => 'abcdefghi'[(move[2] ? 7 : 8) - 'abcdefghi'.indexOf(move[0])] + move.slice(1);
  assert.ok(left.length > 3);
  assert.deepEqual(
    right,
    left.map(({ moves, chance }) => ({ moves: moves.map(mirrored), chance })),
  );
});

test('the player’s games are counted once each, through transpositions and mirror images', async () => {
  const tab = await device().tab();
  for (const [first, second, moves] of [
    ['Ann', 'Bo', 'a1h e8 e2 e7 d2 1-0'],
    ['Ann', 'Cy', 'e2 e8 h1h e7 f2 e8 e2 e7 f2 0-1'],
    ['Di', 'Ann', 'e2 e8 a1h e7 d2 0-1'],
    ['Bo', 'Cy', 'e2 e8 a1h e7 d2 1-0'],
  ]) {
    await tab.open(`[Player1 "${first}"][Player2 "${second}"] ${moves}`);
  }
  const openings = new Openings(engineWasm, {}, START);
  await openings.addGames(yourGames(await tab.games.summaries(), ['Ann']), () => 1);
  assert.deepEqual(choicesAfter(openings, 'h1h e8 e2 e7'), [
    { moves: ['f2'], played: { won: 1, drawn: 0, lost: 1, games: 2 }, faced: { won: 1, drawn: 0, lost: 0, games: 1 } },
  ]);
});
