import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { Grid } from '../../www/board/grid.js';
import { IDLE, stepPointer } from '../../www/board/input/pointer.js';

const grid = new Grid(9);
const RACK = { x: 0, y: 6 };
const start = {
  grid,
  pawn: 'e1',
  targets: ['d1', 'f1', 'e2'],
  rack: { x: -5, y: 5.3, width: 10, height: 2 },
  pixel: 1 / 38,
};

function near(move, dx = 0, dy = 0) {
  const { x, y } = grid.pointOf(move);
  return { x: x + dx, y: y + dy };
}

const click = (at) => [['down', at], ['up', at]];
const drag = (from, to, end = 'up') => [['down', from], ['move', to], [end, to]];

/** Feeds events to the machine, and returns its last state and the moves that it asked for. */
function run(touch, events, around = start) {
  let state = IDLE;
  const moves = [];
  for (const [type, at] of events) {
    const step = stepPointer(state, { type, at, touch }, around);
    state = step.state;
    if (step.move) moves.push(step.move);
  }
  return { state, moves };
}
const mouse = (...events) => run(false, events.flat());
const finger = (...events) => run(true, events.flat());

describe('the mouse', () => {
  test('plays any part of a highlighted tile', () => {
    assert.deepEqual(mouse(click(near('e2', 0.38, -0.38))).moves, ['e2']);
  });

  test('previews along the groove, centred on the nearest crossing', () => {
    assert.equal(mouse([['move', near('e3h', -0.4)]]).state.fence, 'e3h');
    assert.equal(mouse([['move', near('e3h', -0.6)]]).state.fence, 'd3h');
    assert.equal(mouse([['move', near('e3v', 0, 0.4)]]).state.fence, 'e3v');
    assert.equal(mouse([['move', near('a3', -0.3, -0.5)]]).state.fence, 'a3h');
  });

  test('keeps its preview through a crossing, and plays what was shown', () => {
    assert.deepEqual(mouse([['move', near('e3v', 0, 0.4)]], click(near('e3v', 0.03))).moves, ['e3v']);
  });

  test('does not flicker between two crossings', () => {
    const wobble = [-0.4, -0.55, -0.45, -0.56].map((dx) => ['move', near('e3h', dx)]);
    assert.equal(mouse(wobble).state.fence, 'e3h');
  });

  test('places no fence by a click on the pawn’s head', () => {
    assert.deepEqual(mouse(click(near('e1', 0, -0.5))).moves, []);
  });

  test('plays nothing when pressed on one thing and released on another', () => {
    assert.deepEqual(mouse(drag(near('e2'), near('d1'))).moves, []);
    assert.deepEqual(mouse(drag(near('e3h', 0.3), near('b6h', 0.3))).moves, []);
  });

  test('previews nothing with an empty rack', () => {
    assert.equal(run(false, [['move', near('e3h', 0.3)]], { ...start, rack: null }).state.fence, undefined);
  });
});

describe('a finger', () => {
  test('moves the pawn within a third of the pitch, and only previews beyond it', () => {
    for (let degrees = 0; degrees < 360; degrees += 5) {
      const [dx, dy] = [Math.cos, Math.sin].map((part) => part((degrees * Math.PI) / 180));
      assert.deepEqual(finger(click(near('e2', dx * 0.32, dy * 0.32))).moves, ['e2']);
      const beside = click(near('e2', dx * 0.35, dy * 0.35));
      const miss = finger(beside, beside);
      assert.deepEqual([miss.moves, miss.state.name], [[], 'pending']);
    }
  });

  test('adjusts a fence with one tap and confirms it with another', () => {
    const taps = [click(near('e3h', 0.3)), click(near('b6v', 0, 0.3))];
    assert.deepEqual(finger(...taps).moves, []);
    assert.deepEqual(finger(...taps, click(near('b6v'))).moves, ['b6v']);
  });

  test('slides a preview without placing it', () => {
    const { state, moves } = finger(drag(near('e3h', 0.3), near('b6h', 0.3)));
    assert.deepEqual([state.name, state.fence, moves], ['pending', 'b6h', []]);
  });

  test('drops a preview by a tap off the board', () => {
    assert.equal(finger(click(near('e3h', 0.3)), click({ x: 0, y: -7 })).state, IDLE);
  });

  test('carries a fence 50 pixels above itself', () => {
    assert.deepEqual(finger(drag(RACK, near('c5h', 0.3, 50 / 38))).moves, ['c5h']);
    assert.deepEqual(finger(drag(RACK, near('c1h', 0.3, 50 / 38))).moves, ['c1h']);
  });
});

for (const [name, use] of Object.entries({ mouse, finger })) {
  describe(`a drag by ${name}`, () => {
    test('settles the pawn on a legal square that it has nearly reached', () => {
      assert.deepEqual(use(drag(near('e1'), near('e2', 0.55, 0.1))).moves, ['e2']);
    });

    test('plays nothing when the pawn is hardly moved, even by its head', () => {
      assert.deepEqual(use(drag(near('e1', 0, -0.45), near('e1', 0, -0.75))).moves, []);
    });

    test('plays nothing when cancelled', () => {
      assert.deepEqual(use(drag(near('e1'), near('e2'), 'cancel'), [['up', near('e2')]]).moves, []);
      assert.deepEqual(use(drag(RACK, near('e5h'), 'cancel'), [['up', near('e5h')]]).moves, []);
    });

    test('plays nothing when released off the board', () => {
      assert.deepEqual(use(drag(near('e1'), near('d1', 0, 1.3))).moves, []);
      assert.deepEqual(use(drag(RACK, { x: 2, y: 5.4 })).moves, []);
    });
  });
}
