// The full page: nothing is lost.

import { readFileSync } from 'node:fs';
import { chooseFile, downloadFrom, expectMoves, FIRST_OPPONENT, gamesIn, goTo, movesOf } from './support/app.js';
import { newGame, openApp, openLibrary, paste, pasteGame, play, press, reload, savedRecords } from './support/app.js';
import { toastOf } from './support/app.js';
import { historyOf } from './support/board.js';
import { expect, test } from './support/fixtures.js';

test.use({ viewport: { width: 390, height: 844 }, reducedMotion: 'reduce' });

/** Makes a page's browser refuse some kinds of storage, as private windows and sandboxed frames do. */
const refuse = (page, names) =>
  page.addInitScript((names) => {
    const get = () => {
      throw new DOMException('Forbidden', 'SecurityError');
    };
    for (const name of names) Object.defineProperty(window, name, { get });
  }, names);

const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
      } catch {
        // Try half as much.
      }
    }
  });

test('the library keeps games and results by level, and travels as one file', async ({ page, serve }) => {
  const game = await openApp(page);
  await play(game, 'e2');
  await game.evaluate((element) => element.resign());
  await pasteGame(page, 'd1 d9');
  await newGame(page);
  await openLibrary(page);
  await expect(gamesIn(page)).toContainText([/Unfinished/, RegExp(`You – ${FIRST_OPPONENT}.*Lost`)]);
  const file = await downloadFrom(page, 'Export');

  await openApp(page, (await serve()).url);
  await openLibrary(page);
  await chooseFile(page, 'Import', file.subarray(0, -9));
  await expect(toastOf(page)).toContainText('damaged');
  await chooseFile(page, 'Import', file);
  await expect(gamesIn(page)).toHaveCount(2);
  await press(page, 'Progress');
  await expect(page.locator('.ladder .tile', { hasText: FIRST_OPPONENT }).locator('.tally')).toHaveText('Lost: 1');
  await press(page, 'Games');
  await chooseFile(page, 'Import', file.toString().replaceAll('d1 d9', 'd1 z9'));
  await expect(toastOf(page)).toContainText('Games added: 0. Already here: 1. Damaged, and left out: 1.');

  await gamesIn(page).first().getByRole('button', { name: 'Delete' }).click();
  await expect(gamesIn(page)).toHaveCount(1);
  await press(page, 'Bring it back');
  await gamesIn(page).getByRole('button', { name: 'Unfinished' }).click();
  await expectMoves(game, 'd1 d9');
});

test('games that are deleted one after another come back in turn', async ({ page }) => {
  await openApp(page);
  for (const text of ['e2', 'd1', 'f1']) await pasteGame(page, text);
  await openLibrary(page);
  for (const [name, count] of [['Delete', 2], ['Delete', 1], ['Bring it back', 2], ['Bring it back', 3]]) {
    await page.getByRole('button', { name }).first().click();
    await expect(gamesIn(page)).toHaveCount(count);
  }
});

test('a game pasted twice is kept once, and a shorter one stays beside it', async ({ page }) => {
  await openApp(page);
  for (const text of ['e2', 'e2 e8', 'd1', 'e2 e8']) await pasteGame(page, text);
  await expect.poll(() => savedRecords(page)).toEqual(['1. d1 *', '1. e2 *', '1. e2 e8 *']);
});

test('a long import shows its progress, and the library shows a page of it', async ({ page }) => {
  await openApp(page);
  const save = { version: 1, record: 'e2 e8', seats: ['human', 'ai:3'], ply: 2, clock: null, setup: {} };
  const games = Array.from({ length: 450 }, (_, time) => ({ id: `${time}-game`, save }));
  await openLibrary(page);
  await page.evaluate(() => {
    const look = () => (window.firstShare ??= document.querySelector('.toast progress')?.value);
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
  });
  await chooseFile(page, 'Import', JSON.stringify({ format: 'quoridor-library', version: 1, games }));
  await expect(toastOf(page)).toContainText('Games added: 450.');
  expect(await page.evaluate(() => window.firstShare)).toBeLessThan(0.5);
  await expect(gamesIn(page)).toHaveCount(20);
  await expect(page.getByRole('progressbar')).toHaveCount(0);
});

