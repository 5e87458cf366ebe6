import { CHAPTERS } from '../../www/progress/chapters.js';
import { boardOf } from './support/analysis.js';
import { openApp } from './support/app.js';
import { pointNear, tapNear } from './support/board.js';
import { expect, test } from './support/fixtures.js';

// French has the longest words.
test.use({ locale: 'fr-FR', hasTouch: true, reducedMotion: 'reduce', viewport: { width: 375, height: 553 } });

const SCREENS = [
  { width: 375, height: 553 },
  { width: 360, height: 640 },
];

const bottomOf = async (locator) => (({ y, height }) => y + height)(await locator.boundingBox());
const topOf = async (locator) => (await locator.boundingBox()).y;
const go = (page, hash) => page.evaluate((hash) => (location.hash = hash), hash);

async function onEachScreen(page, check) {
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await check();
  }
}

const expectRemarkInView = (page) =>
  onEachScreen(page, async () => {
    expect(await bottomOf(page.locator('.remark'))).toBeLessThanOrEqual(await topOf(page.locator('.onward')));
    expect(await bottomOf(page.locator('.onward'))).toBeLessThanOrEqual(page.viewportSize().height);
  });

test('no button hides the lesson’s instructions or a puzzle’s verdict', async ({ page }) => {
  await openApp(page, './#lesson');
  for (const index of CHAPTERS.keys()) {
    await expect(page.locator('.chapter')).toContainText(`${index + 1} /`);
    await expectRemarkInView(page);
    await page.locator('.onward button').last().click();
  }
  await go(page, 'puzzles');
  await page.locator('.puzzle-heading').waitFor();
  await boardOf(page).evaluate((element) => element.play(element.legalMoves.at(-1)));
  await expect(page.locator('.remark')).toHaveAttribute('data-tone', 'bad');
  await expectRemarkInView(page);
});

test('an analysis has a board that can be played on, and a review shows its first error', async ({ page }) => {
  const game = await openApp(page);
  await game.evaluate((element) => {
    element.seats = 'human,human';
    element.load('[Position "/ / e7 a4 / 0 0 / 1"] e6 b4 d6 b3 d7 b2 d8 b1');
  });
  await page.locator('.next button').last().click();
  const first = page.locator('.review-errors strong').first();
  await first.waitFor();
  await onEachScreen(page, async () => {
    const [a1, b1] = [await pointNear(boardOf(page), 'a1'), await pointNear(boardOf(page), 'b1')];
    expect(b1.x - a1.x).toBeGreaterThan(24);
    expect(await bottomOf(first)).toBeLessThanOrEqual(await topOf(page.locator('.analysis-foot')));
  });
});

test('three computers can be told apart at 320 pixels', async ({ page, embed }) => {
  await page.setViewportSize({ width: 320, height: 480 });
  const game = await embed('<quoridor-game seats="human,ai,ai,ai" style="height: 300px"></quoridor-game>', {
    lang: 'fr',
  });
  const numbers = game.locator('.name > :last-child');
  await expect(numbers).toHaveText(['1', '2', '3', '4']);
  for (const number of await numbers.all()) await expect(number).toBeInViewport({ ratio: 0.99 });
});

test('openings and a player’s going out are told in the page’s language', async ({ page }) => {
  const game = await openApp(page);
  const load = (seats, record) =>
    game.evaluate((element, [seats, record]) => Object.assign(element, { seats }).load(record), [seats, record]);
  await load('human,human', 'e2 e8 d7v');
  await expect(page.locator('.status')).toContainText('Ouverture du mur latéral');
  await load('human,human,human,human', '[Position "/ / e1 a5 e9 i5 / 5 5 5 5 / 1"] e2 out');
  await expect(page.locator('.move-list button').last()).toHaveText('sorti');
});

test('after a miss in the lesson, a tap on the board is another try', async ({ page }) => {
  await openApp(page, './#lesson');
  await tapNear(boardOf(page), 'b1');
  await expect(page.locator('.remark')).toHaveAttribute('data-tone', 'bad');
  await tapNear(boardOf(page), 'a5');
  await expect(page.locator('.remark')).toHaveAttribute('data-tone', 'task');
});
