// What version 1 stored comes whole into the library, whatever goes wrong on the way.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { readBackup } from '../../www/store/backup.js';
import { device, movesOf, playing, settled } from './support/device.js';

const sample = (name) => readFileSync(new URL(`../released/1/${name}`, import.meta.url), 'utf8');
const STORAGE = JSON.parse(sample('storage.json'));
const isMigrated = (key) => /^quoridor:(game:library|analysis)\//.test(key);
const ANALYSED = '1798177556109-q8jsxv';
const GAMES = [
  '1. e6 b4 2. d6 {the wrong way} 2... b3 3. d7 b2 4. d8 b1 0-1',
  '1. d2 b4 c5h *',
  '1. e6?! {too slow} (1. e8 a3 2. e9) 1... a3 2. e7 a2 3. e8 a1 0-1',
  '1. e2 0-1',
];

async function expectWhole(browser) {
  const tab = await browser.tab();
  const entries = await tab.entries();
  assert.deepEqual([entries.map(movesOf), tab.faults], [GAMES, []]);
  assert.deepEqual([entries[0].review.turningPoint, entries[0].analysis.path], [2, [0, 0, 0]]);
  assert.deepEqual(entries[1].seating.clock.left, [300000, 302922, 302993, 299488]);
  return tab;
}

test('games move to IndexedDB with their analyses, and everything else stays as it is', async () => {
  const browser = device(STORAGE);
  await expectWhole(browser);
  assert.deepEqual(
    [...browser.local],
    Object.entries(STORAGE).filter(([key]) => !isMigrated(key)),
  );
});

test('the page may close before any one key is removed', async () => {
  for (let removed = 0; removed < Object.keys(STORAGE).filter(isMigrated).length; removed++) {
    const browser = device(STORAGE);
    const { removeItem } = browser.local;
    let left = removed;
    browser.local.removeItem = (key) => left-- > 0 && removeItem(key);
    await browser.tab();
    browser.local.removeItem = removeItem;
    await expectWhole(browser);
    assert.deepEqual([...browser.local.keys()].filter(isMigrated), []);
  }
});

for (const full of [false, true]) {
  test(`with IndexedDB refused${full ? ' and the disk full' : ''}, they open from where they are, and move later`, async () => {
    const browser = device(STORAGE);
    Object.assign(browser.local, { full });
    browser.database.refused = true;
    await expectWhole(browser);
    assert.deepEqual(Object.fromEntries(browser.local), STORAGE);
    browser.database.refused = false;
    await expectWhole(browser);
    assert.equal(browser.database.entries.size, GAMES.length);
  });
}

test('with IndexedDB refused, a move and a deletion in released games last', async () => {
  const browser = device(STORAGE);
  browser.database.refused = true;
  const tab = await browser.tab();
  const [analysed, unfinished] = await tab.entries();
  tab.games.remove(analysed);
  tab.edit(unfinished, playing('f4'));
  await settled();
  assert.deepEqual((await (await browser.tab()).entries()).map(movesOf), ['1. d2 b4 c5h f4 *', ...GAMES.slice(2)]);
});

test('an analysis whose game is gone, or that never had one, becomes an entry of its own', async () => {
  const analysis = JSON.parse(STORAGE[`quoridor:analysis/${ANALYSED}`]);
  const stored = {
    [`quoridor:analysis/${ANALYSED}`]: JSON.stringify(analysis),
    'quoridor:analysis/1798177550000-set-up': JSON.stringify({ ...analysis, game: '', review: {} }),
  };
  const entries = await (await device(stored).tab()).entries();
  assert.deepEqual(
    entries.map((entry) => [movesOf(entry), entry.seating]),
    [
      [GAMES[0], null],
      [GAMES[0], null],
    ],
  );
});

test('a save that cannot be read is set aside if there is room, and else left alone', async () => {
  for (const [full, key] of [
    [false, 'quoridor:aside:game:library/1-a:1'],
    [true, 'quoridor:game:library/1-a'],
  ]) {
    const browser = device({ 'quoridor:game:library/1-a': '{"version":7}' });
    Object.assign(browser.local, { full });
    assert.deepEqual([(await browser.tab()).faults, [...browser.local]], [['save-too-new'], [[key, '{"version":7}']]]);
  }
});

test('a released library file knows its games again, under the ids that a released import gave them', async () => {
  const tab = await device(STORAGE).tab();
  const file = new Blob([sample('library.json').replace(ANALYSED, '1798177556109-other')]);
  assert.deepEqual(await readBackup(tab, file), { added: 0, updated: 0, known: 4, damaged: 0 });
});
