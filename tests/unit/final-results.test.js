// A result is final: whatever arrives later is merged under it, or kept beside it.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { readBackup, writeBackup } from '../../www/store/backup.js';
import { newEntry, revised } from '../../www/store/entry.js';
import { notesFrom, recordToStudy } from '../../www/store/notes.js';
import { seeded } from '../support/random.js';
import { wasm } from './support/controller.js';
import { device, movesOf, playing, settled, shared } from './support/device.js';

const LINKED = { linked: true };
const WINNING = 'e3 c9 e4 d9 e5 c9 e6 d9 e7 c9 e8 d9 e9';
const resigning = (player) => (game) => game.act(player, 'resign', 0);

const ratedGame = (moves) =>
  newEntry(wasm, {
    record: new wasm.Game(moves).record(),
    seating: { seats: ['human', 'ai:3'], clock: null, setup: {} },
    unrated: null,
  });

async function outcomes(tab) {
  await settled();
  const summaries = await tab.games.summaries();
  return summaries
    .map(({ plies, result, counts }) => [plies, result?.winner ?? null, counts])
    .sort((a, b) => b[0] - a[0]);
}

for (const [way, bring] of Object.entries({
  link: (here, there, copy) => here.open(shared(copy), LINKED),
  backup: async (here, there) => readBackup(here, await writeBackup(there)),
})) {
  test(`a win stays when a ${way} brings the game gone another way, which is kept beside it once`, async () => {
    const [here, there] = [await device().tab(), await device().tab()];
    const begun = here.games.put(ratedGame('e2 d9'));
    here.edit(begun, playing(WINNING));
    // However often it has changed, and so however much later it seems.
    let copy = there.edit(begun, playing('d2'));
    for (const change of [(game) => game.undo(), playing('d2'), playing('e9')]) copy = there.edit(copy, change);
    await bring(here, there, copy);
    await bring(here, there, there.edit(copy, playing('d3')));
    assert.deepEqual(await outcomes(here), [
      [15, 1, 'rating'],
      [5, null, null],
    ]);
    assert.equal(new Set(here.beside).size, 1);
  });
}

for (const [deed, answer] of Object.entries({
  'answers the move before': ({ friend, theirs }) => friend.edit(theirs, playing('e8')),
  'takes it back and moves': ({ friend, theirs }) =>
    friend.edit(friend.edit(theirs, (game) => game.undo()), playing('d1')),
})) {
  test(`a resignation holds on both sides when the other ${deed}`, async () => {
    const [me, friend] = [await device().tab(), await device().tab()];
    const mine = await me.open('e2');
    const reply = shared(answer({ friend, theirs: await friend.open(shared(mine), LINKED) }));
    const resignation = shared(me.edit(mine, resigning(1)));
    for (const entry of [await me.open(reply, LINKED), await friend.open(resignation, LINKED)]) {
      assert.deepEqual([movesOf(entry), entry.summary.result], ['1. e2 0-1', { winner: 2, reason: 'resign' }]);
    }
  });
}

test('a server’s record outranks whatever was tried in a copy of it, even to the end', async () => {
  const tab = await device().tab();
  const tried = await tab.open('[Id "live-7KQMX2PD"] e2 d9');
  tab.edit(tab.edit(tried, playing('d2 e9')), resigning(2));
  const kept = await tab.open(`[Id "live-7KQMX2PD"] e2 d9 ${WINNING}`, { player: 1, refereed: true });
  assert.deepEqual([kept.id, kept.seating.seats], [tried.id, ['human', 'far']]);
  assert.deepEqual(await outcomes(tab), [
    [15, 1, null],
    [4, 1, null],
  ]);
});

test('which copy is later does not depend on the devices’ clocks', async (t) => {
  t.mock.timers.enable({ apis: ['Date'], now: 9e12 });
  const [me, friend] = [await device().tab(), await device().tab()];
  const mine = me.edit(await me.open('e2'), playing('e8'));
  t.mock.timers.reset();
  const theirs = friend.edit(await friend.open(shared(mine), LINKED), (game) => game.undo() && game.play('d9'));
  assert.match(movesOf(await me.open(shared(theirs), LINKED)), /^1. e2 d9 /);
});

