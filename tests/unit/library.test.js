// Copies of a game: from links, from two tabs, and from backups.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { readBackup, writeBackup } from '../../www/store/backup.js';
import { notesFrom, recordToStudy } from '../../www/store/notes.js';
import { copyOf, receiveMany } from '../../www/store/receive.js';
import { seeded } from '../support/random.js';
import { device, movesOf, playing, settled, shared } from './support/device.js';
import { wasm } from './support/controller.js';

const LINKED = { linked: true };
const REVIEW = { moves: ['e2'], judged: [{ ply: 0, line: ['e2'] }], total: 1, turningPoint: null };
const allMoves = async (tab) => (await tab.entries()).map(movesOf).sort();

async function friends(moves) {
  const [me, friend] = [await device().tab(), await device().tab()];
  const mine = await me.open(moves);
  return { me, friend, mine, theirs: await friend.open(shared(mine), LINKED) };
}

for (const [deed, change, expected] of [
  ['moves', playing('e7'), /^1. e2 e8 2. e3 e7 \*$/m],
  ['resigns', (game) => game.act(2, 'resign', 0), /e3 1-0/],
  ['adds a name', (game) => game.setTag('Player2', 'Bo'), /Player2 "Bo"/],
  ['takes a move back', (game) => game.undo(), /^1. e2 e8 \(1... e8 2. e3\) \*$/m],
  ['plays another move', (game) => game.undo() && game.play('d2'), /2. d2 \(2. e3\)/],
]) {
  test(`when a friend ${deed}, there is one entry, the latest, whichever link is opened last`, async () => {
    const { me, friend, mine, theirs } = await friends('e2 e8 e3');
    const reply = shared(friend.edit(theirs, change));
    for (const tab of [me, friend]) {
      const latest = await tab.open(reply, LINKED);
      const after = await tab.open(shared(mine), LINKED);
      assert.equal(after.line, latest.line);
      if (tab === me) assert.match(after.record, expected);
      assert.equal((await tab.entries()).length, 1);
    }
  });
}

test('a friend’s move counts, whatever I did with the game after they made it', async () => {
  const { me, friend, mine, theirs } = await friends('e2');
  const reply = shared(friend.edit(theirs, playing('e8')));
  const undone = me.edit(mine, (game) => game.undo());
  const redone = me.edit(undone, (game) => game.redo());
  me.edit(redone, (game) => game.setComment(1, 'mine'), { review: REVIEW });
  const entry = await me.open(reply, LINKED);
  assert.deepEqual([movesOf(entry), entry.review], ['1. e2 {mine} 1... e8 *', REVIEW]);
});

test('a game that is taken back to its start keeps its moves for Redo', async () => {
  const { me, friend, theirs } = await friends('e2');
  const entry = await me.open(shared(friend.edit(theirs, (game) => game.undo())), LINKED);
  assert.deepEqual([movesOf(entry), entry.undone], ['1. e2 *', 1]);
});

test('moves that come by link end the clock, and my own link does not', async () => {
  const { me, friend, mine, theirs } = await friends('e2');
  const clock = { base: 60, increment: 0, left: [60_000, 60_000] };
  const timed = me.edit(mine, () => {}, { seating: { ...mine.seating, clock } });
  assert.deepEqual((await me.open(shared(timed), LINKED)).seating.clock, clock);
  assert.equal((await me.open(shared(friend.edit(theirs, playing('e8'))), LINKED)).seating.clock, null);
});

test('a link without an identity continues only the one game that it answers', async () => {
  const tab = await device().tab();
  for (const moves of ['e2 e8 e3', 'e2']) await tab.open(`[Date "2026.12.25"] ${moves}`);
  await tab.open('[Date "2026.12.25"] e2 e8 e3 e7', LINKED);
  assert.deepEqual(await allMoves(tab), ['1. e2 *', '1. e2 e8 2. e3 e7 *']);
  for (const other of ['[Date "2026.12.24"] e2 d9', 'e2 e8 e3', 'e2 f9 e3 f8']) await tab.open(other, LINKED);
  assert.equal((await tab.entries()).length, 5);
});

test('two games that claim one identity and cannot be one record are both kept', async () => {
  const tab = await device().tab();
  for (const text of ['e2', '[Size "5"] c2']) await tab.open(`[Id "same-identity"] ${text}`);
  assert.deepEqual(await allMoves(tab), ['1. c2 *', '1. e2 *']);
});

