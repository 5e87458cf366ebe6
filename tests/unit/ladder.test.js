// The ladder and the rating, what a game counts for, and what a newcomer is told of the race.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { seeded } from '../support/random.js';
import { device, playing, shared } from './support/device.js';
import { wasm } from './support/controller.js';

const www = (path) => import(`../../www/${path}.js`);
const { duelsIn, nextLevel } = await www('progress/ladder');
const { ratingHistory: historyBy, STRENGTHS } = await www('progress/rating');
const { explainLoss, raceWarning } = await www('screens/play/teaching/race');
const { readBackup, writeBackup } = await www('store/backup');
const { newEntry, revised } = await www('store/entry');
const { releasedGame } = await www('store/migration');

const WON = 'e2 d9 e3 c9 e4 d9 e5 c9 e6 d9 e7 c9 e8 d9 e9';
const JUMPED = 'e2 e8 e3 e7 e4 e6 e5 e4';
const START = '/ / e1 e9 / 10 10 / 1';

const ratingHistory = (duels) => historyBy(wasm, duels);

const gameAgainst = (level, text, fields = {}) =>
  newEntry(wasm, {
    record: new wasm.Game(text).record(),
    seating: { seats: ['human', `ai:${level}`], clock: null, setup: {} },
    unrated: null,
    ...fields,
  });

test('games are rated in the order in which they ended', (t) => {
  t.mock.timers.enable({ apis: ['Date'], now: 1000 });
  const begun = gameAgainst(3, 'e2 e8');
  t.mock.timers.tick(1000);
  const newer = gameAgainst(1, WON);
  t.mock.timers.tick(1000);
  const older = revised(wasm, begun, { record: new wasm.Game(WON).record() });
  assert.deepEqual(ratingHistory(duelsIn([older.summary, newer.summary])).map(({ id }) => id), [newer.id, older.id]);
});

const splitGames = (level, ended) =>
  Array.from({ length: 300 }, (_, game) => ({ level, ended, score: game % 2, counts: 'rating' }));

test('someone who splits their games with a level comes to have its rating', () => {
  STRENGTHS.forEach((strength, index) => {
    const { rating } = ratingHistory(splitGames(index + 1, Date.UTC(2027, 0, 1))).at(-1);
    assert.ok(Math.abs(rating - strength) < 60, `level ${index + 1}`);
  });
});

test('games from before 2027 keep the rating that they made in release 0.2', () => {
  [400, 800, 1030, 1290, 1570, 1850, 2150, 2420].forEach((strength, index) => {
    const { rating } = ratingHistory(splitGames(index + 1, Date.UTC(2027, 0, 1) - 1)).at(-1);
    assert.ok(Math.abs(rating - strength) < 60, `level ${index + 1}`);
  });
});

test('a run of losses leaves a rating of 100', () => {
  assert.equal(ratingHistory(Array(50).fill({ level: 1, score: 0, counts: 'rating' })).at(-1).rating, 100);
});

test('only a fair game from the usual start counts, and Junior is not rated', () => {
  const save = JSON.stringify({ version: 1, record: WON, seats: ['human', 'ai:8'], ply: 15, clock: null, setup: {} });
  const others = [
    gameAgainst(8, WON, { unrated: 'hint' }),
    gameAgainst(8, '[Position "/ / e8 a9 / 10 10 / 1"]\ne9'),
    gameAgainst(8, `[Fences "10 0"]\n${WON}`),
    gameAgainst(8, '[Size "3"]\nb2 a3 b3'),
    gameAgainst(8, '[Termination "resign"]\ne2 1-0'),
    releasedGame(wasm, '1700000000000-a', save),
  ];
  const junior = gameAgainst(2, '[Size "7"]\n[Edition "Junior"]\nd2 c7 d3 b7 d4 c7 d5 b7 d6 c7 d7');
  const duels = (entries) => duelsIn(entries.map(({ summary }) => summary));
  assert.deepEqual([duels(others).length, nextLevel(duels(others)), ratingHistory(duels(others))], [6, 1, []]);
  assert.deepEqual([nextLevel(duels([junior])), ratingHistory(duels([junior]))], [3, []]);
  assert.ok(ratingHistory(duels([gameAgainst(1, WON)]))[0].change > 0);
  assert.equal(nextLevel(duels([gameAgainst(8, WON)])), 8);
});

