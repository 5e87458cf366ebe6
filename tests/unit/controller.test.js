import assert from 'node:assert/strict';
import { test } from 'node:test';

import { codesOf, PERSON } from '../../www/game/seats.js';
import { controlTime, newController, wasm } from './support/controller.js';

const HUMANS = ['human', 'human'];
const VERSUS = { seats: ['human', 'ai:5'] };
const CLOCK = { base: 60, increment: 2 };

test('the computer replies after a pause, at its level', async (t) => {
  const time = controlTime(t);
  const { controller, searches, events, play } = newController(VERSUS);
  play('e2');
  assert.deepEqual([controller.thinking, controller.canMove], [true, false]);
  assert.deepEqual([searches[0].request.moves, searches[0].request.level], [['e2'], 5]);
  searches[0].answer('e8');
  await time.pass(100);
  assert.deepEqual(controller.history, ['e2']);
  await time.pass(1000);
  assert.deepEqual(events.move.at(-1), { move: 'e8', player: 2, position: '/  / e2 e8 / 10 10 / 1' });
  assert.deepEqual([controller.thinking, controller.canMove], [false, true]);
});

for (const [name, interrupt] of Object.entries({
  'an undo': (controller) => controller.undo(),
  'a new game that reaches the same position': (controller) => (controller.newGame(), controller.play('e2')),
  'a load': (controller) => controller.load('d1'),
  'a change of seats': (controller) => (controller.seats = [PERSON, PERSON]),
  'a change of mode': (controller) => (controller.mode = 'analysis'),
  'a resignation': (controller) => controller.act('resign'),
  disposal: (controller) => controller.dispose(),
})) {
  test(`a reply that arrives after ${name} is dropped`, async (t) => {
    const time = controlTime(t);
    const { controller, searches, events, play } = newController(VERSUS);
    play('e2');
    interrupt(controller);
    searches[0].answer('e8');
    await time.pass(1000);
    assert.ok(searches[0].signal.aborted);
    assert.deepEqual([controller.history.includes('e8'), events.error], [false, []]);
  });
}

test('looking back neither restarts the computer nor is ended by its reply', async (t) => {
  const time = controlTime(t);
  const { controller, searches, play } = newController(VERSUS);
  play('e2');
  controller.goTo(0);
  searches[0].answer('e8');
  await time.pass(1000);
  assert.deepEqual([searches.length, controller.history, controller.view.ply], [1, ['e2', 'e8'], 0]);
  assert.equal(controller.canMove, false);
});

test('a failing engine is reported once and asked until it answers', async (t) => {
  const time = controlTime(t);
  const { controller, searches, events, play } = newController(VERSUS);
  play('e2');
  for (const attempt of [0, 1]) {
    searches[attempt].fail({ code: 'engine-failed' });
    await time.pass(5000);
  }
  searches[2].answer('e8');
  await time.pass(1000);
  assert.deepEqual([controller.history, events.error], [['e2', 'e8'], [{ code: 'engine-failed' }]]);
});

test('undo and redo go from one human turn to the next', (t) => {
  controlTime(t);
  const { controller, play } = newController({ seats: ['ai', 'human'] });
  play('e2');
  assert.equal(controller.canUndo, false);
  play('e8 e3');
  controller.undo();
  assert.deepEqual(controller.history, ['e2']);
  controller.redo();
  assert.deepEqual([controller.history, controller.canRedo], [['e2', 'e8', 'e3'], false]);
});

test('a forced pass plays itself', async (t) => {
  const time = controlTime(t);
  const { controller } = newController({ seats: [...HUMANS, ...HUMANS], position: '/ a1 / a1 a2 a3 i5 / 0 5 5 5 / 1' });
  assert.deepEqual(controller.legalMoves, ['pass']);
  await time.pass(2000);
  assert.deepEqual([controller.history, controller.canUndo], [['pass'], false]);
});

test('a repetition ends a game of computers, while humans may claim it', (t) => {
  controlTime(t);
  const draw = { winner: null, reason: 'repetition' };
  const [computers, humans] = [newController({ seats: ['ai', 'ai'] }), newController()];
  for (const { play } of [computers, humans]) play('d1 d9 e1 e9 d1 d9 e1 e9');
  assert.deepEqual([computers.events.gameover, humans.events.gameover], [[draw], []]);
  assert.ok(humans.controller.actions.includes('claim-draw'));
  humans.controller.act('claim-draw');
  assert.deepEqual(humans.events.gameover, [draw]);
});

test('a human resigns while the computer thinks, and may take that back', (t) => {
  controlTime(t);
  const { controller, events, play } = newController(VERSUS);
  play('e2');
  controller.act('resign');
  assert.deepEqual([events.gameover, controller.legalMoves], [[{ winner: 2, reason: 'resign' }], []]);
  assert.throws(() => play('e8'), { code: 'game-over' });
  controller.undo();
  assert.deepEqual([controller.result, controller.canMove], [null, true]);
});

