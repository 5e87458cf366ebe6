// The service worker, its updates, and the single file.

import { createHash } from 'node:crypto';
import { copyFile, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { paste, storedEntries } from './support/app.js';
import { historyOf } from './support/board.js';
import { expectComputerReply, seatNetworkLevel, watchErrors } from './support/computer.js';
import { expect, readyGame } from './support/fixtures.js';
import { joinAs, move, test } from './support/live.js';
import { DIST, ROOT } from './support/server.js';

test.use({ sources: false, serviceWorkers: 'allow' });

const OLD = { page: 'old', script: 'old' };
const NEXT = { page: 'next', script: 'next' };
const NEXT_VERSION = 'next-version';

/** Opens the app, and waits until its service worker answers for it. */
async function visit(page, url = './') {
  await page.goto(url);
  const game = await readyGame(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  return game;
}

/** Makes the host serve a release whose page and script both differ from the built one's. */
async function publishNextRelease(site) {
  const read = (path) => readFile(join(DIST, path), 'utf8');
  const hash = (text) => createHash('sha256').update(text).digest('base64');
  const [worker, script] = [await read('sw.js'), await read('app.js')];
  const [, version] = worker.match(/VERSION = "(\w+)"/);
  const nextScript = `${script};window.isNextScript = true;`;

  site.answer('app.js', { body: nextScript });
  site.answer('sw.js', { body: worker.replace(version, NEXT_VERSION).replace(hash(script), hash(nextScript)) });
  for (const [, path] of worker.matchAll(/"(\S+\.html)": /g)) {
    site.answer(path, { body: (await read(path)).replace(version, NEXT_VERSION) });
  }
}

/** Looks for a new release, and gives the state in which its service worker ends up. */
function update(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const settled = new Promise((resolve) => {
      const watch = () =>
        registration.installing?.addEventListener('statechange', ({ target }) => resolve(target.state));
      registration.addEventListener('updatefound', watch);
      watch();
    });
    await registration.update();
    return registration.waiting?.state ?? settled;
  });
}

async function releaseOf(page) {
  await readyGame(page);
  return page.evaluate(
    (next) => ({
      page: document.querySelector('meta[name="quoridor-release"]').content === next ? 'next' : 'old',
      script: window.isNextScript ? 'next' : 'old',
    }),
    NEXT_VERSION,
  );
}

test('after one visit under a sub-path, the strongest level and every language need no host', async ({
  page,
  serve,
}) => {
  const site = await serve({ base: '/games/quoridor/' });
  const errors = await watchErrors(page);
  await visit(page, site.url);
  await site.close();

  const game = await visit(page, `${site.url}?from=home-screen`);
  await seatNetworkLevel(game, 8);
  await expectComputerReply(game);
  expect(await errors()).toEqual([]);

  for (const [language, itsLetters] of [
    ['ko', /[가-힣]{2} [가-힣]/],
    ['fr', /Nouvelle partie/],
  ]) {
    await page.addInitScript((language) => {
      Object.defineProperty(navigator, 'languages', { value: [language], configurable: true });
    }, language);
    await visit(page, site.url);
    await expect(page.locator('body')).toContainText(itsLetters);
  }
});

test('the site that Trunk builds without Node plays offline too', async ({ page, serve }) => {
  const site = await serve({ folders: [join(ROOT, 'target/site')], base: '/quoridor/' });
  const errors = await watchErrors(page);
  await visit(page, site.url);
  await site.close();

  const game = await visit(page, site.url);
  await seatNetworkLevel(game, 4);
  await expectComputerReply(game);
  expect(await errors()).toEqual([]);
});

