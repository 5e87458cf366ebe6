// The full page: every way to play.

import { chooseFace, expectMoves, fromMore, movesOf, newGame, openApp, pasteGame, play, press } from './support/app.js';
import { reload, statusOf, toastOf, TWO_PEOPLE } from './support/app.js';
import { clickNear, historyOf, swipe } from './support/board.js';
import { expect, test } from './support/fixtures.js';

test.use({ viewport: { width: 844, height: 390 }, reducedMotion: 'reduce' });

const positionOf = (game) => game.evaluate(({ position }) => position.replace(/\s+/g, ' ').trim());
const resultOf = (game) => game.evaluate(({ result }) => result);

test('opens ready to play the computer; undo, redo, and a new game in two taps', async ({ page }) => {
  const game = await openApp(page);
  await clickNear(game, 'e1h');
  await expect.poll(() => historyOf(game)).toHaveLength(2);
  const played = await movesOf(game);
  await press(page, 'Undo');
  await expectMoves(game, '');
  await press(page, 'Redo');
  await expectMoves(game, played);

  await press(page, 'New game');
  await press(page, 'Start');
  await expect(statusOf(page)).toHaveText('Your move');
  expect(await game.evaluate(({ legalMoves }) => legalMoves), 'no fence outlives its game').toContain('e2');
});

test('four people play Junior to its end, and a rematch moves everyone on', async ({ page }) => {
  const game = await openApp(page);
  const names = ['Ana', 'Bo', '<b>Cy</b>', 'Di'];
  const fields = Object.fromEntries(names.map((name, index) => [`Player ${index + 1}: name`, name]));
  await newGame(page, { choose: ['Junior', '4'], faces: { 2: 'Human', 3: 'Human', 4: 'Human' }, fields });
  expect(await positionOf(game)).toBe('/ / d1 a4 d7 g4 / 4 4 4 4 / 1 / 7');
  await expect(game).toHaveAttribute('theme', 'junior');
  await expect(game.locator('.name')).toHaveText(names);

  for (const move of ['d2', 'a5']) await clickNear(game, move);
  await expect(statusOf(page)).toHaveText('<b>Cy</b> to move');
  await play(game, 'c7 g3 d3 a6 b7 g2 d4 a5 c7 g3 d5 a4 b7 g4 d6 a5 c7 g5');
  await clickNear(game, 'd7');
  await expect(statusOf(page)).toHaveText('Ana wins');
  await expect(page.locator('.stars-won svg')).toHaveCount(3);
  await expect(page.locator('.move-list')).toBeHidden();

  await press(page, 'Rematch');
  await reload(page);
  await expect(game.locator('.name')).toHaveText([...names.slice(1), 'Ana']);
  await expect(game).toHaveAttribute('theme', 'junior');
});

test('Custom takes three players, a small board, a handicap and who starts, and remembers them', async ({ page }) => {
  const game = await openApp(page);
  const fields = { 'Player 1: fences': '7', 'First move': '1' };
  await newGame(page, { choose: ['Custom', '5×5', '3'], faces: { 2: 'Pip' }, fields });
  await expect(statusOf(page)).toHaveText('Your move');
  expect(await historyOf(game)).toHaveLength(2);
  const { record, orientation } = await game.evaluate(({ record, orientation }) => ({ record, orientation }));
  expect(record).toMatch(/\[Players "3"\][^]*\[Size "5"\][^]*\[Fences "3.3.7"\]/);
  expect(orientation, 'the human sits at the bottom').toBe('3');

  await press(page, 'New game');
  await expect(page.getByLabel('Player 1: fences')).toHaveValue('7');
  await page.getByRole('radio', { name: 'Classic' }).check();
  await press(page, 'Start');
  expect(await positionOf(game)).toBe('/ / e1 e9 / 10 10 / 1');
  await expect(game.getByRole('alert')).toBeHidden();
});

test('the lot can fall on either player', async ({ page }) => {
  const game = await openApp(page);
  const fields = { 'Player 1: name': 'Ana', 'First move': 'lot' };
  for (const [luck, starter] of [[0.1, 'Ana'], [0.9, 'Player 2']]) {
    await page.evaluate((luck) => (Math.random = () => luck), luck);
    await newGame(page, { faces: TWO_PEOPLE, fields });
    await expect(toastOf(page)).toContainText(`${starter} starts`);
    await expect(game.locator('.plate.active .name')).toHaveText(starter);
  }
});