test('a lone person among four resigns while the computers think, and goes out at their turn, also after a reload', async (t) => {
  const time = controlTime(t);
  const { controller, play } = newController({ seats: ['human', 'ai:1', 'ai:1', 'ai:1'] });
  play('e2');
  controller.act('resign');
  assert.deepEqual([controller.status.leaving, controller.actions], [[1], []]);
  controller.undo();
  assert.deepEqual(controller.status.leaving, []);
  play('e2');
  controller.act('resign');
  const reloaded = newController();
  reloaded.controller.restore(JSON.parse(JSON.stringify(controller.snapshot())));
  for (const move of ['b5', 'e8', 'h5']) {
    reloaded.searches.at(-1).answer(move);
    await time.pass(1000);
  }
  assert.deepEqual([reloaded.controller.history, reloaded.controller.actions], [['e2', 'b5', 'e8', 'h5', 'out'], []]);
});

test('clocks start with the first move, add the increment, pause, and go back with undo', async (t) => {
  const time = controlTime(t);
  const { controller, play } = newController({ seats: HUMANS, clock: CLOCK });
  await time.pass(90_000);
  play('e2');
  await time.pass(10_000);
  play('e8');
  await time.pass(5000);
  controller.pause();
  await time.pass(90_000);
  controller.resume();
  assert.deepEqual([controller.clocks.left, controller.clocks.running], [[55_000, 52_000], 1]);
  controller.undo();
  assert.deepEqual([controller.clocks.left, controller.clocks.running], [[60_000, 60_000], 2]);
  assert.match(controller.record, /\[TimeControl "60\+2"]/);
});

test('a flag that fell during a sleep is seen on waking, and before any move', async (t) => {
  const time = controlTime(t);
  const [hasty, idle] = [1, 2].map(() => newController({ seats: HUMANS, clock: CLOCK }));
  for (const { play } of [hasty, idle]) play('e2');
  time.sleep(61_000);
  assert.throws(() => hasty.play('e8'), { code: 'out-of-time' });
  await time.pass(1000);
  for (const { events } of [hasty, idle]) assert.deepEqual(events.gameover, [{ winner: 1, reason: 'time' }]);
});

test('a sleep while the computer thinks costs it nothing', async (t) => {
  const time = controlTime(t);
  const { controller, searches, events, play } = newController({ ...VERSUS, clock: CLOCK });
  play('e2');
  time.sleep(3_600_000);
  await time.pass(1000);
  searches.at(-1).answer('e8');
  await time.pass(1000);
  assert.deepEqual([controller.history, events.gameover], [['e2', 'e8'], []]);
  assert.ok(controller.clocks.left[1] >= 60_000);
});

test('after a panic the game is as it was last saved, and can be played on', (t) => {
  const { controller, play } = newController();
  play('e2 e8');
  t.mock.method(wasm.Game.prototype, 'play').mock.mockImplementationOnce(function () {
    this.undo();
    throw new WebAssembly.RuntimeError('unreachable');
  });
  assert.throws(() => play('e3'), { code: 'internal' });
  play('d2');
  assert.deepEqual(controller.history, ['e2', 'e8', 'd2']);
});

test('after a reload Undo gives back the times of that move, and playing it again gains nothing', async (t) => {
  const time = controlTime(t);
  const { controller, play } = newController({ seats: HUMANS, clock: { base: 60, increment: 10 } });
  const times = [];
  for (const move of ['e2', 'e8', 'e3', 'e7']) {
    await time.pass(3000);
    play(move);
    times.push(controller.clocks.left);
  }
  const saved = JSON.parse(JSON.stringify(controller.snapshot()));
  const released = { ...saved, clock: { ...saved.clock, past: undefined } };
  for (const [snapshot, expected] of [
    [saved, times[2]],
    [released, times[3]],
  ]) {
    const again = newController();
    again.controller.restore(snapshot);
    for (let round = 0; round < 3; round++) {
      again.controller.undo();
      assert.deepEqual(again.controller.clocks.left, expected);
      again.play('e7');
    }
  }
});

for (const players of [2, 3]) {
  test(`among ${players}, a fallen flag is lifted by Undo and is at zero again after Redo`, async (t) => {
    const time = controlTime(t);
    const { controller, play } = newController({
      seats: Array(players).fill('human'),
      clock: { base: 6, increment: 0 },
    });
    play('e2');
    await time.pass(6000);
    controller.undo();
    assert.equal(controller.clocks.left[1], 6000);
    const again = newController().controller;
    again.restore(controller.snapshot({ redo: true }));
    for (const redone of [controller, again]) {
      redone.redo();
      assert.equal(redone.clocks.left[1], 0);
    }
  });
}

test('stopped clocks wait for the next move, also after a reload', async (t) => {
  const time = controlTime(t);
  const first = newController({ seats: HUMANS, clock: CLOCK });
  first.play('e2');
  first.controller.stopClocks();
  const { controller, play } = newController();
  controller.restore(first.controller.snapshot());
  await time.pass(90_000);
  assert.deepEqual([controller.result, controller.clocks.left], [null, [60_000, 60_000]]);
  play('e8');
  assert.equal(controller.clocks.running, 1);
});

