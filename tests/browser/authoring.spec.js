// Writing a study and sending it, following a course, and what an article's embeds make of both.

import { expectAccessible } from './support/accessible.js';
import { chooseFile, downloadFrom, expectMoves, fromMore, gamesIn, goTo, openApp } from './support/app.js';
import { openExport, openLibrary, play, press, sharedLink } from './support/app.js';
import { colourAt, pointNear } from './support/board.js';
import { expect, test } from './support/fixtures.js';

test.use({ viewport: { width: 1100, height: 700 }, reducedMotion: 'reduce' });

const boardOf = (page) => page.locator('.stage quoridor-game:visible');
const recordOf = (game) => game.evaluate(({ record }) => record);

test('a study is drawn, titled and given a quiz, and opens as a study from its link and its file', async ({
  page,
  serve,
}) => {
  await openApp(page, './#analysis&moves=e2+e8');
  const game = boardOf(page);
  await page.getByRole('switch').uncheck();
  const [from, to] = [await pointNear(game, 'b2'), await pointNear(game, 'b5')];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(to.x, to.y);
  await page.mouse.up({ button: 'right' });
  await press(page, 'red');
  await press(page, 'Mark a square or a fence');
  await page.keyboard.type('g3h\n');
  await page.keyboard.press('Escape');
  await press(page, 'Erase the drawings on this move');
  await press(page, 'Undo');
  expect(await recordOf(game)).toContain('e8 {[%csl Rg3h][%cal Gb2b5]}');
  await expect(page.locator('.analysis > [aria-live]')).toHaveText(/g3h is drawn in red.*green arrow leads from b2/);

  await press(page, 'Study');
  await page.getByLabel('Title of the study').fill('Two <b>openings</b>');
  await page.keyboard.press('Enter');
  await page.getByLabel('Chapter 1', { exact: true }).fill('Walk');
  await press(page, 'New chapter');
  await expectMoves(game, '');
  await page.getByLabel('Comment on the start').fill('Which way?');
  await press(page, 'Study');
  await page.getByRole('switch', { name: 'Quiz' }).last().check();
  await press(page, 'Move Chapter 2 up');
  await expectAccessible(page);
  await press(page, 'Close');
  await play(game, 'e2');
  const link = await sharedLink(page);
  await openExport(page);
  const file = await downloadFrom(page, 'Download');

  await page.goto((await serve()).url + link);
  await expect(page.getByRole('heading', { name: 'Two <b>openings</b>' })).toBeVisible();
  await expect(page.locator('.remark')).toContainText('Which way?');
  await play(game, 'e2');
  await press(page, 'Next chapter');
  await press(page, 'Go to the end');
  const [red, green] = await colourAt(game, await pointNear(game, 'b3'));
  expect(green).toBeGreaterThan(red);
  await expectAccessible(page);
  for (const count of [0, 1, 1]) {
    await openLibrary(page);
    await expect(gamesIn(page)).toHaveCount(count);
    await chooseFile(page, 'Import', file);
    await expect(page.getByRole('combobox', { name: 'Chapters' })).toHaveText('Chapter 12. Walk');
  }
});

test('the explorer leads to a course, whose progress is kept', async ({ page }) => {
  await openApp(page, './#analysis&moves=e2+e8+e3+e7+e4+e6&tab=openings');
  await page.getByRole('row', { name: /The Shiller/ }).click();
  await press(page, 'Lesson: The Shiller');
  for (const words of ['The Shiller begins', 'It is your turn', 'A fence on your own']) {
    await expect(page.locator('.remark')).toContainText(words, { timeout: 10_000 });
    await press(page, 'Continue');
  }
  await expect(page.locator('.remark')).toContainText('Your move.');
  await play(boardOf(page), 'd2h');
  await expect(page.locator('.remark')).toContainText('That fence can wait');
  await press(page, 'Show me');
  await play(boardOf(page), 'e6');
  await press(page, 'Continue');
  await goTo(page, 'Learn');
  await expect(page.getByRole('button', { name: /^Openings and their ideas/ })).toContainText('1 of 8');
});

test('a replay is embedded at the variation shown, and an impossible position is drawn', async ({ page }) => {
  await openApp(page, './#analysis&moves=e2+e8+e3');
  await press(page, 'Previous move');
  await play(boardOf(page), 'c3h e7');
  await openExport(page);
  await press(page, 'Embed');
  const preview = page.getByRole('dialog').locator('quoridor-game');
  await expect.poll(() => preview.evaluate(({ position }) => position)).toBe('c3 /  / e2 e7 / 9 10 / 1');
  await press(page, 'Close');

  await fromMore(page, 'Set up a position');
  await page.getByLabel('The position as text').fill('c3 / c3 / a1 b7 / 2 3 / 1');
  await press(page, 'Remove c3v');
  await expect(page.getByLabel('The position as text')).toHaveValue('c3 /  / a1 b7 / 2 3 / 1');
});

test('an embed shows a study, and fetches the reader of other sites only when it needs it', async ({ embed, site }) => {
  const study = `[StudyName "S"] e2 {Hi [%cal Ge2e4]} *\n[ChapterName "Q"] [ChapterMode "quiz"] d1 (e2? {Not that.}) *`;
  const game = await embed(`<quoridor-game mode="study" study='${study}'></quoridor-game>`);
  await expect(game.locator('q')).toHaveText('Hi');
  await game.getByRole('button', { name: 'Next chapter' }).click();
  await play(game, 'e2');
  await expect(game.locator('.quiz p')).toContainText('Not that.');
  await game.evaluate((element) => Object.assign(element, { mode: 'replay', startRecord: 'f1 f9' }).id);
  await expectMoves(game, 'f1 f9');
  expect(site.requests.filter((path) => path.includes('quoridor-import'))).toEqual([]);
  await game.evaluate((element) => element.load('{"moves": "e2,e8", "walls": 6}'));
  expect(await recordOf(game)).toContain('[Fences "6"]');
});
