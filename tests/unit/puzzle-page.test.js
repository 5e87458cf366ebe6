import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Attempt } from '../../www/game/puzzle/attempt.js';
import reasons from '../../www/i18n/en/reasons.js';
import words from '../../www/i18n/en/puzzles.js';
import { translator } from '../../www/i18n/translate.js';
import collection from '../../www/progress/puzzle-collection.js';
import { explain, explainTrap } from '../../www/screens/puzzles/explanation.js';
import { dayOf, Progress, ratingOf } from '../../www/progress/puzzles.js';
import { DEFAULTS } from '../../www/store/values.js';
import { engineWasm, search, solve, winningMoves } from './support/solver.js';
import { newController, wasm } from './support/controller.js';

/** Walk to a3, and then close the alley with c1h. */
const ALLEY = { position: 'b3 / b1d1 / b3 d3 / 1 0 / 1 / 5', toFind: 2 };

function attemptAt(puzzle, engine = { search: async (request) => search(request) }) {
  const { controller } = newController();
  const errors = [];
  const delay = async (_, signal) => signal.throwIfAborted();
  const failed = (error) => errors.push(error);
  const attempt = new Attempt(puzzle, { controller, engine, delay, names: () => [], changed() {}, failed });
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

test('the solution of the easiest, a middling and the hardest proven puzzle ends in a win', async () => {
  const proven = collection.filter(({ chance }) => chance === undefined);
  for (const puzzle of [0, proven.length >> 1, -1].map((index) => proven.at(index))) {
    const { attempt, controller } = attemptAt(puzzle);
    const { turn } = controller.view;
    await attempt.showSolution();
    assert.ok(puzzle.wins.includes(attempt.point.move));
    assert.deepEqual([attempt.phase, attempt.helped, controller.result.winner], ['shown', true, turn]);
  }
});

test('without a proof, the best move and any as good are accepted, and a worse one is played out', async () => {
  const puzzle = { position: '/ / e4 e6 / 10 10 / 1', toFind: 1, wins: ['d3h'], chance: 0.7, trap: 'e5 e4' };
  const leaving = (chance) => ({
    async search({ position }) {
      const { best } = search({ position, moves: [], nodes: 1 });
      return { lines: [{ moves: [best], plies: null, chance: 1 - chance }] };
    },
  });
  for (const [move, chance, phase] of [
    ['d3h', 0, 'solved'],
    ['e3h', 0.66, 'solved'],
    ['e3h', 0.64, 'refuted'],
    ['e5', 0.7, 'refuted'],
  ]) {
    const { attempt, controller, play } = attemptAt(puzzle, leaving(chance));
    await play(move);
    assert.deepEqual([attempt.phase, controller.history.length], [phase, phase === 'solved' ? 1 : 7], move);
  }
});

const t = translator('en', { ...reasons, ...words });
const modules = { wasm, engine: engineWasm };
const movesNamedIn = (told) =>
  told
    .flat()
    .join(' ')
    .match(/\b[a-i][1-9][hv]?\b/g);

test('every puzzle is explained, and so is its trap', () => {
  for (const { position, wins, trap } of collection) {
    const told = explain(t, modules, { position, moves: [wins[0]], ply: 0 });
    if (trap.includes(' ')) told.push(...explainTrap(t, modules, { position, moves: trap.split(' ') }, wins[0]));
    assert.equal(told.length, trap.includes(' ') ? 2 : 1, position);
    for (const [, sentence] of told) assert.match(sentence, /^[A-Z][^?]+$/);
  }
});

test('a quiet answer is explained by the fence that comes later, and a later move by itself', () => {
  const played = { position: ALLEY.position, moves: ['a3', 'd2', 'c1h'] };
  const fence = 'Adds 3 steps to their route and none to yours.';
  assert.deepEqual(explain(t, modules, { ...played, ply: 0 })[1], ['Later, c1h', fence]);
  assert.deepEqual(explain(t, modules, { ...played, ply: 2 }), [['c1h', fence]]);
});

test('the solution of a puzzle of several moves is explained by moves of its own line', async () => {
  for (const puzzle of collection.filter(({ toFind }) => toFind > 1).slice(0, 12)) {
    const { attempt, controller } = attemptAt(puzzle);
    await attempt.showSolution();
    const told = explain(t, modules, { position: puzzle.position, moves: controller.history, ply: 0 });
    assert.equal(told[0][0], attempt.point.move);
    for (const move of movesNamedIn(told))
      assert.ok(controller.history.includes(move), `${move} in ${puzzle.position}`);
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
  return { progress: new Progress(wasm, puzzles, stored, () => calendar.day), calendar };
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

test('the next puzzle is a new one of the chosen theme, then a missed one, and then any other', () => {
  const puzzles = ['race', 'fence', 'race', 'race'].map((theme, index) => ({ position: `${index}`, theme, level: 2 }));
  const { progress } = progressOn(puzzles);
  progress.theme = 'race';
  progress.rate(puzzles[0], false);
  progress.markSolved(puzzles[2]);
  let puzzle;
  const served = [1, 2, 3, 4].map(() => (puzzle = progress.after(puzzle)).position);
  assert.deepEqual(served, ['3', '0', '2', '3']);
});

test('only a first try is rated, and puzzles follow the rating to the player’s strength', () => {
  for (const strength of [900, 1600]) {
    const { progress } = progressOn(collection);
    let puzzle = progress.current;
    for (let count = 0; count < 40; count++) {
      const isRight = ratingOf(puzzle) < strength;
      assert.equal(progress.rate(puzzle, isRight) > 0, isRight);
      if (isRight) progress.markSolved(puzzle);
      assert.equal(progress.rate(puzzle, !isRight), 0);
      puzzle = progress.after(puzzle);
    }
    assert.ok(Math.abs(ratingOf(puzzle) - strength) < 200, `${ratingOf(puzzle)} for ${strength}`);
  }
});