test('of three players, one whose time is up goes out and the others play on', async (t) => {
  const time = controlTime(t);
  const { controller, play } = newController({ seats: [...HUMANS, 'human'], clock: CLOCK });
  play('e2');
  await time.pass(60_000);
  assert.deepEqual([controller.history, controller.view.players[1].pawn], [['e2', 'out'], null]);
  assert.deepEqual([controller.result, controller.clocks.running], [null, 3]);
});

test('whatever is refused changes nothing', () => {
  const { controller, play } = newController();
  play('d1v e1v');
  const { record } = controller;
  for (const [act, error] of [
    [() => play('d2h'), { code: 'seals-path', detail: { move: 'd2h', player: 1, region: ['e1', 'e2'] } }],
    [() => play('z9'), { code: 'unreadable' }],
    [() => controller.load('e2 e8 e4'), { detail: { where: 'record', move: 'e4', number: 3, round: 2 } }],
    [() => controller.load('/ / e4 e4 / 1 1 / 1'), { detail: { where: 'position', square: 'e4' } }],
    [() => controller.load('e2', 'chess'), { code: 'bad-notation' }],
    [() => controller.newGame({ size: 265 }), { code: 'bad-size' }],
    [() => controller.newGame({ fences: '1,2,3' }), { code: 'bad-fences' }],
    [() => controller.newGame({ seats: ['human', 'ai:9'] }), { code: 'bad-seats' }],
    [() => controller.newGame({ seats: HUMANS, position: '/ / e1 a5 e9 / 1 1 1 / 1' }), { code: 'seats-mismatch' }],
    [() => controller.newGame({ clock: { base: 0, increment: 1 } }), { code: 'bad-clock' }],
    [() => controller.act('claim-draw'), { code: 'not-repeated' }],
    [() => controller.study.select(99), { code: 'no-such-move' }],
  ]) {
    assert.throws(act, error);
    assert.equal(controller.record, record);
  }
});

test('a loaded record brings its names and players', () => {
  const { controller } = newController();
  controller.load('[White "Ana"] d2,b4,hc3');
  assert.deepEqual([controller.names, controller.seats.length], [['Ana', '', '', ''], 4]);
});

test('a starting record is read for the seats, where it fits them', () => {
  const seats = [...HUMANS, 'human'];
  assert.equal(newController({ seats, record: 'e2 b5' }).controller.seats.length, 3);
  assert.equal(newController({ seats, record: 'e2 e8' }).controller.seats.length, 2);
});

test('a rematch swaps seats, and names and handicaps go along', (t) => {
  controlTime(t);
  const { controller, play } = newController({ ...VERSUS, names: ['Ana'], size: 7, fences: [8, 3] });
  play('d2');
  controller.act('ask-rematch');
  assert.deepEqual(
    [codesOf(controller.seats), controller.names],
    [
      ['ai:5', 'human'],
      ['', 'Ana'],
    ],
  );
  assert.equal(controller.view.position, '/  / d1 d7 / 3 8 / 1 / 7');
});

test('the view tells steps, jumps and side-steps apart, and names the pawn that is passed', () => {
  const kinds = (position) => newController({ position }).controller.view.pawnMoves.filter(({ over }) => over);
  assert.deepEqual(kinds('/ / e4 e5 / 1 1 / 1'), [{ move: 'e6', kind: 'jump', over: 'e5' }]);
  // Both e5 and f4 touch f5, but only f4 cannot be jumped.
  assert.deepEqual(kinds('/ f3 / e4 e5 f4 / 1 1 1 / 1'), [
    { move: 'f3', kind: 'side-step', over: 'f4' },
    { move: 'f5', kind: 'side-step', over: 'f4' },
    { move: 'e6', kind: 'jump', over: 'e5' },
  ]);
});

test('analysis adds variations to a finished game and searches the position shown', async () => {
  const { controller, searches, events, play } = newController(VERSUS);
  controller.mode = 'analysis';
  controller.load('e2 e8 e3 0-1');
  controller.goTo(2);
  assert.deepEqual(controller.study.routes('e2h').map((route) => route.length), [8, 8]);
  play('d7v');
  controller.study.setNotes(controller.view.node, { comment: 'Sharp' });
  assert.equal(controller.study.opening, 'Sidewall');
  assert.equal(controller.study.tree.get(controller.view.node).comment, 'Sharp');
  assert.match(controller.record, /2\. e3 \(2\. d7v {Sharp}\) 0-1/);

  const lines = controller.analyse({ lines: 3 });
  searches[0].answer('e7');
  assert.deepEqual([searches[0].request.moves, await lines], [['e2', 'e8', 'd7v'], [{ moves: ['e7'] }]]);
  assert.deepEqual(events.gameover, []);
});

test('in a replay, undo only steps back and the board takes no move', () => {
  const { controller, searches } = newController(VERSUS);
  controller.mode = 'replay';
  controller.load('e2 e8 e3');
  controller.undo();
  assert.deepEqual([controller.view.ply, controller.history.length, controller.canMove, searches], [2, 3, false, []]);
});
