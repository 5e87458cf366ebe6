// The full page: every screen has an address, and Back, a reload, Paste and Share act on the one in view.

import collection from '../../www/screens/puzzles/collection.js';
import { analyse, boardOf, recordOf, type } from './support/analysis.js';
import { expectMoves, fromMenu, openApp, paste, pasteGame, press, reload, sharedLink, toastOf } from './support/app.js';
import { openShare } from './support/app.js';
import { expect, test } from './support/fixtures.js';

test.use({ reducedMotion: 'reduce' });

const titleOf = (page) => page.locator('.activity h2');
const expectGame = (page) => expect(page.getByRole('button', { name: 'New game' })).toBeVisible();
const back = (page) => page.evaluate(() => void setTimeout(() => history.back()));
const fieldOf = (page) => page.getByLabel('The position as text');

test('Back goes through the screens in turn and then leaves, whatever dialogs were open on the way', async ({
  page,
}) => {
  const game = await openApp(page);
  await pasteGame(page, 'e2 e8');
  const screens = ['Learn to play', 'Puzzles', 'Analysis board'];
  for (const name of screens) {
    await press(page, 'Menu');
    await press(page, 'Close');
    await fromMenu(page, name);
    await expect(titleOf(page)).toHaveText(name.replace(' board', ''));
  }
  await press(page, 'Set up');
  await expect(titleOf(page)).toHaveText('Set up a position');
  await press(page, 'Share');
  await press(page, 'Close');
  for (const title of ['Analysis', 'Puzzles', 'Learn to play']) {
    await back(page);
    await expect(titleOf(page)).toHaveText(title);
  }
  await back(page);
  await expectGame(page);
  await expectMoves(game, 'e2 e8');
  await expect(page.locator('quoridor-game')).toHaveCount(1);
  await page.goForward();
  await expect(titleOf(page)).toHaveText('Learn to play');
  await back(page);
  await expectGame(page);
  await back(page);
  await expect(page).toHaveURL('about:blank');
});

test('Back closes any dialog and keeps the screen, and a reload keeps the library open', async ({ page }) => {
  await openApp(page, './#lesson=jump');
  for (const open of [() => press(page, 'Menu'), () => press(page, 'Share'), () => fromMenu(page, 'How to play')]) {
    await open();
    await page.getByRole('dialog').waitFor();
    await back(page);
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(page.getByRole('heading', { name: 'Jump' })).toBeVisible();
  }
  await fromMenu(page, 'Library');
  await expect(page).toHaveURL(/#library$/);
  await reload(page);
  await press(page, 'Close');
  await expect(page.getByRole('heading', { name: 'Jump' })).toBeVisible();
  await expect(page).toHaveURL(/#lesson=jump$/);
});

test('a link opens a given puzzle, Share gives that link, and a reload stays on it', async ({ page, serve }) => {
  await openApp(page, './#puzzles=40');
  const heading = page.locator('.puzzle-heading h3');
  await expect(heading).toHaveText('Puzzle 40');
  await press(page, 'Skip');
  await expect(heading).not.toHaveText('Puzzle 40');
  const title = await heading.textContent();
  await reload(page);
  await expect(heading).toHaveText(title);
  const game = await openApp(page, (await serve()).url + (await sharedLink(page)));
  await expect(heading).toHaveText(title);
  expect(await game.evaluate(({ position }) => position)).toBe(collection[title.split(' ')[1] - 1].position);
});

test('an address that leads nowhere says so, and shows the game', async ({ page }) => {
  for (const [address, told] of [
    ['analysis=1798177556109-absent', 'not in this browser'],
    ['editor&position=e9', 'Move 1'],
  ]) {
    await openApp(page, `./?${told.length}#${address}`);
    await expect(toastOf(page)).toContainText(told);
    await expectGame(page);
    expect(new URL(page.url()).hash).toBe('');
  }
});

test('before any move, an analysis and a set-up come back after a reload', async ({ page }) => {
  await openApp(page);
  await fromMenu(page, 'Analysis board');
  await expect(titleOf(page)).toHaveText('Analysis');
  await reload(page);
  await type(page, 'd1 d9');
  await reload(page);
  await expectMoves(boardOf(page), 'd1 d9');
  await press(page, 'Set up');
  await fieldOf(page).waitFor();
  await type(page, 'a1h');
  await reload(page);
  await expect(fieldOf(page)).toHaveValue(/^a1 /);

  await back(page);
  await press(page, 'Back to the game');
  await expectGame(page);
  await expectMoves(boardOf(page), '');
  await fromMenu(page, 'Analysis board');
  await expectMoves(boardOf(page), 'd1 d9');
  await press(page, 'Go to the start');
  await press(page, 'Set up');
  await press(page, 'Resume it');
  await expect(fieldOf(page)).toHaveValue(/^a1 /);
});

test('Paste and Share act on the analysis and on the editor, and the game in play stays', async ({ page }) => {
  await analyse(page, 'e2 e8');
  await pasteGame(page, 'd1 d9 d2');
  await expectMoves(boardOf(page), 'd1 d9 d2');
  await expect(titleOf(page)).toHaveText('Analysis');

  await press(page, 'Set up');
  await fieldOf(page).waitFor();
  const position = 'c3 /  / e4 e6 / 9 10 / 2';
  await paste(page, position);
  await expect(fieldOf(page)).toHaveValue(position);
  await openShare(page);
  await page.getByRole('radiogroup', { name: 'Text' }).getByLabel('Position').check();
  await expect(page.getByRole('textbox', { name: 'Text', exact: true })).toHaveValue(position);
  await press(page, 'Close');
  await press(page, 'Cancel');
  await press(page, 'Back to the game');
  await expectGame(page);
  await expectMoves(boardOf(page), 'e2 e8');
});

test('a keystroke in a comment does no work on the record, and no row is built again for it', async ({ page }) => {
  await analyse(page, 'e2 e8 (d9) (f9) e3 {so}');
  await page.evaluate(() => {
    window.work = { writes: 0, rows: 0 };
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      window.work.writes += Number(key.includes('journal'));
      setItem.call(this, key, value);
    };
    const count = (changes) => (window.work.rows += changes.length);
    new MutationObserver(count).observe(document.querySelector('.move-tree > div'), { childList: true });
  });
  const typed = await page.getByLabel('Comment on e3').evaluate((field) => {
    for (const letter of 'lid and safe') {
      field.value += letter;
      field.dispatchEvent(new Event('input'));
    }
    return window.work.writes;
  });
  await expect(page.locator('.move-tree q')).toHaveText('solid and safe');
  expect([typed, await page.evaluate(() => window.work)]).toEqual([0, { writes: 1, rows: 0 }]);
  await page.getByLabel('Comment on e3').fill('just typed');
  await reload(page);
  expect(await recordOf(page)).toContain('{just typed}');
});
