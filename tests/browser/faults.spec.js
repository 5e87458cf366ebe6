// Whatever happens to the worker or its files, the game goes on and the page is told.

import { historyOf } from './support/board.js';
import { expectComputerReply, seatNetworkLevel, watchErrors } from './support/computer.js';
import { expect, test } from './support/fixtures.js';

test.use({ sources: false });

const BOARD = '<quoridor-game seats="human,ai:1"></quoridor-game>';

test('a panic in the worker costs one retry', async ({ page, embed }) => {
  const errors = await watchErrors(page);
  const game = await embed(BOARD);
  await expectComputerReply(game);
  // A Rust panic reaches JavaScript as this error. The clock is the import that every search calls.
  await page.workers()[0].evaluate(() => {
    performance.now = () => {
      throw new WebAssembly.RuntimeError('unreachable');
    };
  });
  await expectComputerReply(game);
  expect(await errors()).toEqual(['engine-restarted']);
  await expect.poll(() => page.workers()).toHaveLength(1);
});

test('a worker that dies without a word is replaced', async ({ page, embed }) => {
  const errors = await watchErrors(page);
  await page.clock.install();
  const game = await embed(BOARD);
  await expectComputerReply(game);
  await page.workers()[0].evaluate(() => {
    self.onmessage = () => self.close();
  });
  await game.evaluate((element) => element.play(element.legalMoves[0]));
  await expect.poll(() => page.workers()).toHaveLength(0);
  await page.clock.runFor(10_000);
  await expect.poll(() => historyOf(game)).toHaveLength(4);
  expect(await errors()).toEqual(['engine-restarted']);
});

test('a worker that cannot start is reported, and tried again until it can', async ({ page, site, embed }) => {
  const errors = await watchErrors(page);
  site.answer('engine-worker.js', { status: 503 });
  const game = await embed(BOARD);
  await game.evaluate((element) => element.play('e2'));
  await expect.poll(errors).toEqual(['engine-failed']);
  expect(await historyOf(game)).toEqual(['e2']);

  site.answer('engine-worker.js');
  await expect.poll(() => historyOf(game)).toHaveLength(2);
  expect(await errors()).toEqual(['engine-failed']);
});

const NETWORK_FAULTS = {
  missing: { status: 404 },
  'cut short': (file) => ({ body: file.subarray(0, file.length >> 1) }),
};

for (const [name, answer] of Object.entries(NETWORK_FAULTS)) {
  test(`the computer plays on when its network is ${name}, and fetches it again`, async ({ page, site, embed }) => {
    const errors = await watchErrors(page);
    site.answer('network.bin', answer);
    const game = await embed(BOARD);
    await seatNetworkLevel(game, 4);
    await expectComputerReply(game);
    expect(await errors()).toEqual(['network-unavailable']);

    site.answer('network.bin');
    await expectComputerReply(game);
    expect(site.requests.filter((path) => path === 'network.bin')).toHaveLength(2);
    expect(await errors()).toEqual(['network-unavailable']);
  });
}