test('a crash while the computer thinks loses nothing', async ({ page, context }) => {
  const game = await openApp(page);
  await game.evaluate((element) => {
    element.play('e2');
    // A crashed page writes nothing more.
    Storage.prototype.setItem = IDBObjectStore.prototype.put = IDBObjectStore.prototype.get = () => ({});
  });
  await page.close();
  const again = await openApp(await context.newPage());
  await expect.poll(() => historyOf(again)).toEqual(['e2', expect.any(String)]);
});

test('two tabs keep one game in step, and where they part both lines are kept', async ({ page, context }) => {
  const game = await openApp(page);
  await pasteGame(page, 'e2');
  const otherPage = await context.newPage();
  await otherPage.addInitScript(() => {
    const { addEventListener: listen } = BroadcastChannel.prototype;
    BroadcastChannel.prototype.addEventListener = function (type, hear, options) {
      listen.call(this, type, (event) => window.deaf || hear(event), options);
    };
  });
  const other = await openApp(otherPage);
  await play(other, 'e8');
  await expectMoves(game, 'e2 e8');

  // The second tab moves before it has heard of the first's move.
  await otherPage.evaluate(() => (window.deaf = true));
  await play(game, 'e3');
  await expect.poll(() => savedRecords(otherPage)).toEqual(['1. e2 e8 2. e3 *']);
  await play(other, 'd2');
  // No clock orders the two, so either may lead, as long as both tabs agree.
  const bothKept = /^1\. e2 e8 2\. (d2 \(2\. e3\)|e3 \(2\. d2\)) \*$/;
  await expect.poll(() => savedRecords(page)).toEqual([expect.stringMatching(bothKept)]);
  const [leading] = bothKept.exec(await savedRecords(page))[1].split(' ');
  for (const board of [game, other]) await expectMoves(board, `e2 e8 ${leading}`);
});

test('when the tab that ran the computer is closed, another plays on', async ({ page, context }) => {
  const game = await openApp(page);
  await play(game, 'e2');
  await expect.poll(() => historyOf(game)).toHaveLength(2);
  const otherPage = await context.newPage();
  const other = await openApp(otherPage);
  await other.evaluate((element) => element.play(element.legalMoves[0]));
  await otherPage.close();
  await expect.poll(() => historyOf(game)).toHaveLength(4);
});

test('a game that is deleted while another tab shows it stays deleted', async ({ page, context }) => {
  const game = await openApp(page);
  await pasteGame(page, 'e2 e8');
  const otherPage = await context.newPage();
  await openApp(otherPage);
  await pasteGame(otherPage, 'd1');
  await openLibrary(otherPage);
  await press(otherPage, 'Delete this game');
  await expect(toastOf(page)).toContainText('deleted in another tab');
  expect(await movesOf(game)).toBe('');
  await openLibrary(page);
  await expect(gamesIn(page)).toContainText(['Moves: 1']);
  await reload(page);
  expect(await savedRecords(page)).toEqual(['1. d1 *']);
});

test('a finished game that was opened keeps its ending through Undo, and playing on begins another', async ({
  page,
}) => {
  const game = await openApp(page);
  await pasteGame(page, 'e2 e8 e3 e7 0-1');
  for (let count = 0; count < 2; count++) await press(page, 'Undo');
  await reload(page);
  expect(await movesOf(game)).toBe('e2 e8 e3');
  await openLibrary(page);
  await expect(gamesIn(page)).toContainText([/Player 2 wins.*Moves: 4/]);
  await page.goBack();
  await page.goBack();
  await page.locator('.tools').waitFor();
  await play(game, 'd8');
  await expect.poll(() => savedRecords(page)).toEqual(['1. e2 e8 2. e3 d8 *', '1. e2 e8 2. e3 e7 0-1']);
});

