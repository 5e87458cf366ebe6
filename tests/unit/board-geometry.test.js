import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Grid, SIDES } from '../../www/board/grid.js';
import { formatClock } from '../../www/board/hud/plates.js';
import { layOut } from '../../www/board/layout.js';
import { Motion } from '../../www/board/motion.js';

const SIZES = [3, 5, 7, 9];

test('every square and groove is found at its own point, however the board is turned', () => {
  for (const grid of SIZES.flatMap((size) => SIDES.map((side) => new Grid(size, side)))) {
    const squares = [...'abcdefghi'].flatMap((file) => [...'123456789'].map((row) => file + row));
    const fences = squares.flatMap((square) => [`${square}h`, `${square}v`]).filter((fence) => grid.has(fence));
    assert.equal(fences.length, 2 * (grid.size - 1) ** 2);
    for (const square of squares.filter((name) => grid.has(name))) {
      assert.equal(grid.nearestSquare(grid.pointOf(square)), square);
    }
    for (const fence of fences) {
      const { x, y } = grid.pointOf(fence);
      assert.equal(grid.nearestFence(grid.liesAcross(fence) ? { x: x + 0.3, y } : { x, y: y + 0.3 }), fence);
    }
  }
});

test('the chosen side is at the bottom', () => {
  const starts = { south: 'e1', west: 'a5', north: 'e9', east: 'i5' };
  for (const side of SIDES) assert.equal(new Grid(9, side).pointOf(starts[side]).y, 4);
});

const inside = (a, b) => a.x >= b.x && a.y >= b.y && a.x + a.width <= b.x + b.width && a.y + a.height <= b.y + b.height;
const apart = (a, b) => a.x >= b.x + b.width || b.x >= a.x + a.width || a.y >= b.y + b.height || b.y >= a.y + a.height;

test('board and trays fit any box without touching', () => {
  const lengths = [40, 100, 150, 230, 280, 390, 480, 800, 844, 1280, 2560];
  for (const [width, height] of lengths.flatMap((one) => lengths.map((other) => [one, other]))) {
    for (const edges of [
      [0, 2],
      [0, 1, 2],
      [3, 0, 1],
      [0, 1, 2, 3],
    ]) {
      for (const size of SIZES) {
        const { centre, span, trays } = layOut({ width, height, size, edges, capacity: 10, trays: true });
        const board = { x: centre.x - span / 2, y: centre.y - span / 2, width: span, height: span };
        const boxes = [board, ...trays.map(({ box }) => box)];
        const where = `${width}×${height}, size ${size}, edges ${edges}`;
        assert.ok(span > 0.5 * Math.min(width, height), where);
        assert.ok(
          boxes.every((box) => inside(box, { x: 0, y: 0, width, height })),
          where,
        );
        assert.ok(
          boxes.every((box, index) => boxes.slice(0, index).every((other) => apart(box, other))),
          where,
        );
        assert.ok(
          trays.every(({ rack, slots }) => slots.every((slot) => inside({ ...slot, width: 0, height: 0 }, rack))),
          where,
        );
      }
    }
  }
});

test('a fence flies from its owner’s rack in an arc, and comes to rest', () => {
  const fence = (id, player, x) => ({
    id,
    kind: 'fence',
    player,
    pose: { x, y: 0, z: 0, angle: 0, scale: 1 },
    duration: 100,
    arc: 1,
  });
  const motion = new Motion();
  motion.aim([fence('rack 1', 1, -8), fence('rack 2', 2, 8)], 0);
  assert.equal(motion.remaining(0), 0);
  motion.aim([fence('rack 1', 1, -8), fence('e3h', 2, 0)], 1000);
  const flight = [1000, 1050, 1100].map((now) => motion.at(now)[1].pose).map(({ x, z }) => [x, z]);
  assert.deepEqual(flight, [
    [8, 0],
    [4, 1],
    [0, 0],
  ]);
  assert.equal(motion.remaining(1100), 0);
});

test('clocks round up, and show tenths when time is short', () => {
  const shown = [3_600_000, 300_000, 59_001, 9_950, 9_900, 1, 0].map(formatClock);
  assert.deepEqual(shown, ['1:00:00', '5:00', '1:00', '0:10', '0:09.9', '0:00.1', '0:00.0']);
});
