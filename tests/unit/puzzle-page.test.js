import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Attempt } from '../../www/element/puzzle/attempt.js';
import collection from '../../www/screens/puzzles/collection.js';
import { dayOf, Progress } from '../../www/screens/puzzles/progress.js';
import { DEFAULTS } from '../../www/store/values.js';
import { search, solve, winningMoves } from './support/solver.js';
import { table } from './support/table.js';

/** Walk to a3, and then close the alley with c1h. */
const ALLEY = { position: 'b3 / b1d1 / b3 d3 / 1 0 / 1 / 5', toFind: 2 };

function attemptAt(puzzle, engine = { search: async (request) => search(request) }) {
  const { controller } = table();
  const errors = [];
  const beat = async (_, signal) => signal.throwIfAborted();
  const failed = (error) => errors.push(error);
  const attempt = new Attempt(puzzle, { controller, engine, beat, names: () => [], changed() {}, failed });
  attempt.retry();
  const play = (move) => {
    controller.play(move);
    return attempt.judge(move);
  };
  return { attempt, controller, errors, play };
}

test('every move that keeps the win is accepted, and no other', async () => {
  const puzzle = { position: 'd3 / / d3 b5 / 1 0 / 1 / 5', toFind: 1 };
  const wins = winningMoves(puzzle.position);
  assert.ok(wins.length > 1);
  for (const { move } of solve(puzzle.position)) {
    const { attempt, play } = attemptAt(puzzle);
    await play(move);
    assert.equal(attempt.phase, wins.includes(move) ? 'solved' : 'refuted', move);
  }
});

test('a wrong move is played out to the rival’s last step, and only it is taken back', async () => {
  const { attempt, controller, play } = attemptAt(ALLEY);
  await play('a3');
  assert.deepEqual([attempt.phase, attempt.found, controller.canMove], ['asking', 1, true]);
  await play('a4');
  assert.deepEqual([attempt.phase, attempt.next, controller.canMove], ['refuted', 'd1', false]);
  attempt.retry();
  assert.deepEqual(controller.history, ['a3', 'd2']);
  await play('c1h');
  assert.equal(attempt.phase, 'solved');
});

test('the solution of the easiest, a middling and the hardest puzzle ends in a win', async () => {
  for (const puzzle of [0, collection.length >> 1, -1].map((index) => collection.at(index))) {
    const { attempt, controller } = attemptAt(puzzle);
    const { turn } = controller.view;
    await attempt.showSolution();
    assert.ok(puzzle.wins.includes(attempt.point.move));
    assert.deepEqual([attempt.phase, attempt.helped, controller.result.winner], ['shown', true, turn]);
  }
});

test('a verdict that comes after trying again is dropped', async () => {
  const { attempt, controller, play } = attemptAt(ALLEY);
  const judged = play('c3');
  attempt.retry();
  await judged;
  assert.deepEqual([attempt.phase, controller.history], ['asking', []]);
});

test('when the engine fails, the player is told and asked again', async () => {
  const { attempt, controller, errors, play } = attemptAt(ALLEY, { search: () => Promise.reject(new Error('dead')) });
  await play('a3');
  assert.deepEqual([attempt.phase, controller.history, errors.length], ['asking', [], 1]);
});

function progressOn(puzzles) {
  const values = structuredClone(DEFAULTS.puzzles);
  const calendar = { day: dayOf(new Date(2027, 0, 1)) };
  const stored = { read: () => values, update: (changes) => Object.assign(values, changes) };
  return { progress: new Progress(puzzles, stored, () => calendar.day), calendar };
}

test('every puzzle has its day before one returns', () => {
  const { progress, calendar } = progressOn(collection);
  const seen = collection.map(() => (calendar.day++, progress.daily.position));
  assert.equal(new Set(seen).size, collection.length);
  assert.equal(dayOf(new Date(2027, 2, 28, 23, 59)) + 1, dayOf(new Date(2027, 2, 29, 0, 0)));
});

test('a streak counts each day once, and ends with a day missed', () => {
  const { progress, calendar } = progressOn(collection);
  for (const days of [0, 0, 1]) {
    calendar.day += days;
    progress.markSolved(progress.daily);
  }
  calendar.day++;
  assert.deepEqual([progress.streak, progress.dailySolved], [2, false]);
  calendar.day++;
  assert.equal(progress.streak, 0);
});

test('the puzzle of the day counts for the day on which it was opened', () => {
  const { progress, calendar } = progressOn(collection);
  progress.markSolved(progress.daily);
  const [openedOn, puzzle] = [++calendar.day, progress.daily];
  calendar.day++;
  progress.markSolved(puzzle, openedOn);
  assert.deepEqual([progress.streak, progress.dailySolved], [2, false]);
  progress.markSolved(progress.daily);
  assert.equal(progress.streak, 3);
});

test('the next puzzle is an unsolved one of the chosen theme', () => {
  const puzzles = ['race', 'fence', 'race', 'race'].map((theme, index) => ({ position: String(index), theme }));
  const { progress } = progressOn(puzzles);
  progress.theme = 'race';
  progress.markSolved(puzzles[2]);
  assert.equal(progress.after(puzzles[0]), puzzles[3]);
  assert.equal(progress.after(puzzles[3]), puzzles[0]);
  puzzles.forEach((puzzle) => progress.markSolved(puzzle));
  assert.equal(progress.after(puzzles[0]), puzzles[2]);
});