test('with localStorage full, games are saved all the same', async ({ page }) => {
  const game = await openApp(page);
  await pasteGame(page, 'e2');
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).not.toContain('journal');
  await fillStorage(page);
  await play(game, 'e8 e3');
  await expect.poll(() => savedRecords(page)).toEqual(['1. e2 e8 2. e3 *']);
  await reload(page);
  expect(await movesOf(game)).toBe('e2 e8 e3');
});

test('with IndexedDB refused and storage full, the player is told, and all is saved once there is room', async ({
  page,
}) => {
  await refuse(page, ['indexedDB']);
  const game = await openApp(page);
  await pasteGame(page, 'e2');
  await fillStorage(page);
  await play(game, 'e8 e3');
  await expect(page.locator('.toast', { hasText: 'Storage is full' })).toBeVisible();
  await pasteGame(page, 'd1');
  await page.evaluate(() => localStorage.removeItem('filler'));
  await play(game, 'd9');
  await reload(page);
  expect(await movesOf(game)).toBe('d1 d9');
  await openLibrary(page);
  await expect(gamesIn(page)).toContainText(['Moves: 2', 'Moves: 3']);
});

test('with storage forbidden, games stay in the library for the visit and can be exported', async ({ page }) => {
  await refuse(page, ['localStorage', 'sessionStorage', 'indexedDB']);
  await openApp(page);
  await paste(page, 'e2 e8');
  await expect(page.locator('.toast', { hasText: 'may not store anything' })).toBeVisible();
  await newGame(page);
  await openLibrary(page);
  await expect(page.locator('.page')).toContainText('Export them to keep them');
  expect((await downloadFrom(page, 'Export')).toString()).toContain('1. e2 e8');
});

test('a save that is damaged or from a newer version is set aside, not deleted', async ({ page }) => {
  const game = await openApp(page);
  const texts = { damaged: '{"version":1,"record":"1. e2', 'newer version': '{"version":9,"game":"e2"}' };
  for (const [told, text] of Object.entries(texts)) {
    await page.evaluate((text) => {
      localStorage['quoridor:game:library/1-a'] = localStorage['quoridor:journal/1-a'] = text;
      localStorage['quoridor:settings'] = text;
    }, text);
    await reload(page);
    await expect(toastOf(page)).toContainText(told);
    expect(await game.evaluate(({ legalMoves }) => legalMoves)).toContain('e2');
  }
  await openLibrary(page);
  const { unreadable } = JSON.parse(await downloadFrom(page, 'Export'));
  expect(unreadable.map(({ text }) => text).sort()).toEqual(Object.values(texts).flatMap((text) => [text, text]));
});

test('a backup brings notes, reviews and progress to another browser', async ({ page, serve }) => {
  const released = readFileSync(new URL('../released/1/storage.json', import.meta.url), 'utf8');
  await openApp(page);
  await page.evaluate((stored) => Object.assign(localStorage, JSON.parse(stored)), released);
  await openApp(page, './?again#library');
  const file = await downloadFrom(page, 'Export');

  await openApp(page, `${(await serve()).url}#library`);
  await chooseFile(page, 'Import', file);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await page.getByRole('radio', { name: 'Analysed' }).check();
  await expect(gamesIn(page)).toHaveCount(1);
  await page.getByRole('button', { name: 'Reviewed' }).click();
  await press(page, 'Notes');
  await expect(page.getByLabel('Comment on d6')).toHaveValue('the wrong way');
  await goTo(page, 'Learn', 'Learn to play');
  await expect(page.getByRole('heading', { name: 'Place a fence' })).toBeVisible();
});

test.describe('in Safari', () => {
  test.use({
    userAgent: 'Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.0 Safari/605.1.15',
  });

  test('the library warns of the seven days, and asks the browser to keep it', async ({ page }) => {
    await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
    await openApp(page);
    await pasteGame(page, 'e2');
    await openLibrary(page);
    await expect(page.locator('.page')).toContainText('seven days');
    expect(await page.evaluate(() => window.asked)).toBe(true);
  });
});
