// On a phone the board is large, no words are cut, and a notice covers nothing.

import { TILE } from '../../www/board/grid.js';
import { layOut } from '../../www/board/layout.js';
import { openApp, paste, play } from './support/app.js';
import { expect, test } from './support/fixtures.js';

const UPRIGHT = { width: 390, height: 720 };
const SIDEWAYS = { width: 720, height: 360 };
const THROWN = '[Position "/ / e7 a4 / 0 0 / 1"] e6 b4 d6 b3 d7 b2 d8 b1';

const boardOf = (page) => page.locator('quoridor-game:visible');
const go = (page, hash, shown) => page.goto(hash).then(() => page.locator(shown).first().waitFor());

async function widthOfSquares(page) {
  const { rim } = layOut({ ...UPRIGHT, size: 9, edges: [], capacity: 0, trays: false });
  const span = await page.locator('.stage .board:visible').evaluate(({ style }) => style.getPropertyValue('--span'));
  return (parseFloat(span) * (8 + TILE)) / (9 + 2 * rim);
}

/** Each leads on from the one before. */
const SCREENS = {
  'a first game': () => {},
  'a warning': (page) => play(boardOf(page), 'e2 e8 e3 e7 e4 e6 e5 e4').then(() => page.locator('.teaching').waitFor()),
  'a loss': (page) => play(boardOf(page), 'e6 e3 e7 e2 e8 e1').then(() => page.locator('.teaching .plain').waitFor()),
  'a notice': (page) => paste(page, THROWN).then(() => page.locator('.toast').waitFor()),
  async 'a review'(page) {
    await page.locator('.toast button').last().click();
    await page.locator('.next button').last().click();
    await page.locator('.review-errors .tile').first().waitFor();
  },
  'a verdict': (page) => page.locator('.review-errors .tile').first().click(),
  'a game for four': (page) => go(page, '#play&seats=human,human,human,human', '.tools'),
  'a puzzle': (page) => go(page, '#puzzles=1', '.remark'),
  async 'a wrong try'(page) {
    await boardOf(page).evaluate((element) => element.play(element.legalMoves[0]));
    await page.locator('.onward .primary').waitFor();
  },
  'the editor': (page) => go(page, '#editor', '.editor-verdict'),
};

/** Runs in the page: the words that stick out of their own box, out of their button or out of the window's sides. */
function cutWords() {
  const shown = [...document.querySelectorAll('.bar button, .side :is(button, p, h3, strong)')].filter(
    (element) => element.offsetWidth > 1 && !element.closest('.move-list, .review-errors, .unseen'),
  );
  const isCut = (element) => {
    const { left, right } = element.getBoundingClientRect();
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = element;
    return (
      left < 0 ||
      right > innerWidth ||
      (clientWidth > 0 && (scrollWidth > clientWidth + 1 || scrollHeight > clientHeight + 4))
    );
  };
  return shown.filter(isCut).map(({ textContent }) => textContent);
}

/** Runs in the page: what a notice lies over. */
function covered() {
  const boxes = (selector) => [...document.querySelectorAll(selector)].map((one) => [one, one.getBoundingClientRect()]);
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const under = boxes('.bar button, .stage, .status, .side button');
  return boxes('.toast').flatMap(([, toast]) =>
    under.filter(([, box]) => meet(toast, box)).map(([one]) => one.className),
  );
}

for (const locale of ['en', 'fr', 'ko']) {
  test.describe(locale, () => {
    test.use({ locale, viewport: UPRIGHT, hasTouch: true, reducedMotion: 'reduce' });

    test('every screen with a board fits a phone', async ({ page }) => {
      await openApp(page);
      for (const [name, reach] of Object.entries(SCREENS)) {
        await reach(page);
        for (const viewport of [SIDEWAYS, UPRIGHT]) {
          await page.setViewportSize(viewport);
          expect.soft(await page.evaluate(cutWords), `${name}, ${viewport.width} wide`).toEqual([]);
          expect.soft(await page.evaluate(covered), `${name}, ${viewport.width} wide`).toEqual([]);
        }
        await expect.poll(async () => (await widthOfSquares(page)) / UPRIGHT.width, name).toBeGreaterThanOrEqual(0.82);
      }
    });
  });
}
