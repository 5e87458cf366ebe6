// An embed in somebody else's page: it scrolls, waits, keeps each game, and shares the machine.

import { expectMoves, play } from './support/app.js';
import { clickNear, historyOf, pointNear, rackPoint, swipe, tapNear, TWO_HUMANS } from './support/board.js';
import { expect, test } from './support/fixtures.js';

test.use({ viewport: { width: 500, height: 500 }, reducedMotion: 'reduce' });

const set = (game, properties) => game.evaluate((element, values) => void Object.assign(element, values), properties);
const positionOf = (game) => game.evaluate(({ position }) => position);

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a swipe scrolls the article until the reader taps the board', async ({ page, embed }) => {
    const game = await embed(`${TWO_HUMANS}<div style="height: 2000px"></div>`);
    await expect(game.getByText('Tap to play')).toBeVisible();
    await tapNear(game, 'e2');
    await expect(game.getByText('Tap to play')).toBeHidden();
    await swipe(page, await pointNear(game, 'e9'), await pointNear(game, 'e8'));
    await expectMoves(game, 'e2 e8');

    await page.touchscreen.tap(200, 800);
    await swipe(page, await rackPoint(game), await pointNear(game, 'f6v'));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    await expectMoves(game, 'e2 e8');
  });

  test('a long swipe that moves nothing gives the scrolling back', async ({ page, embed }) => {
    const game = await embed(`${TWO_HUMANS}<div style="height: 2000px"></div>`);
    await tapNear(game, 'e2');
    await swipe(page, await pointNear(game, 'b2'), await pointNear(game, 'b8'));
    await expect(game.getByText('Tap to play')).toBeVisible();
    await expectMoves(game, 'e2');
  });
});

test('the clock waits for the reader’s first move, also after the computer’s', async ({ page, embed }) => {
  await page.clock.install();
  const game = await embed('<quoridor-game seats="human,ai:1" clock="1+0" start-record="e2"></quoridor-game>');
  await expect.poll(() => historyOf(game)).toHaveLength(2);
  await page.clock.fastForward(120_000);
  expect(await game.evaluate(({ result }) => result)).toBeNull();
  await set(game, { seats: 'human,human' });
  await play(game, 'd2');
  await page.clock.fastForward(120_000);
  await expect.poll(() => game.evaluate(({ result }) => result)).toEqual({ winner: 1, reason: 'time' });
});

test('each key keeps its game, and New game follows the attributes and can be undone', async ({ embed }) => {
  let game = await embed('<quoridor-game seats="human,human" persist="a"></quoridor-game>');
  await play(game, 'e2');
  await set(game, { startPosition: '/ / a1 i9 / 1 1 / 1', persist: 'b' });
  await play(game, 'a2');
  await set(game, { persist: 'a', startPosition: null });
  await expectMoves(game, 'e2');
  await set(game, { startPosition: '/ / a1 i9 / 1 1 / 1', persist: 'b' });
  await expectMoves(game, 'a2');

  const smaller = '<quoridor-game seats="human,human" persist="a" board-size="5"></quoridor-game>';
  game = await embed(smaller);
  await expectMoves(game, 'e2');
  await game.getByRole('button', { name: 'New game' }).dblclick();
  expect(await positionOf(game)).toContain('c1 c5');
  game = await embed(smaller);
  await game.getByRole('button', { name: 'Undo' }).click();
  await expectMoves(game, 'e2');
});

test('a board in a turned container takes the move that is pointed at', async ({ page, embed }) => {
  const game = await embed(`<div style="width: 320px; height: 320px; margin: 80px; display: grid">${TWO_HUMANS}</div>`);
  const upright = await pointNear(game, 'e2');
  await page.locator('body > div').evaluate(({ style }) => (style.transform = 'rotate(180deg)'));
  await page.mouse.click(2 * 248 - upright.x, 2 * 240 - upright.y);
  await page.locator('body > div').evaluate(({ style }) => (style.transform = 'rotate(70deg)'));
  await clickNear(game, 'e8');
  await expectMoves(game, 'e2 e8');
});

test('a missing engine is told of for as long as it is missing', async ({ page, site, embed }) => {
  await page.clock.install();
  site.answer('wasm/quoridor-engine_bg.wasm', { status: 404 });
  const game = await embed('<quoridor-game seats="ai:1,human"></quoridor-game>');
  await expect(game.getByRole('alert')).toContainText('has stopped working');
  await page.clock.fastForward(60_000);
  await expect(game.getByRole('alert')).toBeVisible();
  await expect(game.locator('.thinking')).toHaveCount(0);
  site.answer('wasm/quoridor-engine_bg.wasm');
  await expect.poll(() => historyOf(game)).toHaveLength(1);
  await expect(game.getByRole('alert')).toBeHidden();
});

test('a black player stays readable, and the bar and the plates follow the frame', async ({ embed }) => {
  const game = await embed(`<quoridor-game mode="analysis" start-position="/ / e8 a3 / 0 0 / 1"
    style="--quoridor-player-2: #111; --quoridor-frame: #00f"></quoridor-game>`);
  const colourOf = (selector, property) =>
    game
      .locator(selector)
      .last()
      .evaluate((element, property) => {
        const pen = document.createElement('canvas').getContext('2d');
        pen.fillStyle = getComputedStyle(element)[property];
        pen.fillRect(0, 0, 1, 1);
        return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
      }, property);
  await expect(game.locator('.chance-bar span').last()).toHaveCSS('color', 'rgb(255, 255, 255)');
  expect(Math.min(...(await colourOf('.plate .emblem', 'backgroundColor')))).toBeGreaterThan(120);
  for (const part of ['.plate', '.controls']) {
    const [red, , blue] = await colourOf(part, 'backgroundColor');
    expect(blue).toBeGreaterThan(2 * red);
  }
});

test('forty computers share a few workers', async ({ page, embed }) => {
  let started = 0;
  page.on('worker', () => started++);
  await embed('<quoridor-game hidden seats="ai:1,human" board-size="3"></quoridor-game>'.repeat(40));
  const plies = () => page.locator('quoridor-game').evaluateAll((games) => games.map(({ history }) => history.length));
  await expect.poll(plies).toEqual(Array(40).fill(1));
  expect(started).toBeLessThanOrEqual(4);
});
