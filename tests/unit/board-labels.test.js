import assert from 'node:assert/strict';
import { test } from 'node:test';
import { overlaps } from '../../www/board/damage.js';
import { freePlace } from '../../www/board/paint/overlay.js';
import { seeded } from '../support/random.js';

const EDGE = 5;

test('labels that are wanted among the pawns cover neither them nor each other, and stay on the board', () => {
  const random = seeded(1);
  for (let round = 0; round < 300; round++) {
    const [x, y] = [random.below(7) - 4, random.below(7) - 4];
    const near = (width, height) => ({ x: x + random.below(2), y: y + random.below(2), width, height });
    const taken = [near(0.7, 1.1), near(0.7, 1.1)];
    for (let count = 0; count < 5; count++) {
      const box = freePlace(near(0.9, 0.4), taken, EDGE);
      assert.ok(!taken.some((other) => overlaps(other, box)));
      assert.ok(Math.max(-box.x, -box.y, box.x + box.width, box.y + box.height) <= EDGE);
      taken.push(box);
    }
  }
});
