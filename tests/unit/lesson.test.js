import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CHAPTERS } from '../../www/progress/chapters.js';
import en from '../../www/i18n/en/lesson.js';
import { solve, winningMoves } from './support/solver.js';
import { newController } from './support/controller.js';

const boardOf = (name) => {
  const { position } = CHAPTERS.find((chapter) => chapter.name === name);
  return newController({ seats: ['human', 'human'], position }).controller;
};
const lengths = (controller, move) => controller.study.routes(move).map(({ length }) => length);

for (const { name, tasks } of CHAPTERS.filter(({ kind }) => kind === 'idea')) {
  test(`the idea "${name}" accepts exactly the winning moves, against the best defence`, () => {
    const controller = boardOf(name);
    for (const { answers, reply } of tasks) {
      const moves = solve(controller.view.position);
      assert.equal(moves.length, controller.legalMoves.length);
      assert.deepEqual(winningMoves(controller.view.position), answers);
      // The words for a wrong move say that the rival wins, so none may draw.
      assert.ok(moves.every(({ plies }) => plies !== 0));
      controller.play(answers[0]);
      if (!reply) continue;
      const defences = solve(controller.view.position);
      assert.equal(defences.find(({ move }) => move === reply).plies, defences[0].plies);
      controller.play(reply);
    }
  });
}

test('the rules accept every move that does what they ask', () => {
  const ofKind = (name, kind) => boardOf(name).view.pawnMoves.filter((move) => move.kind === kind);
  const answers = (name) => CHAPTERS.find((chapter) => chapter.name === name).tasks[0].answers;
  const fence = boardOf('fence');
  assert.deepEqual(fence.view.fenceMoves.filter((move) => lengths(fence, move)[1] > 1).sort(), answers('fence'));
  assert.deepEqual(ofKind('jump', 'jump').map(({ move }) => move), answers('jump'));
  assert.deepEqual(ofKind('side-step', 'side-step').map(({ move }) => move).sort(), answers('side-step'));
});

test('what the chapters say of their positions is true', () => {
  const task = (name) => CHAPTERS.find((chapter) => chapter.name === name).tasks[0];
  assert.equal(boardOf('seal').refusal(task('seal').forbidden).code, 'seals-path');
  assert.equal(boardOf('seal').refusal(task('seal').shown), null);

  const guard = boardOf('guard');
  assert.ok(lengths(guard, task('guard').threat)[0] > lengths(guard)[0]);
  guard.play(task('guard').answers[0]);
  assert.equal(guard.refusal(task('guard').threat).code, 'seals-path');

  assert.deepEqual(lengths(boardOf('count')), [3, 4]);
});

test('what is said of a wrong move is true of every wrong move', () => {
  const noCloser = ({ before, after }) => after[0] >= before[0];
  const rivalIsNearer = ({ before }) => before[1] < before[0];
  // The other remarks on a wrong fence say only that the rival wins, which the solver has shown.
  const claims = {
    'fence.block.wrong-step': ({ controller }) => controller.legalMoves.includes('c1'),
    'fence.block.wrong-fence': ({ controller }) => controller.legalMoves.includes('c1'),
    'keep.wait.wrong-step': noCloser,
    'keep.strike.wrong-step': ({ after }) => after[1] === 1,
    'guard.both.wrong-step': rivalIsNearer,
    'trace.close.wrong-step': rivalIsNearer,
    'trace.close.wrong-fence': ({ after }) => after[1] <= after[0],
    'count.race.wrong-step': noCloser,
  };
  const checked = new Set();
  for (const { name, tasks } of CHAPTERS) {
    const controller = boardOf(name);
    for (const { name: task, answers, reply } of tasks) {
      const before = lengths(controller);
      for (const move of controller.legalMoves.filter((move) => !answers.includes(move))) {
        const key = `${name}.${task}.wrong-${move[2] ? 'fence' : 'step'}`;
        if (!claims[key]) continue;
        controller.play(move);
        assert.ok(claims[key]({ controller, before, after: lengths(controller) }), `${key} after ${move}`);
        controller.undo();
        checked.add(key);
      }
      if (reply) [answers[0], reply].forEach((move) => controller.play(move));
    }
  }
  assert.deepEqual([...checked].sort(), Object.keys(claims).sort());
});

test('every task has its words', () => {
  const keys = CHAPTERS.flatMap(({ name, tasks }) => [
    `chapter.${name}`,
    `${name}.passed`,
    ...tasks.flatMap(({ name: task, shown }) => {
      const key = `${name}.${task}`;
      return [key, ...(shown ? [`${name}.missed`] : [`${key}.wrong-fence`, `${key}.wrong-step`])];
    }),
  ]);
  assert.deepEqual(keys.filter((key) => !en[key]), []);
});
