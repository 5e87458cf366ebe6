import { expectMoves, flipSwitch, gamesIn, goTo, newGame, openApp, pasteGame, press } from './support/app.js';
import { TWO_PEOPLE } from './support/app.js';
import { clickNear, historyOf, pointNear, rackPoint, tapNear, tapRack, TWO_HUMANS } from './support/board.js';
import { expect, test } from './support/fixtures.js';
import { inHaste } from './support/hands.js';

async function middleOf(locator) {
  await locator.hover();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const buttonOf = (page, name) => page.getByRole('button', { name, exact: true }).last();

/** Presses twice in one place, the second time when `shown` has come about. */
function twice(page, { x, y }, { touch = false, shown = () => {} } = {}) {
  const once = () => (touch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  return once()
    .then(shown)
    .then(() => inHaste(page, once));
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, reducedMotion: 'reduce' });

  test('a double tap opens a dialog and answers nothing in it, but an arrow repeats', async ({ page }) => {
    const game = await openApp(page);
    await pasteGame(page, 'e2 e8 e3 e7');
    for (const name of ['Resign', 'New game', 'More']) {
      const shown = () => expect(page.getByRole('dialog')).toBeVisible();
      await twice(page, await middleOf(buttonOf(page, name)), { touch: true, shown });
      await shown();
      await page.keyboard.press('Escape');
      await expect(page.getByRole('dialog')).toBeHidden();
    }
    await expectMoves(game, 'e2 e8 e3 e7');
    expect(await game.evaluate((element) => element.result)).toBe(null);
    await twice(page, await middleOf(buttonOf(page, 'Previous move')), { touch: true });
    await expect(page.locator('.move-list [aria-current]')).toHaveText('e8');
  });

  test('a double tap on a bin deletes one game', async ({ page }) => {
    await openApp(page);
    for (const record of ['e2 e8', 'd1 e8', 'f1 e8', 'e2 d9']) await pasteGame(page, record);
    await page.evaluate(() => (location.hash = 'library'));
    await expect(gamesIn(page)).toHaveCount(4);
    const shown = () => expect(gamesIn(page)).toHaveCount(3);
    await twice(page, await middleOf(gamesIn(page).nth(1).locator('.button.icon')), { touch: true, shown });
    await page.reload();
    await shown();
  });

  test('in an embed a double tap takes a fence, and one on Place does not take the next', async ({ page, embed }) => {
    const game = await embed(TWO_HUMANS);
    await twice(page, await rackPoint(game), { touch: true });
    await tapNear(game, 'c3h', 0.3);
    await twice(page, await middleOf(buttonOf(page, 'Place the fence')), { touch: true });
    await tapNear(game, 'e8');
    expect(await historyOf(game)).toEqual(['c3h', 'e8']);
  });

  test('every move can be made to wait for its confirmation, beside the clock', async ({ page }) => {
    const game = await openApp(page);
    await newGame(page, { faces: TWO_PEOPLE });
    await flipSwitch(page, 'Confirm every move');
    await tapNear(game, 'd1');
    await tapNear(game, 'e2');
    await expectMoves(game, '');
    await press(page, 'Play the move');
    await expectMoves(game, 'e2');
    await tapRack(game);
    await tapNear(game, 'c3h', 0.3);
    for (const [width, height] of [
      [390, 844],
      [320, 480],
      [844, 390],
    ]) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => game.locator('canvas').evaluate(({ width, clientWidth }) => width - clientWidth)).toBe(0);
      const [a, b] = [await game.locator('.confirm').boundingBox(), await game.locator('.plate.active').boundingBox()];
      expect(a.x >= b.x + b.width || b.x >= a.x + a.width || a.y >= b.y + b.height || b.y >= a.y + a.height).toBe(true);
    }
  });
});

test('a double click plays one move, and does not fall through a dialog', async ({ page }) => {
  const game = await openApp(page);
  await newGame(page, { faces: TWO_PEOPLE });
  // The edge of a lit square is a groove for the next player.
  await twice(page, await pointNear(game, 'e2', 0.37));
  await expectMoves(game, 'e2');

  const groove = await pointNear(game, 'c5h', 0.3);
  await press(page, 'Settings');
  await page.getByRole('dialog').waitFor();
  await twice(page, groove, { shown: () => expect(page.getByRole('dialog')).toBeHidden() });
  await expectMoves(game, 'e2');
  await clickNear(game, 'c5h', 0.3);
  await expectMoves(game, 'e2 c5h');
});

test('an unhurried press in the same place counts', async ({ page }) => {
  await openApp(page);
  const { x, y } = await middleOf(buttonOf(page, 'New game'));
  await page.mouse.click(x, y);
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.mouse.click(x, y);
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('a button that has changed its words does not take the second click', async ({ page }) => {
  await openApp(page);
  await goTo(page, 'Learn', 'Learn to play');
  const board = page.locator('.stage quoridor-game:visible');
  await press(page, 'Skip');
  await clickNear(board, (await board.evaluate((element) => element.legalMoves))[0]);
  const chapter = await page.locator('.chapter').textContent();
  const { x, y, width, height } = await buttonOf(page, 'Try again').boundingBox();
  await twice(page, { x: x + width - 20, y: y + height / 2 });
  await expect(buttonOf(page, 'Skip')).toBeVisible();
  await expect(page.locator('.chapter')).toHaveText(chapter);
});

test('an embed leaves its host’s own presses alone', async ({ page, embed }) => {
  await embed(`<button onclick="this.textContent += '!'">Go</button>${TWO_HUMANS}`);
  await twice(page, await middleOf(buttonOf(page, 'Go')));
  await expect(buttonOf(page, 'Go!!')).toBeVisible();
});
