// What the page learns of a text that is brought: its games, their faults and their notices.

import assert from 'node:assert/strict';
import test from 'node:test';
import { errorMessage } from '../../www/i18n/errors.js';
import { english } from '../../www/i18n/words.js';
import { importer, wasm } from './support/controller.js';

test('many games come one by one, with an error in the place of each that fails', () => {
  const [first, second, third] = importer.readGames('Cup\n1. d2 d6 *\n\n1. e2 e8 2. a3h 3. c3h e7 *\n\n1. f1 *');
  assert.deepEqual(first.notices, [
    { code: 'assumed-racks', number: 8, first: '', last: '' },
    { code: 'skipped-text', number: 1, first: 'Cup', last: 'Cup' },
  ]);
  assert.equal(errorMessage(english, second), 'Round 2 has a move missing.');
  assert.deepEqual([third.record, third.notices], ['[Result "*"]\n\n1. f1 *\n', []]);
  assert.throws(() => importer.readGames('{"name": "club night"}'), { code: 'empty' });
});

test('bare moves do not hold a handicap', () => {
  const holds = (text) => new wasm.Game(text).movesTellSetup();
  assert.deepEqual(['d2 d6', '[Fences "10 5"] e2 e8'].map(holds), [true, false]);
});

test('the game’s own module tells which texts are for the other, and passes over none of them', () => {
  const foreign = ['{"moves": "e2"}', '["e2"]', 'https://example.org/#QDBJI', '[Event "x"] [walls "6"] e2'];
  const own = ['e2 e5', '{Note} e2 {more}', '[Site "https://example.org"] e5', '[Event "x"]', 'QDBJI'];
  assert.deepEqual([...foreign, ...own].filter(wasm.isForeign), foreign);
});
