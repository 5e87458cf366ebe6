// The player's own games: bringing many, whose they are, what their reviews add up to, and the drills.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Drills } from '../../www/progress/drills.js';
import { yourSeat } from '../../www/game/players.js';
import { dateOf, reviewedAmong, yourErrors, yourGames } from '../../www/progress/your-games.js';
import { accuracyOf, repeated } from '../../www/screens/coach/statistics.js';
import { readBackup, writeBackup } from '../../www/store/backup.js';
import { playedIn, revised } from '../../www/store/entry.js';
import { copyOf, receiveMany } from '../../www/store/receive.js';
import { device, shared } from './support/device.js';
import { search } from './support/solver.js';
import { wasm } from './support/controller.js';

const HOUR = 3_600_000;
/** A race in which player 1 throws the win away twice, and player 2 once. */
const race = (first, second, date) =>
  `[Player1 "${first}"][Player2 "${second}"][Date "${date}"][Position "/ / e7 a4 / 0 0 / 1"] e6 b4 d6 b3 d7 b2 d8 b1\n\n`;
const MONTH = race('Ann', 'Bo', '2026.11.20') + race('Cy', 'ann', '2026.11.03') + race('Ann', 'Di', '2026.11.11');

const bring = (tab, text) =>
  receiveMany(tab.games, wasm.recordsIn(text).map((record) => copyOf(wasm, new wasm.Game(record))));

async function reviewedMonth() {
  const home = device();
  const tab = await home.tab();
  await bring(tab, MONTH);
  for (const entry of await tab.entries()) {
    const game = playedIn(entry.summary);
    tab.games.put(revised(wasm, entry, { review: { ...search({ ...game, review: {} }), moves: game.moves } }));
  }
  const reviewed = await reviewedAmong(tab.games, yourGames(await tab.games.summaries(), ['ANN']));
  return { home, tab, reviewed, errors: yourErrors(wasm, reviewed) };
}

test('many games are listed by their own dates, and bringing them again adds none', async () => {
  const tab = await device().tab();
  assert.deepEqual(await bring(tab, MONTH + race('Ann', 'Bo', '2026.11.20')), { added: 3, known: 1 });
  const summaries = await tab.games.summaries();
  assert.deepEqual(summaries.map((summary) => dateOf(summary).getDate()), [20, 11, 3]);
  const withNote = MONTH.replace('d6', 'd6 {Too slow}') + shared((await tab.entries())[1]);
  assert.deepEqual(await bring(tab, withNote), { added: 0, known: 4 });
  assert.match((await tab.entries())[0].record, /Too slow/);
});

test('a date that is none gives way to the day of arrival', () => {
  for (const date of ['', '????.??.??', '2026.13.01', '2026.02.30', 'yesterday']) {
    assert.equal(dateOf({ date, created: 5 }).getTime(), 5, date);
  }
  assert.deepEqual(dateOf({ date: '2025-3-07T10:00', created: 5 }), new Date(2025, 2, 7));
});

test('a seat is yours by your name, or else as the only person at the screen', () => {
  const seatIn = (names, seats) => yourSeat({ names, seats }, ['Ann', 'ann_b']);
  assert.equal(seatIn(['Bo', ' ANN '], ['human', 'human']), 2);
  assert.equal(seatIn(['', ''], ['ai:3', 'human']), 2);
  assert.equal(seatIn(['Ann', 'ann_b'], ['human', 'human']), null);
  assert.equal(seatIn(['Bo', 'Cy'], null), null);
});

test('a game that is still being played against the computer is not the coach’s', () => {
  const game = { names: ['', ''], seats: ['human', 'ai:2'], plies: 10, date: '', created: 1 };
  const games = [null, { winner: 2 }].map((result) => ({ ...game, result }));
  assert.deepEqual(yourGames(games, []).map(({ summary }) => summary), [games[1]]);
});

test('accuracy is the player’s own, in order of date, by phase and by seat', async () => {
  const { reviewed } = await reviewedMonth();
  const [first, second] = reviewed[0].review.accuracy;
  assert.notEqual(Math.round(first), Math.round(second));
  const { overall, course, phases, seats } = accuracyOf(reviewed);
  assert.deepEqual(course.map(({ accuracy }) => accuracy), [second, first, first]);
  assert.deepEqual(seats, [
    { accuracy: Math.round(first), games: 2 },
    { accuracy: Math.round(second), games: 1 },
  ]);
  assert.deepEqual(overall, { accuracy: Math.round((2 * first + second) / 3), games: 3 });
  // A race is an ending, and only its blunders were made while it was open.
  assert.deepEqual(phases, [
    { accuracy: null, games: 0 },
    { accuracy: null, games: 0 },
    { accuracy: 0, games: 3 },
  ]);
});

test('an error is repeated only if it comes in two games', async () => {
  const { errors } = await reviewedMonth();
  const groups = repeated(errors, ({ position, move }) => position + move);
  assert.deepEqual(
    groups.map(({ worst, games }) => [worst.move, games]),
    [
      ['e6', 2],
      ['d6', 2],
    ],
  );
});

test('a drill comes back at growing intervals, from the start after a miss, until it is learnt', async () => {
  const { home, errors } = await reviewedMonth();
  let now = 1000 * HOUR;
  const drills = new Drills(errors, home.values.drills, { now: () => now });
  const [drill] = drills.due;
  assert.equal(drills.due.length, 3);
  const waits = [true, false, true, true, true].map((isRight) => {
    drills.note(drill, isRight);
    drills.note(drill, !isRight);
    let hours = 0;
    for (; !drills.due.includes(drill) && hours < 1000; hours++) now += HOUR;
    return hours;
  });
  assert.deepEqual([waits, drills.learnt], [[20, 1, 20, 92, 1000], 1]);
});

test('names, drills and the puzzle rating travel in a backup', async () => {
  const { home, tab, errors } = await reviewedMonth();
  const drills = new Drills(errors, home.values.drills);
  drills.note(drills.due[0], true);
  home.values.coach.update({ names: ['Ann'], reviewing: true });
  const rating = { rating: 1234, deviation: 80, volatility: 0.06 };
  home.values.puzzles.update({ missed: ['a'], rating });

  const away = device();
  away.values.coach.update({ names: ['ann_b'] });
  await readBackup(await away.tab(), await writeBackup(tab));
  assert.deepEqual(away.values.coach.read(), { names: ['ann_b', 'Ann'], reviewing: false });
  assert.deepEqual(away.values.puzzles.read().rating, rating);
  assert.equal(new Drills(errors, away.values.drills).due.length, 2);
});
