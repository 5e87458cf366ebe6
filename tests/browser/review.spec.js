// The review of a game.

import { expectAccessible } from './support/accessible.js';
import { boardOf, recordOf, type } from './support/analysis.js';
import { fromMore, openApp, openExport, pasteGame, press, reload } from './support/app.js';
import { colourAt, pointNear } from './support/board.js';
import { expect, test } from './support/fixtures.js';

test.use({ reducedMotion: 'reduce' });

/** A race, so that every verdict is proven. Each of the first three moves throws the win away. */
const THROWN = '[Position "/ / e7 a4 / 0 0 / 1"] e6 b4 d6 b3 d7 b2 d8 b1';

const verdictOf = (page) => page.locator('.review-verdict p').first();

async function review(page, label = 'Review') {
  await openApp(page);
  await boardOf(page).evaluate((element, text) => {
    element.seats = 'human,human';
    element.load(text);
  }, THROWN);
  await press(page, label);
  await page.locator('.review-errors .tile', { hasText: 'd6??' }).click();
  await expect(verdictOf(page)).toContainText('d6??');
}

test('one click finds the blunders and the turn, and the graph leads through the game', async ({ page }) => {
  await review(page);
  await expect(verdictOf(page)).toHaveText(/Blunder.*The game turned here\. Better was e7\. 100%\s→\s0%/);
  await expect(page.locator('.review-why')).toContainText('it brings you no nearer to your goal, as e7 does.');
  const [red, green] = await colourAt(boardOf(page), await pointNear(boardOf(page), 'e7', 0, 0.22));
  expect(green).toBeGreaterThan(red);
  await expect(page.locator('.review-tally tr')).toHaveText(['Accuracy?!???', /^Player 1\d+002$/, /^Player 2\d+001$/]);
  await expectAccessible(page);

  const graph = page.getByRole('slider');
  const { width } = await graph.boundingBox();
  await graph.click({ position: { x: width / 4, y: 30 } });
  await expect(graph).toHaveAttribute('aria-valuetext', 'Move 2 of 8, Player 1 100%');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await expect(verdictOf(page)).toContainText('b3 · Best move');

  await reload(page);
  await expect(verdictOf(page)).toContainText('b3 · Best move');
  await press(page, 'Add to the record');
  expect(await recordOf(page)).toMatch(/e6\?\? \{Blunder [^}]*Better was e8\.\}\s\(1\.\se8/);
  await page.goBack();
  await page.locator('.tools').waitFor();
  await openExport(page);
  await expect(page.getByRole('textbox', { name: 'Text' })).toHaveValue(/e6\?\? \{Blunder/);
});

test('trying again takes any move that keeps the win, and leaves the record alone', async ({ page }) => {
  await review(page);
  const record = await recordOf(page);
  const status = page.locator('.retry strong');
  await page.locator('.review-errors .tile', { hasText: 'e6??' }).click();
  await press(page, 'Try again');
  await type(page, 'd7');
  await expect(status).toHaveText('Yes, d7 is good');
  await press(page, 'Next error');
  await type(page, 'f6');
  await expect(status).toHaveText('Not f6');
  await press(page, 'Show the answer');
  await expect(status).toHaveText('Better was e7');
  await press(page, 'Back to review');
  await expect(verdictOf(page)).toBeVisible();
  expect(await recordOf(page)).toBe(record);
});

test('a pasted game’s review shows its progress, and can be cancelled', async ({ page }) => {
  await openApp(page);
  await fromMore(page, 'Open');
  await page.getByRole('textbox').fill(`e2 e8 ${'d2 d8 c2 c8 b2 b8 c2 c8 d2 d8 e2 e8 '.repeat(4)}`);
  await press(page, 'Review');
  await expect(page.getByText(/Reviewing: [1-9]\d? of 50/)).toBeVisible();
  await press(page, 'Cancel');
  await expect(page.getByRole('button', { name: 'Review the game' })).toBeVisible();
  await expect(page.getByRole('slider')).toBeHidden();
});

test.describe('in Korean, in the dark, on a phone', () => {
  test.use({ locale: 'ko', colorScheme: 'dark', viewport: { width: 844, height: 390 } });

  test('the review is translated and accessible, and follows a change of language', async ({ page }) => {
    await review(page, '복기');
    await expect(verdictOf(page)).toContainText('여기서 승부가 갈렸습니다');
    await expectAccessible(page);
    await press(page, '설정');
    await page.getByRole('dialog').getByRole('combobox').selectOption('fr');
    await expect(verdictOf(page)).toContainText('La partie a basculé ici');
  });
});

test.describe('once installed', () => {
  test.use({ sources: false, serviceWorkers: 'allow' });

  test('a first review works offline', async ({ page, context }) => {
    await openApp(page);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    await context.setOffline(true);
    await reload(page);
    await pasteGame(page, THROWN);
    await press(page, 'Review');
    await expect(page.locator('.review-errors')).toContainText('Turning point');
  });
});

test('a game against the computer is judged while its player thinks, but for moves taken back', async ({ page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.asked = [];
    Worker.prototype.postMessage = function (message) {
      if (message.request?.review) window.asked.push(message.request);
      postMessage.call(this, message);
    };
  });
  const game = await openApp(page, './#play&seats=human,ai:1');
  const history = () => game.evaluate((element) => element.history);
  const judged = () => page.evaluate(() => window.asked.at(-1)?.moves);
  async function step(square, plies) {
    await game.evaluate((element, square) => element.play(square ?? element.legalMoves[0]), square);
    await expect.poll(history).toHaveLength(plies);
    if (plies >= 4) await expect.poll(judged).toEqual(await history());
  }
  for (const plies of [2, 4, 6]) await step(null, plies);
  await game.evaluate((element) => element.undo());
  await step(await game.evaluate((element) => element.legalMoves[1]), 6);
  await expect(page.locator('.accuracy')).toHaveCount(0);
  await game.evaluate((element) => element.resign());
  await expect(page.locator('.accuracy')).toContainText(/\d/);
  const { known } = await page.evaluate(() => window.asked.find(({ review }) => review.parts).review);
  expect(known.slice(0, 5).map(({ move }) => move)).toEqual((await history()).slice(0, 5));
});
