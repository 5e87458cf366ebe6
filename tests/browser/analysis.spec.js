// The analysis board: in an embed, and in the app with its tree, its editor and its notes.

import { expectAccessible } from './support/accessible.js';
import { analyse, bestLines, boardOf, recordOf, type } from './support/analysis.js';
import { expectMoves, fromMore, pasteGame, play, press, reload } from './support/app.js';
import { colourAt, pointNear } from './support/board.js';
import { expect, test } from './support/fixtures.js';

test.use({ reducedMotion: 'reduce' });

/** Player 1 wins by walking on, and loses after any other move. */
const RACE = '/ / e7 a3 / 0 0 / 1';

const current = (page) => page.locator('.move-tree [aria-current]');

test('an embed fetches the engine’s opinion for analysis mode, and still answers analyse()', async ({
  embed,
  site,
}) => {
  const tag = `<quoridor-game seats="human,human" start-position="${RACE}"></quoridor-game>`;
  const game = await embed(tag, { lang: 'fr' });
  const besideArrow = await pointNear(game, 'e8', 0, 0.22);
  const plain = await colourAt(game, besideArrow);
  expect(site.requests.filter((path) => /under-board/.test(path))).toEqual([]);

  await game.evaluate((element) => (element.mode = 'analysis'));
  await expect(bestLines(game)).toHaveText([/^Gain en 2 e8/, /^Perte en 2/, /^Perte en 2/]);
  await expect(game.getByRole('img', { name: /Joueur 1 100\s%, Joueur 2 0\s%/ })).toBeVisible();
  const [red, green] = await colourAt(game, await pointNear(game, 'e8', 0, 0.22));
  expect([green > red, plain[1] > plain[0]]).toEqual([true, false]);
  const [best] = await game.evaluate((element) => element.analyse({ movetime: 50 }));
  expect(best.moves[0]).toBe('e8');

  await bestLines(game).first().click();
  await expectMoves(game, 'e8');
  await expect(bestLines(game).first()).toHaveText(/^Perte en 1/);
  await game.evaluate((element) => (element.mode = 'replay'));
  await expect(game.locator('.advice')).toHaveCount(0);
});

test('the lines keep coming, the opening is named, and the switch stops the engine', async ({ page }) => {
  await analyse(page, 'e2 e8 e3 e7 e4 e6', { engine: true });
  await expect(page.getByText('Standard opening · Player 1 to move')).toBeVisible();
  await expect(bestLines(page)).toHaveText(Array(3).fill(/^\d+% [a-i]\d/));
  const first = await page.locator('.best-lines').textContent();
  await expect(page.locator('.best-lines')).not.toHaveText(first);
  await page.getByRole('switch').uncheck();
  await expect(page.getByText('The engine is off.')).toBeVisible();
});

test('variations, marks and comments outlast a reload, and come back from their record', async ({ page }) => {
  await analyse(page, 'e2 e8 e3');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await type(page, 'd9 e3');
  await page.keyboard.press('PageUp');
  await press(page, '!? Interesting move');
  await page.getByLabel('Comment on d9').pressSequentially('a <b>{way}</b>');
  const tree = '1e2e81… d9!?a <b>{way}</b>2. e32e3';
  await expect(page.locator('.move-tree > div')).toHaveText(tree);
  await expectAccessible(page);

  await reload(page);
  await expect(current(page)).toHaveText('1… d9!?');
  await page.keyboard.press('ArrowUp');
  await expect(current(page)).toHaveText('e8');

  const record = await recordOf(page);
  await pasteGame(page, record);
  await expect(current(page)).toHaveText('e3');
  await expect(page.locator('.move-tree > div')).toHaveText(tree);
  expect(await recordOf(page)).toBe(record);
});

test('no work is lost by deleting, leaving, or playing on', async ({ page }) => {
  await analyse(page, 'e2 e8');
  await page.keyboard.press('Home');
  await type(page, 'd1 d9');
  await page.keyboard.press('PageUp');
  await press(page, 'Delete from this move on');
  expect(await recordOf(page)).not.toContain('d9');
  await press(page, 'Undo');
  await expect(current(page)).toHaveText('1. d1');

  await press(page, 'Back');
  await expectMoves(boardOf(page), 'e2 e8');
  await play(boardOf(page), 'e3');
  await fromMore(page, 'Analysis board');
  await expect(current(page)).toHaveText('e3');
  await press(page, 'd9');
  await press(page, 'Make this the main line');
  expect(await recordOf(page)).toMatch(/1\. d1 \(1\. e2 e8 2\. e3\)/);

  await press(page, 'Play from here');
  await page.getByRole('radio', { name: 'Player 2' }).check();
  await page.getByRole('radio', { name: 'Pip' }).check();
  await press(page, 'Play');
  await expect.poll(() => boardOf(page).evaluate((element) => element.history.length)).toBe(1);
  expect(await recordOf(page)).toContain('d1 d9 / 10 10 / 1');

  await fromMore(page, 'Analysis board');
  await press(page, 'More');
  await press(page, 'Your analyses');
  await page.getByRole('button', { name: 'With notes' }).click();
  await expect(page.locator('.variation')).toHaveText('1. e2e82. e3');
});

test('the editor explains what is impossible, and keeps an unfinished set-up', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await analyse(page, 'e2');
  await press(page, 'More');
  await press(page, 'Set up a position');
  const verdict = page.locator('.editor-verdict p');
  await verdict.waitFor();
  await type(page, 'a1h b1h');
  await expect(verdict).toHaveText('The fence b1h cannot stand. It overlaps the fence a1h.');
  await press(page, 'Remove b1h');
  await type(page, 'b1v a1');
  await expect(verdict).toHaveText('The pawn on a1 has no path to its goal.');
  await expect(page.getByRole('button', { name: 'Analyze' })).toBeDisabled();
  await expectAccessible(page);

  await reload(page);
  await press(page, 'Start position');
  await press(page, 'Undo');
  await press(page, 'Remove b1v');
  await page.getByLabel('Fences left for Player 2').selectOption('3');
  await press(page, 'Analyze');
  await expect.poll(() => recordOf(page)).toContain('a1 /  / a1 e9 / 10 3 / 2');
  await page.goBack();
  await expect(page.getByLabel('The position as text')).toHaveValue('a1 /  / a1 e9 / 10 3 / 2');
});

test('among four each has a chance to win, in the analysis and in the review', async ({ page }) => {
  await analyse(page, '/ / e8 a5 e9 i5 / 0 0 0 0 / 4', { engine: true });
  await expect(bestLines(page)).toHaveText(Array(3).fill(/^\d+% [a-i]\d/));
  await expect(page.locator('.chance-bar span')).toHaveText(['100%', '0%', '0%', '0%']);
  await type(page, 'h5');
  await press(page, 'Review');
  await press(page, 'Review the game');
  await expect(page.getByText('so no move is marked')).toBeVisible();
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', /Player 1 100%, Player 2 0%, Player 3/);
});

test('on a small board for four there is a lead in steps instead', async ({ page }) => {
  await analyse(page, '/ / c1 a3 c5 e3 / 2 2 2 2 / 1 / 5', { engine: true });
  await expect(page.getByText('not a chance to win')).toBeVisible();
  await expect(page.locator('.chance-bar')).toBeHidden();
});