test('clocks add an increment, wait behind a dialog, survive a reload and run while asleep', async ({ page }) => {
  let now = Date.now();
  const pass = (seconds) => page.clock.setFixedTime((now += seconds * 1000));
  await pass(0);
  const game = await openApp(page);
  await newGame(page, { faces: TWO_PEOPLE, fields: { Clock: 'custom', 'Minutes each': '0' } });
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Enter the minutes for each player');
  await page.getByLabel('Minutes each').fill('2');
  await page.getByLabel('Seconds added').fill('5');
  await press(page, 'Start');

  await play(game, 'e2');
  await pass(30);
  await play(game, 'e8');
  const second = game.locator('.clock').last();
  await expect(second).toHaveText('1:35');
  await play(game, 'e3');
  await press(page, 'Settings');
  await page.getByRole('dialog').waitFor();
  await pass(600);
  await press(page, 'Close');
  await pass(15);
  await reload(page);
  await expect(second).toHaveText('1:20');
  await pass(81);
  await expect.poll(() => resultOf(game)).toEqual({ winner: 1, reason: 'time' });
});

test('a draw can be claimed at the third repetition, and resigning asks first', async ({ page }) => {
  const game = await openApp(page);
  await newGame(page, { faces: TWO_PEOPLE });
  await play(game, 'e2 e8 e1 e9 e2 e8 e1');
  await expect(page.getByRole('button', { name: 'Claim a draw' })).toBeHidden();
  await expect(statusOf(page), 'no computer replies for a person').toHaveText('Player 2 to move');
  await play(game, 'e9');
  await press(page, 'Claim a draw');
  expect(await resultOf(game)).toEqual({ winner: null, reason: 'repetition' });

  await press(page, 'Rematch');
  await play(game, 'e2 e8');
  await press(page, 'Resign');
  await press(page, 'Play on');
  expect(await resultOf(game)).toBeNull();
  await press(page, 'Resign');
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  expect(await resultOf(game)).toEqual({ winner: 2, reason: 'resign' });
});

test('the computer takes over a loaded position, and the board turns', async ({ page }) => {
  const game = await openApp(page);
  await pasteGame(page, '/ / e8 a2 / 0 0 / 1');
  const height = (square) => game.evaluate((element, square) => element.pointOf(square).y, square);
  const top = await height('e9');
  await fromMore(page, 'Flip board');
  await reload(page);
  expect(await height('e1')).toBeCloseTo(top);

  await fromMore(page, 'Change players');
  await chooseFace(page, 1, 'Burr');
  await press(page, 'Done');
  await expectMoves(game, 'e9');
});

test('the move list is clicked and stepped through, with comments and variations', async ({ page }) => {
  const game = await openApp(page);
  await pasteGame(page, '1. e2 e8 2. c3h?! {<i>Too</i> soon} (2. e3 e7) 2... e7 3. e3');
  const current = page.locator('.move-list [aria-current]');
  await press(page, 'e8');
  expect(await positionOf(game)).toBe('/ / e2 e8 / 10 10 / 1');
  await page.keyboard.press('ArrowRight');
  await expect(current).toHaveText('c3h?!');
  await expect(current).toBeFocused();
  await expect(page.locator('.move-notes')).toContainText('<i>Too</i> soon');
  await page.locator('.move-notes').getByRole('button', { name: 'e3' }).click();
  await press(page, 'Next move');
  expect(await positionOf(game)).toBe('/ / e3 e7 / 10 10 / 1');
  await press(page, 'Resume');
  await expectMoves(game, 'e2 e8 c3h e7 e3');
  await expect(statusOf(page)).toHaveText('Player 2 to move');
});

test.describe('on a tablet', () => {
  test.use({ viewport: { width: 820, height: 1180 }, hasTouch: true });

  test('a sideways swipe does not leave the game for the page before', async ({ page }) => {
    const game = await openApp(page);
    await swipe(page, { x: 200, y: 24 }, { x: 800, y: 24 });
    await page.waitForTimeout(500);
    expect(page.url()).not.toBe('about:blank');
    await expect(game).toBeVisible();
  });
});