test('Chromium finds the app fit to install', async ({ page }) => {
  await visit(page);
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  // A test's window is a private one, where nothing installs.
  expect([...errors, ...installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')]).toEqual([]);
  const { icons } = JSON.parse(data);
  const sizeOf = async (src) => {
    const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
    return `${width}x${height}`;
  };
  for (const { src, sizes } of icons) expect(await page.evaluate(sizeOf, src)).toBe(sizes);
  expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(['192x192', '512x512']));
});

test('a new release leaves the game alone, and arrives whole once the app is closed', async ({
  page,
  context,
  site,
}) => {
  const game = await visit(page);
  await page.evaluate(() => caches.open('another app').then(() => {}));
  await publishNextRelease(site);
  expect(await update(page)).toBe('installed');

  await expectComputerReply(game);
  const moves = await historyOf(game);
  await page.reload();
  expect(await releaseOf(page)).toEqual(OLD);

  await page.goto('about:blank');
  await expect
    .poll(() =>
      context
        .serviceWorkers()
        .at(-1)
        .evaluate(() => self.serviceWorker.state),
    )
    .toBe('activated');
  await page.goto('./');
  expect(await releaseOf(page)).toEqual(NEXT);
  expect(await historyOf(game)).toEqual(moves);
  expect(await page.evaluate(() => caches.keys())).toEqual(['another app', expect.stringContaining(NEXT_VERSION)]);
});

test('the offer to update waits for other tabs, then reloads into the new release', async ({ page, context, site }) => {
  await visit(page);
  const otherTab = await context.newPage();
  await visit(otherTab);
  await publishNextRelease(site);
  expect(await update(page)).toBe('installed');

  await page.getByRole('button', { name: 'Update' }).click();
  await expect(page.getByText(/other tabs/)).toBeVisible();
  expect(await releaseOf(page)).toEqual(OLD);

  await Promise.all([page.waitForEvent('load'), otherTab.close()]);
  expect(await releaseOf(page)).toEqual(NEXT);
});

test('an earlier release’s real build updates, with a game in play, a live seat and a library', async ({
  page,
  server,
}) => {
  test.skip(!process.env.RELEASED_SITE, 'RELEASED_SITE names the dist/ of a release');
  test.setTimeout(180_000);
  await server.publish(process.env.RELEASED_SITE);
  const { code } = await server.call('games', { size: 5 });
  await visit(page, `${server.url}#live=${code}`);
  await joinAs(page, 'Ann');
  const bo = await server.bot(code, 'Bo');
  await move(page, 'c2');
  await expect.poll(async () => (await bo.game()).history).toEqual(['c2']);
  await bo.play('c4');
  const game = await visit(page, `${server.url}?next`);
  const library = Array.from({ length: 300 }, (_, index) => `[Player1 "P${index}"] e2 e8 {note ${index}} e3 1-0`);
  await paste(page, library.join('\n\n'));
  const notes = async () => (await storedEntries(page)).filter(({ record }) => record.includes('{note')).length;
  await expect.poll(notes, { timeout: 60_000 }).toBe(library.length);
  await visit(page, `${server.url}#play&seats=human,ai:4`);
  await expectComputerReply(game);
  const moves = await historyOf(game);

  await server.publish(DIST);
  expect(await update(page)).toBe('installed');
  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Update' }).click()]);
  await server.kill();
  const errors = await watchErrors(page);
  await visit(page, `${server.url}?offline`);
  await expect.poll(() => historyOf(game)).toEqual(moves);
  await game.evaluate((element) => element.play(element.legalMoves[0]));
  await expect.poll(async () => (await historyOf(game)).length).toBe(moves.length + 2);
  expect([await errors(), await notes()]).toEqual([[], library.length]);

  await server.restart();
  await page.goto(`${server.url}?online#today`);
  await page.getByRole('button', { name: /Ann – Bo.*Your move/ }).click();
  await move(page, 'c3');
  await expect.poll(async () => (await bo.game()).history).toEqual(['c2', 'c4', 'c3']);
});

test('a release that is not whole does not arrive at all', async ({ page, site }) => {
  await visit(page);
  const caches = await page.evaluate(() => window.caches.keys());
  const faults = [
    ['network.bin', { status: 404 }],
    ['network.bin', (file) => ({ body: file.subarray(0, -1) })],
    // A mirror that still has these two of the old release.
    ['app.js', undefined],
    ['index.html', undefined],
  ];
  for (const [path, answer] of faults) {
    site.answer('network.bin');
    await publishNextRelease(site);
    site.answer(path, answer);
    expect(await update(page), path).toBe('redundant');
  }
  await site.close();
  await page.reload();
  expect(await releaseOf(page)).toEqual(OLD);
  expect(await page.evaluate(() => window.caches.keys())).toEqual(caches);
});

test.describe('in Korean', () => {
  test.use({ locale: 'ko-KR' });

  test('the single file, alone in a folder, has its language and the strongest level', async ({ page }, testInfo) => {
    const file = testInfo.outputPath('My game.html');
    await copyFile(join(DIST, 'quoridor.html'), file);
    const errors = await watchErrors(page);
    const requests = [];
    page.on('request', (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));

    await page.goto(pathToFileURL(file).href);
    const game = await readyGame(page);
    await seatNetworkLevel(game, 8);
    await expectComputerReply(game);

    await expect(page.locator('body')).toContainText(/[가-힣]{2} [가-힣]/);
    expect(await errors()).toEqual([]);
    expect(requests).toEqual([pathToFileURL(file).href]);
  });
});
