// The full page: every screen has an address, and Back, a reload, Paste and Share act on the one in view.

import collection from '../../www/progress/puzzle-collection.js';
import { analyse, boardOf, recordOf, type } from './support/analysis.js';
import { expectMoves, fromMore, goTo, openApp, openExport, paste, pasteGame, press, reload } from './support/app.js';
import { sharedLink, toastOf } from './support/app.js';
import { expect, test } from './support/fixtures.js';

test.use({ reducedMotion: 'reduce' });

const titleOf = (page) => page.locator('.side h2');
const expectGame = (page) => expect(page.getByRole('button', { name: 'New game' })).toBeVisible();
const back = (page) => page.evaluate(() => void setTimeout(() => history.back()));
const fieldOf = (page) => page.getByLabel('The position as text');

test('Back goes through the screens in turn and then leaves, whatever dialogs were open on the way', async ({
  page,
}) => {
  const game = await openApp(page);
  await pasteGame(page, 'e2 e8');
  const steps = [
    ['Analysis', () => fromMore(page, 'Analysis board')],
    ['Learn', () => goTo(page, 'Learn')],
    ['Puzzles', () => goTo(page, 'Puzzles')],
    ['Me', () => goTo(page, 'Me')],
  ];
  for (const [title, step] of steps) {
    await press(page, 'Settings');
    await press(page, 'Close');
    await step();
    await expect(titleOf(page)).toHaveText(title);
  }
  for (const title of ['Puzzles', 'Learn', 'Analysis']) {
    await back(page);
    await expect(titleOf(page)).toHaveText(title);
  }
  await back(page);
  await expectGame(page);
  await expectMoves(game, 'e2 e8');
  await expect(page.locator('quoridor-game')).toHaveCount(1);
  await page.goForward();
  await expect(titleOf(page)).toHaveText('Analysis');
  await back(page);
  await expectGame(page);
  await back(page);
  await expect(page).toHaveURL('about:blank');
});

test('Back closes any dialog and keeps the screen, and a reload keeps the settings open', async ({ page }) => {
  await openApp(page, './#puzzles=12');
  const heading = page.getByRole('heading', { name: 'Puzzle 12' });
  for (const open of [() => press(page, 'Settings'), () => press(page, 'More'), () => openExport(page)]) {
    await open();
    await page.getByRole('dialog').waitFor();
    await back(page);
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(heading).toBeVisible();
  }
  await press(page, 'Settings');
  await expect(page).toHaveURL(/#settings$/);
  await reload(page);
  await press(page, 'Close');
  await expect(heading).toBeVisible();
  await expect(page).toHaveURL(/#puzzles=/);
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
  await fromMore(page, 'Analysis board');
  await expect(titleOf(page)).toHaveText('Analysis');
  await reload(page);
  await type(page, 'd1 d9');
  await reload(page);
  await expectMoves(boardOf(page), 'd1 d9');
  await fromMore(page, 'Set up');
  await fieldOf(page).waitFor();
  await type(page, 'a1h');
  await reload(page);
  await expect(fieldOf(page)).toHaveValue(/^a1 /);

  await back(page);
  await press(page, 'Back');
  await expectGame(page);
  await expectMoves(boardOf(page), '');
  await fromMore(page, 'Analysis board');
  await expectMoves(boardOf(page), 'd1 d9');
  await press(page, 'Go to the start');
  await fromMore(page, 'Set up');
  await press(page, 'Resume it');
  await expect(fieldOf(page)).toHaveValue(/^a1 /);
});

test('Paste and Share act on the analysis and on the editor, and the game in play stays', async ({ page }) => {
  await analyse(page, 'e2 e8');
  await pasteGame(page, 'd1 d9 d2');
  await expectMoves(boardOf(page), 'd1 d9 d2');
  await expect(titleOf(page)).toHaveText('Analysis');

  await fromMore(page, 'Set up');
  await fieldOf(page).waitFor();
  const position = 'c3 /  / e4 e6 / 9 10 / 2';
  await paste(page, position);
  await expect(fieldOf(page)).toHaveValue(position);
  await openExport(page);
  await page.getByRole('radiogroup', { name: 'Text' }).getByLabel('Position').check();
  await expect(page.getByRole('textbox', { name: 'Text', exact: true })).toHaveValue(position);
  await press(page, 'Close');
  await press(page, 'Cancel');
  await expect(titleOf(page)).toHaveText('Analysis');
  await goTo(page, 'Play');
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
