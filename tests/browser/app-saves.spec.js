// The full page: nothing is lost.

import { chooseFile, downloadFrom, expectMoves, fromMenu, gamesIn, movesOf, newGame, openApp } from './support/app.js';
import { pasteGame, play, press, reload, toastOf } from './support/app.js';
import { historyOf } from './support/board.js';
import { expect, test } from './support/fixtures.js';

test.use({ viewport: { width: 390, height: 844 }, contextOptions: { reducedMotion: 'reduce' } });

const savedRecords = (page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith('quoridor:game:'))
      .map((key) => JSON.parse(localStorage[key]).record.split('\n\n')[1].trim())
      .sort(),
  );

test('the library keeps games and results by level, and travels as one file', async ({ page, serve }) => {
  const game = await openApp(page);
  await play(game, 'e2');
  await game.evaluate((element) => element.resign());
  await pasteGame(page, 'd1 d9');
  await newGame(page);
  await fromMenu(page, 'Library');
  await expect(gamesIn(page)).toContainText([/Unfinished/, /You – Casual.*Lost/]);
  const file = await downloadFrom(page, 'Export');

  await openApp(page, (await serve()).url);
  await fromMenu(page, 'Library');
  await chooseFile(page, 'Import', file.subarray(0, -9));
  await expect(toastOf(page)).toContainText('damaged');
  await chooseFile(page, 'Import', file);
  await expect(page.getByRole('row', { name: 'Casual' }).getByRole('cell')).toHaveText(['0', '0', '1']);
  await chooseFile(page, 'Import', file.toString().replace('d1 d9', 'd1 z9'));
  await expect(toastOf(page)).toContainText('Games added: 0. Already here: 1. Damaged, and left out: 1.');

  await gamesIn(page).first().getByRole('button', { name: 'Delete' }).click();
  await expect(gamesIn(page)).toHaveCount(1);
  await press(page, 'Bring it back');
  await gamesIn(page).getByRole('button', { name: 'Unfinished' }).click();
  await expectMoves(game, 'd1 d9');
});

test('a game pasted twice is kept once, and a shorter one stays beside it', async ({ page }) => {
  await openApp(page);
  for (const text of ['e2', 'e2 e8', 'd1', 'e2 e8']) await pasteGame(page, text);
  await expect.poll(() => savedRecords(page)).toEqual(['1. d1 *', '1. e2 *', '1. e2 e8 *']);
});

test('a long import pauses to show its progress', async ({ page }) => {
  await openApp(page);
  const save = { version: 1, record: 'e2 e8', seats: ['human', 'ai:3'], ply: 2, clock: null, setup: {} };
  const games = Array.from({ length: 30 }, (_, time) => ({ id: `${time}-game`, save }));
  await fromMenu(page, 'Library');
  await page.evaluate(() => {
    // Every game seems slow to read.
    const now = performance.now.bind(performance);
    let late = 0;
    performance.now = () => now() + (late += 30);
    new MutationObserver((_, observer) => {
      if (!document.querySelector('.toast progress')) return;
      observer.disconnect();
      window.savedAtFirstPause = Object.keys(localStorage).filter((key) => key.includes(':game:')).length;
    }).observe(document.body, { childList: true, subtree: true });
  });
  await chooseFile(page, 'Import', JSON.stringify({ format: 'quoridor-library', version: 1, games }));
  await expect(toastOf(page)).toContainText('Games added: 30.');
  expect(await page.evaluate(() => window.savedAtFirstPause)).toBeLessThan(10);
  await expect(gamesIn(page)).toHaveCount(20);
  await expect(page.getByRole('progressbar')).toHaveCount(0);
});

test('a crash while the computer thinks loses nothing', async ({ page, context }) => {
  const game = await openApp(page);
  await game.evaluate((element) => {
    element.play('e2');
    // A crashed page writes nothing more.
    Storage.prototype.setItem = () => {};
  });
  await page.close();
  const again = await openApp(await context.newPage());
  await expect.poll(() => historyOf(again)).toEqual(['e2', expect.any(String)]);
});

test('two tabs keep one game in step, and never write over each other', async ({ page, context }) => {
  const game = await openApp(page);
  await pasteGame(page, 'e2');
  const otherPage = await context.newPage();
  await otherPage.addInitScript(() => {
    addEventListener('storage', (event) => window.deaf && event.stopImmediatePropagation());
  });
  const other = await openApp(otherPage);
  await play(other, 'e8');
  await expectMoves(game, 'e2 e8');

  // The second tab moves before it has heard of the first's move.
  await otherPage.evaluate(() => (window.deaf = true));
  await play(game, 'e3');
  await expect.poll(() => savedRecords(otherPage)).toEqual(['1. e2 e8 2. e3 *']);
  await play(other, 'd2');
  await expect.poll(() => savedRecords(page)).toEqual(['1. e2 e8 2. d2 *', '1. e2 e8 2. e3 *']);
  await reload(page);
  await reload(otherPage);
  expect([await movesOf(game), await movesOf(other)]).toEqual(['e2 e8 e3', 'e2 e8 d2']);
});

test('with storage full, play goes on, the player is told, and all is saved once there is room', async ({ page }) => {
  const game = await openApp(page);
  await pasteGame(page, 'e2');
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
      } catch {
        // Try half as much.
      }
    }
  });
  await play(game, 'e8 e3');
  await expect(toastOf(page)).toContainText('Storage is full');
  await pasteGame(page, 'd1');
  await page.evaluate(() => localStorage.removeItem('filler'));
  await play(game, 'd9');
  expect(await savedRecords(page)).toEqual(['1. d1 d9 *', '1. e2 e8 2. e3 *']);
});

test('with storage forbidden, games stay in the library for the visit and can be exported', async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Forbidden', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get });
  });
  await openApp(page);
  await expect(toastOf(page)).toContainText('may not store anything');
  await pasteGame(page, 'e2 e8');
  await newGame(page);
  await fromMenu(page, 'Library');
  await expect(page.getByRole('dialog')).toContainText('Export them to keep them');
  expect((await downloadFrom(page, 'Export')).toString()).toContain('1. e2 e8');
});

test('a save that is damaged or from a newer version is set aside, not deleted', async ({ page }) => {
  const game = await openApp(page);
  const texts = { damaged: '{"version":1,"record":"1. e2', 'newer version': '{"version":2,"game":"e2"}' };
  for (const [told, text] of Object.entries(texts)) {
    await page.evaluate((text) => {
      for (const key of Object.keys(localStorage)) if (key.startsWith('quoridor:game:')) localStorage[key] = text;
      localStorage['quoridor:settings'] = text;
    }, text);
    await reload(page);
    await expect(toastOf(page)).toContainText(told);
    expect(await game.evaluate(({ legalMoves }) => legalMoves)).toContain('e2');
  }
  await fromMenu(page, 'Library');
  const { unreadable } = JSON.parse(await downloadFrom(page, 'Export'));
  expect(unreadable.map(({ text }) => text).sort()).toEqual(Object.values(texts));
});