test('why a game is not rated outlasts a backup and a merge, and one’s own link changes nothing', async () => {
  const [here, there] = [await device().tab(), await device().tab()];
  const fair = here.games.put(gameAgainst(3, 'e2 e8'));
  here.games.put(gameAgainst(3, 'd1 e8', { unrated: 'seat' }));
  await readBackup(there, await writeBackup(here));
  assert.deepEqual(new Set((await there.entries()).map(({ unrated }) => unrated)), new Set([null, 'seat']));

  const further = here.edit(fair, playing('e3 e7'));
  assert.equal((await here.open(shared(fair), { linked: true })).unrated, null);
  const hinted = revised(wasm, fair, { unrated: 'hint' });
  assert.equal(here.games.settle(further, hinted).unrated, 'hint');
  assert.equal(here.games.settle(further, there.edit(fair, playing('d2'))).unrated, 'undo');
  const finishedByHand = shared(further)
    .replace(' *', ' 1-0')
    .replace(/\[Result .*\n/, '');
  assert.equal((await here.open(finishedByHand)).unrated, 'elsewhere');
});

test('the warning comes when walking would lose, and its fence helps', () => {
  const warning = (text) => raceWarning(wasm, new wasm.Game(text).view(false));
  assert.equal(warning('e2 e8'), null);
  assert.equal(warning('e2'), null, 'a step behind, but with the jump to come');
  assert.equal(warning('/ / e5 e4 / 0 10 / 1'), null, 'there is no fence to place');
  const { yours, theirs, fence } = warning(JUMPED);
  assert.deepEqual([yours, theirs], [4, 3]);
  assert.match(fence, /^[de]3h$/);
});

test('a loss is traced to the last time that the player led', () => {
  const explain = (moves, reason = 'resign', you = 1) =>
    explainLoss(wasm, { position: START, moves: moves.split(' '), you, reason });
  const jumped = explain(`${JUMPED} e6 e3 e7 e2 e8 e1`, 'goal');
  assert.deepEqual(jumped, { cause: 'jump', ply: 6, turn: 4, added: 0, fenceless: true });
  const fenced = { position: 'c3 / / e2 a8 / 9 10 / 1', moves: ['e3', 'e3h', 'h7h', 'a7'], you: 1, reason: 'resign' };
  assert.deepEqual(explainLoss(wasm, fenced), { cause: 'fence', ply: 0, turn: 1, added: 2, fenceless: false });
  assert.deepEqual(
    [explain('e2 e8 d2 e7'), explain('e2 e8'), explain('e2 e8', 'time'), explain('e2 e8 e3', 'resign', 2)].map(
      ({ cause }) => cause,
    ),
    ['own', 'resigned', 'time', 'start'],
  );
  assert.equal(explain('e2', 'resign', 2), null);
});

test('in any lost game, the place to try again is the loser’s turn, and a fence that is blamed cost steps', () => {
  const random = seeded(11);
  for (let round = 0; round < 40; round++) {
    const game = new wasm.Game(undefined, undefined, '2', '5');
    while (!game.status().result) {
      const { pawnMoves, fenceMoves } = game.view(false);
      const moves = fenceMoves.length > 0 && random.fraction() < 0.3 ? fenceMoves : pawnMoves.map(({ move }) => move);
      game.play(random.pick(moves));
    }
    const you = 3 - game.status().result.winner;
    const loss = explainLoss(wasm, { position: game.startPosition(), moves: game.history(), you, reason: 'goal' });
    assert.equal(loss.ply % 2, you - 1);
    assert.notEqual(loss.cause, 'resigned');
    assert.equal(loss.added > 0, loss.cause === 'fence');
  }
});

test('the ladder rates against the strengths that the manual gives', async () => {
  const manual = readFileSync(new URL('../../docs/engine.md', import.meta.url), 'utf8');
  const ratings = [...manual.matchAll(/^\| [1-8] \w+ \|.* (\d+) \|$/gm)].map(([, rating]) => Number(rating));
  assert.deepEqual(STRENGTHS, ratings);
});