/** All that may never change, once a device has it. */
const verdictOf = ({ summary: { line, result, counts, ended, seats } }) => ({ line, result, counts, ended, seats });

function reviewOf({ summary: { line, plies } }, accuracy) {
  const moves = line.split(',').slice(1, plies + 1);
  const verdict = {
    line: [],
    move: 'e2',
    best: 'e2',
    before: 0.5,
    after: 0.5,
    chances: [],
    refutation: [],
    flaw: null,
  };
  return {
    moves,
    judged: moves.map((_, ply) => ({ ...verdict, ply })),
    total: plies,
    accuracy: [accuracy],
    phases: [],
  };
}

const anyMove = (random) => (game) => game.play(random.pick(game.view(false).pawnMoves).move);

/** What a player can do in a tab, to the copy that it holds, which may be stale. Each gives the tab's next copy. */
const DEEDS = {
  move: ({ tab, copy, random }) => !copy.summary.result && tab.edit(copy, anyMove(random)),
  resign: ({ tab, copy, random }) => !copy.summary.result && tab.edit(copy, resigning(random.pick([1, 2]))),
  undo: ({ tab, copy }) => copy.summary.plies > 2 && tab.edit(copy, (game) => game.undo()),
  review: ({ tab, copy, random }) =>
    copy.summary.result && tab.games.put(revised(wasm, copy, { review: reviewOf(copy, random.below(100)) })),
  analyse({ tab, copy, random }) {
    const studied = new wasm.Game(recordToStudy(wasm, copy));
    studied.goTo(1);
    studied.explore(random.pick(studied.view(true).fenceMoves));
    studied.promote(studied.view(true).node);
    return tab.games.put(revised(wasm, copy, notesFrom(wasm, copy, studied.record(), [])));
  },
  link: ({ tab, links, random }) => tab.open(random.pick(links), LINKED),
  backup: async ({ tab, backups, random }) => void (await readBackup(tab, random.pick(backups))),
  reload: ({ tab, copy }) => tab.games.get(copy.id),
};

test('in any order of moves, resignations, links, imports and tabs, no result changes and none is lost', async () => {
  let [finished, parted] = [0, 0];
  for (let seed = 0; seed < 150; seed++) {
    const random = seeded(seed);
    const first = ratedGame('[Size "5"] c2 b5');
    const seats = [];
    for (const browser of [device(), device()]) {
      browser.database.refused = seed % 5 === 0;
      for (const tab of [await browser.tab(), await browser.tab()])
        seats.push({ browser, tab, copy: tab.games.put(first) });
    }
    const [links, backups] = [[shared(first)], [await writeBackup(seats[0].tab)]];
    /** By browser: the first verdict and review that it held, and every result that was reached in it. */
    const held = new Map(seats.map(({ browser }) => [browser, { lines: new Set() }]));

    for (let step = 0; step < 30; step++) {
      const seat = random.pick(seats);
      const deed = random.pick([...Object.keys(DEEDS), 'move', 'move', 'link']);
      seat.copy = (await DEEDS[deed]({ ...seat, random, links, backups })) || seat.copy;
      if (!(seat.copy.summary.result && seat.copy.undone)) links.push(shared(seat.copy));
      if (random.below(4) === 0) backups.push(await writeBackup(seat.tab));
      if (random.below(2) === 0) await settled();

      const [before, now] = [held.get(seat.browser), await seat.tab.games.get(first.id)];
      const where = `seed ${seed}, step ${step}: ${deed}`;
      if (before.verdict) assert.deepEqual(verdictOf(now), before.verdict, where);
      if (before.review) assert.deepEqual(now.review, before.review, where);
      if (now.summary.result) Object.assign(before, { verdict: verdictOf(now), review: now.review });
      if (seat.copy.summary.result) before.lines.add(seat.copy.summary.line);
    }

    await settled();
    for (const [browser, { lines }] of held) {
      const kept = (await (await browser.tab()).games.summaries()).map(({ line }) => line);
      assert.deepEqual([...lines].filter((line) => !kept.includes(line)), [], `seed ${seed}`);
      finished += lines.size;
      parted += kept.length - 1;
    }
  }
  assert.ok(finished > 200 && parted > 100, `${finished} results, ${parted} copies kept beside`);
});
