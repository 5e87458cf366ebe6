// Whatever happens to the wasm, the canvas, the worker or its files, the game goes on and the page is told.

import { expectMoves, openApp, pasteGame, reload, toastOf } from './support/app.js';
import { carry, clickNear, colourAt, historyOf, pointNear, TWO_HUMANS } from './support/board.js';
import { expectComputerReply, seatNetworkLevel, watchErrors } from './support/computer.js';
import { expect, test } from './support/fixtures.js';

test.use({ sources: false });

const BOARD = '<quoridor-game seats="human,ai:1"></quoridor-game>';

test('a move that panics in the page is refused with a message, and the game goes on', async ({ page }) => {
  const game = await openApp(page);
  await pasteGame(page, 'e2 e8');
  // Stops the wasm as a panic does, while it reports the move that it has just made.
  await page.evaluate(() => {
    const { decode } = TextDecoder.prototype;
    TextDecoder.prototype.decode = function (...bytes) {
      const text = decode.apply(this, bytes);
      if (text.includes('e3 e8')) throw new WebAssembly.RuntimeError('unreachable');
      return text;
    };
  });
  await clickNear(game, 'e3');
  await expect(toastOf(page)).toContainText('The game is safe.');
  await clickNear(game, 'd2');
  await reload(page);
  await expectMoves(game, 'e2 e8 d2');
});

test('a canvas that has lost its context is drawn again', async ({ page, embed }) => {
  await page.addInitScript(() => {
    window.pens = new Set();
    for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
      const { getContext } = prototype;
      prototype.getContext = function (...kind) {
        const pen = getContext.apply(this, kind);
        window.pens.add(pen);
        return pen;
      };
    }
  });
  const game = await embed(TWO_HUMANS);
  const places = [await pointNear(game, 'e9'), await pointNear(game, 'b4')];
  const colours = () => Promise.all(places.map((place) => colourAt(game, place)));
  const before = await colours();
  // A lost context empties every canvas, also those that hold pictures for later.
  await page.evaluate(() => window.pens.forEach((pen) => pen.reset()));
  expect(await colours()).not.toEqual(before);
  await game.locator('canvas').dispatchEvent('contextrestored');
  await expect.poll(colours).toEqual(before);
});

test('a reload in the middle of a drag plays nothing and loses nothing', async ({ page }) => {
  const game = await openApp(page);
  await pasteGame(page, 'e2 e8');
  await carry(page, await pointNear(game, 'e2'), await pointNear(game, 'e3'));
  await reload(page);
  await page.mouse.up();
  await clickNear(game, 'd2');
  await expectMoves(game, 'e2 e8 d2');
});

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

test('each edition fetches its own network, once, when it first needs it', async ({ page, site, embed }) => {
  const errors = await watchErrors(page);
  const game = await embed(BOARD);
  const fetched = [];
  for (const [position, seats, file] of [
    ['/ / d2 d6 / 8 8 / 1 / 7', 'human,ai:4', 'network-junior.bin'],
    ['/ / e2 b5 e8 h5 / 5 5 5 5 / 1', 'human,ai:4,human,human', 'network-multiplayer.bin'],
    ['/ / e2 e8 / 10 10 / 1', 'human,ai:4', 'network.bin'],
    ['/ / d2 d6 / 8 8 / 1 / 7', 'human,ai:4'],
  ]) {
    await game.evaluate((element, text) => element.load(text), position);
    await game.evaluate((element, list) => (element.seats = list), seats);
    await expectComputerReply(game);
    if (file) fetched.push(file);
    expect(site.requests.filter((path) => path.startsWith('network'))).toEqual(fetched);
  }
  expect(await errors()).toEqual([]);
});
