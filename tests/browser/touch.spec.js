// What is shown is what a finger can do. Each test touches what is drawn, not what the input code expects.

import { boardOf } from './support/analysis.js';
import { expectMoves, movesOf, openApp, play, press } from './support/app.js';
import { pointNear, rackPoint, swipe, tapNear, tapRack } from './support/board.js';
import { expect, test } from './support/fixtures.js';

test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, reducedMotion: 'reduce' });

const JUMPED = 'e2 e8 e3 e7 e4 e6 e5 e4';

/** Where the hand starts, and where its fingertip stops. */
async function strokeOf(page) {
  const hand = page.locator('.pointing-hand.carrying');
  await hand.waitFor({ state: 'attached' });
  const points = await hand.evaluate(({ style }) => ['--from', '--to'].map((name) => style.getPropertyValue(name)));
  return points.map((point) => point.split(' ').map(parseFloat)).map(([x, y]) => ({ x, y }));
}

const confirmIfAsked = (page) => page.locator('.confirm:visible [name=place]').evaluateAll(([place]) => place?.click());

test('in Junior’s lesson, a drag to where the hand stops places the green fence', async ({ page }) => {
  await openApp(page, './#lesson&edition=junior');
  for (const move of ['c2', 'c3', 'c4', 'c5']) {
    await page.locator('.pointing-hand').waitFor({ state: 'attached' });
    await play(boardOf(page), move);
  }
  await swipe(page, ...(await strokeOf(page)));
  await confirmIfAsked(page);
  await expect(page.locator('.junior-lesson .earned')).toHaveCount(2);
});

for (const [way, touch] of Object.entries({
  tapped: (page, [, to]) => page.touchscreen.tap(to.x, to.y),
  'dragged to': (page, stroke) => swipe(page, ...stroke),
})) {
  test(`a first game’s suggested fence is placed when it is ${way}`, async ({ page }) => {
    const game = await openApp(page);
    await play(game, JUMPED);
    const stroke = await strokeOf(page);
    const isSideways = await page.locator('.pointing-hand.upright').count();
    await touch(page, stroke);
    await confirmIfAsked(page);
    const fence = (await movesOf(game)).split(' ')[8];
    expect([fence.at(-1), await pointNear(game, fence)]).toEqual([
      isSideways ? 'v' : 'h',
      { x: expect.closeTo(stroke[1].x), y: expect.closeTo(stroke[1].y) },
    ]);
  });
}

test('in the lesson, the middle of the green place takes the green fence', async ({ page }) => {
  await openApp(page, './#lesson=fence');
  await page.locator('.remark').waitFor();
  await tapRack(boardOf(page));
  await tapNear(boardOf(page), 'c1h');
  await press(page, 'Place the fence');
  await expectMoves(boardOf(page), 'c1h');
});

test('a rack that is tapped while the computer thinks, or just missed, gives a fence', async ({ page, site }) => {
  site.answer('wasm/quoridor-engine_bg.wasm', () => new Promise(() => {}));
  const game = await openApp(page);
  const rack = await rackPoint(game);
  const plate = await game.locator('.plate.active').boundingBox();
  await play(game, 'e2');
  await page.touchscreen.tap(rack.x, rack.y);
  await play(game, 'e8');
  // This groove borders on a square that the pawn could step to.
  await tapNear(game, 'e2h', -0.4);
  await press(page, 'Place the fence');
  await play(game, 'e7');
  await page.touchscreen.tap(rack.x, plate.y + plate.height + 8);
  await tapNear(game, 'c2h', 0.4);
  await press(page, 'Place the fence');
  await expectMoves(game, 'e2 e8 e2h e7 c2h');
});

test('a tap on a pawn’s head plays nothing, and one on the square behind it does', async ({ page }) => {
  const game = await openApp(page, './#play&seats=human,human');
  await tapNear(game, 'e1', 0, -0.55);
  await expectMoves(game, '');
  await tapNear(game, 'e2');
  await expectMoves(game, 'e2');
});

test('Try again leaves nothing in its place for a second tap', async ({ page }) => {
  await openApp(page, './#puzzles=1');
  await page.locator('.remark').waitFor();
  await boardOf(page).evaluate((element) => element.play(element.legalMoves[0]));
  const { x, y, width, height } = await page.getByRole('button', { name: 'Try again' }).boundingBox();
  for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(page.locator('.remark')).toContainText('Play and win.');
  await expect(page.locator('.puzzle-heading h3')).toHaveText('Puzzle 1');
});
