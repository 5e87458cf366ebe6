import assert from 'node:assert/strict';
import { test } from 'node:test';
import { EDITIONS, SCREENS, simulate } from '../support/finger.js';

for (const [name, edition] of Object.entries(EDITIONS)) {
  for (const [way, screen] of Object.entries(SCREENS)) {
    test(`a finger that scatters plays what it meant: ${name}, ${way}`, () => {
      const shares = simulate(edition, screen, 1500);
      const figures = JSON.stringify(shares);
      for (const gesture of ['tappedStep', 'tappedFence', 'draggedFence'])
        assert.ok(shares[gesture].made >= 0.95, figures);
      const wrong = Object.values(shares).map((share) => share.wrong);
      assert.ok(wrong.reduce((sum, share) => sum + share) / wrong.length < 0.005, figures);
    });
  }
}
