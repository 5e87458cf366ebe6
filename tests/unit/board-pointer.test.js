import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { Grid, isFence } from '../../www/board/grid.js';
import { IDLE, stepPointer, turnFence } from '../../www/board/input/pointer.js';
import { seeded } from '../support/random.js';

const grid = new Grid(9);
const RACK = { x: 0, y: 6 };
const start = {
  grid,
  pawn: 'e1',
  targets: ['d1', 'f1', 'e2'],
  fences: [...'abcdefgh'].flatMap((file) => [...'12345678'].flatMap((row) => [`${file}${row}h`, `${file}${row}v`])),
  advised: [],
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
  let hint;
  for (const [index, [type, at]] of events.entries()) {
    const input = { type, at, touch, time: index * 300 };
    const step = type === 'turn' ? { state: turnFence(state) } : stepPointer(state, input, around);
    ({ state, hint } = step);
    if (step.move) moves.push(step.move);
  }
  return { state, moves, hint };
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

describe('the mouse on a crossing', () => {
  const onlyUpright = { ...start, fences: ['e3v'] };

  test('prefers the legal fence, but not along the other groove', () => {
    assert.deepEqual(run(false, click(near('e3h', 0.1)), onlyUpright).moves, ['e3v']);
    assert.equal(run(false, [['move', near('e3h', 0.35)]], onlyUpright).state.fence, 'e3h');
  });

  test('keeps a fence turned until it leaves the crossing', () => {
    const turnedThere = [['move', near('e3h', 0.3)], ['turn']];
    assert.deepEqual(mouse(turnedThere, click(near('e3h', 0.35))).moves, ['e3v']);
    assert.deepEqual(mouse(turnedThere, [['move', near('b6h', 0.3)]], click(near('e3h', 0.35))).moves, ['e3h']);
  });

  test('takes a fence from the rack by a click, and then plays no square', () => {
    assert.deepEqual(mouse(click(RACK), click(near('e2', 0.05, -0.2))).moves, ['e2h']);
  });
});

describe('a finger with no fence in hand', () => {
  test('steps by a tap on a lit square or in the grooves round it', () => {
    for (const [dx, dy] of [[0, 0], [0.43, 0], [-0.55, 0], [0.3, -0.55], [0.3, 0.35]]) {
      assert.deepEqual(finger(click(near('e2', dx, dy))).moves, ['e2']);
    }
  });

  test('plays nothing between two squares that it could mean', () => {
    assert.deepEqual(finger(click(near('e2', 0, 0.5)), click(near('e2', 0.5, 0.5))).moves, []);
  });

  test('is told where fences are when it taps a groove', () => {
    const groove = click(near('b6h', 0.3));
    assert.deepEqual(finger(groove, groove), { state: IDLE, moves: [], hint: 'hint.rack' });
  });
});

describe('a finger with a fence in hand', () => {
  const take = click(RACK);
  const waiting = (...events) => {
    const { state, moves } = finger(...events);
    assert.deepEqual([state.pending, moves], [true, []]);
    return state.fence;
  };

  test('moves the preview by a tap, and leaves it by a tap on the fence itself', () => {
    assert.equal(waiting(take, click(near('e3h', 0.3)), click(near('b6v', 0, 0.3))), 'b6v');
    assert.equal(waiting(take, click(near('d1h', 0.3)), click(near('d1h', 0.5, -0.3))), 'd1h');
  });

  test('slides it from behind the pawn without picking that up', () => {
    assert.equal(waiting(take, click(near('e1h', -0.3)), drag(near('e1', 0, -0.4), near('b6h', 0.3))), 'b6h');
  });

  test('puts it back by a tap on the rack', () => {
    assert.deepEqual(finger(take, take, click(near('e2'))).moves, ['e2']);
  });

  test('carries it 50 pixels above itself', () => {
    assert.deepEqual(finger(drag(RACK, near('c5h', 0.3, 50 / 38))).moves, ['c5h']);
    assert.deepEqual(finger(drag(RACK, near('c1h', 0.3, 50 / 38))).moves, ['c1h']);
  });

  test('is asked to confirm one that slipped as it lifted', () => {
    const [seen, slipped] = [0.4, 0.7].map((dx) => near('c5h', dx, 50 / 38));
    assert.equal(waiting([['down', RACK], ['move', seen], ['up', slipped]]), 'd5h');
  });
});

test('whatever a finger does, it places no fence without one in hand, and moves no pawn with one', () => {
  const random = seeded(3);
  const seen = new Set();
  let state = IDLE;
  for (let time = 0; time < 3e6; time += 100) {
    const at = random.below(6) ? near('e1', random.fraction() * 4 - 2, -random.fraction() * 3) : RACK;
    const from = state.origin ?? at;
    const type = state.name === 'idle' || state.name === 'pending' ? 'down' : random.pick(['move', 'up', 'up']);
    const step = stepPointer(state, { type, at: random.pick([at, from]), touch: true, time: time * 2 }, start);
    if (step.move) assert.equal(isFence(step.move), Boolean(state.inHand));
    if (step.move) seen.add(isFence(step.move));
    state = step.state.pending && random.below(2) ? IDLE : step.state;
  }
  assert.equal(seen.size, 2);
});

test('when every move is to be confirmed, no click, tap or drag plays one', () => {
  for (const touch of [false, true]) {
    for (const [events, move] of [
      [click(near('e2')), 'e2'],
      [[...click(near('e2')), ...click(near('d1'))], 'd1'],
      [drag(near('e1'), near('e2')), 'e2'],
      [[...click(RACK), ...click(near('c5h', 0.3))], 'c5h'],
      [drag(RACK, near('c5h', 0.3, touch ? 50 / 38 : 0)), 'c5h'],
    ]) {
      const { state, moves } = run(touch, events, { ...start, confirms: true });
      assert.deepEqual([state.pending, state.fence ?? state.square, moves], [true, move, []]);
    }
  }
});

for (const [name, use] of Object.entries({ mouse, finger })) {
  describe(`a drag by ${name}`, () => {
    test('asks for the square that the pawn is let go on, and never for a legal one beside it', () => {
      assert.deepEqual(use(drag(near('e1'), near('e2', 0.4, 0.1))).moves, ['e2']);
      assert.deepEqual(use(drag(near('e1'), near('f2', -0.35))).moves, ['f2']);
      assert.deepEqual(use(drag(near('e1'), near('e2', 0.5))).moves, []);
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
