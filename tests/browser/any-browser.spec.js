// The same short game in Firefox and WebKit: in the app, embedded from another origin, and from a file.
// Then what version 1 stored, a reload, and play with the host gone. The other files cover these in Chromium.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, hostPage, test } from './support/fixtures.js';
import { DIST } from './support/server.js';
import { BROWSERS, withWebDriver } from './support/webdriver.js';

test.use({ sources: false });
test.setTimeout(200_000);

async function playShortGame(browser, url) {
  await browser.open(url);
  await browser.evaluate(async () => {
    window.faults = [];
    window.addEventListener('error', (event) => window.faults.push(event.message));
    window.addEventListener('unhandledrejection', (event) => window.faults.push(String(event.reason)));
    window.addEventListener('quoridor-error', (event) => window.faults.push(event.detail.message));
    await customElements.whenDefined('quoridor-game');
    await document.querySelector('quoridor-game').ready;
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  });
  const read = (name) => browser.evaluate((name) => document.querySelector('quoridor-game')[name], name);
  const pointOf = (move) => browser.evaluate((move) => document.querySelector('quoridor-game').pointOf(move), move);
  const expectHistory = (...moves) => expect.poll(() => read('history'), { intervals: [50] }).toEqual(moves);
  const reply = expect.any(String);

  const [from, to] = [await pointOf('e1'), await pointOf('e2')];
  await browser.trace(from, { x: from.x + 4, y: (from.y + to.y) / 2 }, to);
  await expectHistory('e2', reply);

  const legal = await read('legalMoves');
  const fence = ['b5h', 'g5h'].find((move) => legal.includes(move));
  // Beside the crossing, where only the horizontal groove runs.
  const crossing = await pointOf(fence);
  await browser.trace({ x: crossing.x + (from.y - to.y) / 3, y: crossing.y });
  await expectHistory('e2', reply, fence, reply);

  expect(await browser.evaluate(() => window.faults)).toEqual([]);
}

async function migrateAndPlayOffline(browser, site) {
  const stored = readFileSync(new URL('../released/1/storage.json', import.meta.url), 'utf8');
  site.answer('blank.html', { body: '<!doctype html><title>Blank</title>' });
  await browser.open(`${site.url}blank.html`);
  await browser.evaluate((text) => void Object.assign(localStorage, JSON.parse(text)), stored);
  const expectInPage = (read, value) => expect.poll(() => browser.evaluate(read).catch(String)).toEqual(value);

  await browser.open(site.url);
  await expectInPage(() => document.querySelector('quoridor-game').history, ['d2', 'b4', 'c5h']);
  await expectInPage(() => Object.keys(localStorage).filter((key) => /game:library|journal/.test(key)), []);
  await expectInPage(() => navigator.serviceWorker.controller?.state, 'activated');
  await browser.evaluate(() => {
    const game = document.querySelector('quoridor-game');
    game.seats = 'human,ai:4';
    game.newGame();
  });
  await site.close();

  await browser.open(`${site.url}?again`);
  await browser.evaluate(async () => {
    await customElements.whenDefined('quoridor-game');
    const game = document.querySelector('quoridor-game');
    await game.ready;
    window.faults = [];
    game.addEventListener('quoridor-error', ({ detail }) => window.faults.push(detail.code));
    game.play(game.legalMoves[0]);
  });
  await expectInPage(() => [document.querySelector('quoridor-game').history.length, window.faults], [2, []]);
  await browser.open(`${site.url}?third#library`);
  await expectInPage(() => document.querySelectorAll('.games li').length, 5);
}

async function playEverywhere(browser, serve) {
  const site = await serve({ headers: { 'access-control-allow-origin': '*' } });
  const blog = await serve({ folders: [] });
  const board = '<div style="width: 420px"><quoridor-game seats="human,ai:1"></quoridor-game></div>';
  // The sandbox gives the page no origin at all, which is the hardest case for a worker.
  blog.answer('index.html', {
    body: hostPage(board, { script: `${site.url}quoridor.js` }),
    headers: { 'content-security-policy': 'sandbox allow-scripts' },
  });

  await test.step('the app', () => playShortGame(browser, site.url));
  await test.step('an embed', () => playShortGame(browser, blog.url));
  await test.step('the single file', () => playShortGame(browser, pathToFileURL(join(DIST, 'quoridor.html')).href));
  await test.step('storage and offline', async () => migrateAndPlayOffline(browser, await serve()));
}

for (const [name, options] of Object.entries(BROWSERS)) {
  test(`a drag, a fence and the replies in ${name}`, async ({ serve }) => {
    const skipped = !options.installed && !process.env.CI;
    if (skipped) console.log(`Notice: ${name} or ${options.driver} is not installed, so ${name} is not tested.`);
    test.skip(skipped);
    await withWebDriver(options, (browser) => playEverywhere(browser, serve));
  });
}