test('promoting and deleting in an analysis hold when the game goes on, and leave the game as it was played', async () => {
  const tab = await device().tab();
  let entry = await tab.open('e2 e8 (d9 d2) (f9)');
  const studied = new wasm.Game(recordToStudy(wasm, entry));
  const idOf = (move) => studied.tree().find((node) => node.move === move).id;
  studied.promote(idOf('d9'));
  studied.remove(idOf('f9'));
  entry = tab.edit(entry, () => {}, notesFrom(wasm, entry, studied.record(), []));
  entry = tab.edit(entry, playing('e3'));
  assert.equal(movesOf(entry), '1. e2 e8 (1... d9 2. d2) 2. e3 *');
  assert.equal(movesOf({ record: recordToStudy(wasm, entry) }), '1. e2 d9 (1... e8 2. e3) 2. d2 *');
});

for (const refused of [false, true]) {
  const where = refused ? 'without IndexedDB' : 'with IndexedDB';

  test(`${where}, tabs that never hear of each other lose no move and no note`, async () => {
    for (let seed = 0; seed < 20; seed++) {
      const random = seeded(seed);
      const browser = device();
      browser.database.refused = refused;
      const tabs = [await browser.tab(), await browser.tab(), await browser.tab()];
      const first = await tabs[0].open('e2');
      const copies = tabs.map(() => first);
      const notes = [];
      for (let step = 0; step < 12; step++) {
        const index = random.pick([0, 1, 2]);
        copies[index] = tabs[index].edit(copies[index], (game) => {
          game.play(random.pick(game.view(false).pawnMoves.filter(({ move }) => /[2-8]/.test(move))).move);
          game.setComment(game.view(false).node, notes[notes.push(`<${step}>`) - 1]);
        });
        if (random.fraction() < 0.5) await settled();
      }
      await settled();
      const entries = await (await browser.tab()).entries();
      assert.equal(entries.length, 1);
      assert.deepEqual(notes.filter((note) => !entries[0].record.includes(note)), [], `seed ${seed}`);
    }
  });

  test(`${where}, a deleted game stays deleted until it is played on or brought back`, async () => {
    const browser = device();
    browser.database.refused = refused;
    const [one, two] = [await browser.tab(), await browser.tab()];
    const entry = await one.open('e2');
    one.games.remove(entry)();
    assert.equal((await one.entries()).length, 1);
    const restored = await two.games.get(entry.id);
    one.games.remove(restored);
    two.edit(restored, () => {});
    await settled();
    assert.deepEqual(await (await browser.tab()).entries(), []);
    two.edit(restored, playing('e8'));
    await settled();
    assert.deepEqual(await allMoves(await browser.tab()), ['1. e2 e8 *']);
  });
}

test('a crash straight after a move loses nothing, and the journal is emptied once IndexedDB has it', async () => {
  const browser = device();
  const tab = await browser.tab();
  const entry = await tab.open('e2');
  await settled();
  tab.edit(entry, playing('e8'));
  const afterCrash = device(Object.fromEntries(browser.local));
  afterCrash.database.entries = structuredClone(browser.database.entries);
  assert.deepEqual(await allMoves(await afterCrash.tab()), ['1. e2 e8 *']);
  await settled();
  assert.deepEqual([afterCrash.local.size, movesOf(afterCrash.database.entries.get(entry.id))], [0, '1. e2 e8 *']);
});

test('with nowhere to write, the player is told once, and all is written when there is room', async () => {
  const browser = device();
  browser.database.refused = browser.local.full = true;
  const tab = await browser.tab();
  const entry = tab.edit(await tab.open('e2'), playing('e8'));
  await tab.open('d1');
  await settled();
  assert.deepEqual([tab.faults, tab.games.failing, (await tab.entries()).length], [['storage-full'], true, 2]);
  browser.local.full = false;
  tab.edit(entry, playing('e3'));
  await settled();
  assert.deepEqual([tab.games.failing, await allMoves(await browser.tab())], [false, ['1. d1 *', '1. e2 e8 2. e3 *']]);
});

test('an entry of a newer version is refused by name, never written over, and exported', async () => {
  const browser = device();
  const newer = { version: 99, id: 'from-the-future' };
  browser.database.entries.set(newer.id, newer);
  const tab = await browser.tab();
  await assert.rejects(tab.games.get(newer.id), { code: 'save-too-new' });
  await tab.open(`[Id "${newer.id}"] e2`);
  await settled();
  const { unreadable } = JSON.parse(await (await writeBackup(tab)).text());
  assert.deepEqual(unreadable.map(({ text }) => JSON.parse(text)), [newer]);
});

test('while the database is out of reach, there is an error and no empty backup', async () => {
  const browser = device();
  const tab = await browser.tab();
  const { id } = await tab.open('e2');
  await settled();
  browser.database.lost = true;
  for (const asking of [writeBackup(tab), tab.games.get(id)])
    await assert.rejects(asking, { code: 'library-unreachable' });
});

test('games that are brought again are known by their summaries, and none is read', async (t) => {
  const browser = device();
  const tab = await browser.tab();
  const text = ['e2 e8', 'd1 e8', '[Id "with-an-identity"] f1 e8']
    .map((moves) => `[Event "Club"]\n${moves} *`)
    .join('\n\n');
  const bring = (games) =>
    receiveMany(tab.games, wasm.recordsIn(games).map((record) => copyOf(wasm, new wasm.Game(record))));
  assert.deepEqual(await bring(`${text}\n\n${text}`), { added: 3, known: 3 });
  const reads = t.mock.method(browser.database, 'get');
  assert.deepEqual([await bring(text), reads.mock.callCount()], [{ added: 0, known: 3 }, 0]);
  assert.deepEqual(await bring(text.replace('d1', 'd1 {Odd}')), { added: 0, known: 3 });
  assert.ok((await allMoves(tab)).includes('1. d1 {Odd} 1... e8 *'));
});

test('a backup holds everything, and going to and fro with it makes one of each game', async () => {
  const [home, away] = [device(), device()];
  const [here, there] = [await home.tab(), await away.tab()];
  const game = here.edit(await here.open('e2 {why}'), () => {}, { review: REVIEW });
  await here.open('/ / e5 e6 / 1 1 / 1', { analysis: true });
  home.values.puzzles.update({ solved: ['a'], day: 10, streak: 3 });
  home.values.settings.update({ theme: 'dark', sound: false });
  away.values.puzzles.update({ solved: ['b'], day: 11, streak: 1 });
  away.values.settings.update({ theme: 'light' });

  assert.deepEqual(await readBackup(there, await writeBackup(here)), { added: 2, updated: 0, known: 0, damaged: 0 });
  assert.deepEqual(await there.games.get(game.id), game);
  assert.deepEqual(away.values.puzzles.chosen, { solved: ['b', 'a'], missed: [], rating: {}, day: 11, streak: 4 });
  assert.deepEqual(away.values.settings.chosen, { theme: 'light', sound: false });

  const earlier = await writeBackup(here);
  there.edit(game, playing('e8'));
  assert.deepEqual(await readBackup(here, await writeBackup(there)), { added: 0, updated: 1, known: 1, damaged: 0 });
  assert.equal((await readBackup(here, earlier)).known, 2);
  assert.deepEqual(await allMoves(here), ['*', '1. e2 {why} 1... e8 *']);

  here.games.remove(await here.games.get(game.id));
  assert.equal((await readBackup(here, earlier)).added, 1);
});

test('a backup with any one value damaged is refused or read, and never stores what cannot be read back', async () => {
  const source = await device().tab();
  source.edit(await source.open('e2 e8'), () => {}, { review: REVIEW });
  const text = await (await writeBackup(source)).text();
  const values = [...text.matchAll(/:("[^"]*"|\d+|null|false|\[\]|\{\})/g)];
  assert.ok(values.length > 20);
  for (const { index, 1: value } of values) {
    for (const damage of ['null', '-1', '"x"', '[0]', '{}']) {
      const tab = await device().tab();
      const file = new Blob([text.slice(0, index + 1), damage, text.slice(index + 1 + value.length)]);
      const counts = await readBackup(tab, file).catch(({ code }) => assert.match(code, /^library-/));
      assert.equal((await tab.entries()).filter(Boolean).length, counts?.added ?? 0);
    }
  }
});
