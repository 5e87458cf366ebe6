// What an author shows with an embed: an annotated replay, a diagram and a puzzle.

import { expectAccessible } from './support/accessible.js';
import { expectMoves, play } from './support/app.js';
import { clickNear, colourAt, pointNear } from './support/board.js';
import { expect, test } from './support/fixtures.js';

test.use({ viewport: { width: 800, height: 500 } });

const RECORD = `[Player1 "Ana"] [Player2 "Bo"] [Termination "resign"]
  1. e2 e8 2. c3h?! {Too <b>soon</b>.\nWalk first.} (2. e3 e7) 2... e7 0-1`;
const positionOf = (game) => game.evaluate(({ position }) => position);

test('a replay shows and announces its notes, and its variations can be entered', async ({ page, embed }) => {
  const game = await embed(`<quoridor-game mode="replay" start-ply="2" start-record='${RECORD}'></quoridor-game>`);
  await expect(game.locator('.heading')).toHaveText('Ana – BoBo wins · By resignation');
  await expect(game.locator('[aria-current]')).toHaveText('e8');
  expect(await game.locator('q').innerText()).toBe('Too <b>soon</b>.\nWalk first.');
  await game.getByRole('button', { name: 'Next move' }).click();
  await expect(game.locator('.notes [aria-live]')).toHaveText(/^Dubious move. Too .* Other moves here: e3/s);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowRight');
  expect(await positionOf(game)).toContain('e3 e7');
  await game.getByRole('button', { name: 'c3h?!' }).click();
  await expectMoves(game, 'e2 e8 c3h e7');
  await game.evaluate((element) => element.newGame());
  expect(await positionOf(game)).toContain('e1 e9');
  await expectAccessible(page, 'quoridor-game');
});

test('autoplay runs only while the board is seen, and its button plays again', async ({ page, embed }) => {
  await page.clock.install();
  const game = await embed(`<div style="height: 1000px"></div>
    <quoridor-game mode="replay" autoplay="0.1" move-list="hide" start-record="e2 e8"></quoridor-game>`);
  await page.clock.runFor(1000);
  expect(await positionOf(game)).toContain('e1 e9');
  await game.scrollIntoViewIfNeeded();
  await expect.poll(() => positionOf(game)).toContain('e2 e8');
  await game.evaluate((element) => (element.autoplay = 60));
  await game.getByRole('button', { name: 'Play the moves' }).click();
  expect(await positionOf(game)).toContain('e1 e9');
  await game.getByRole('button', { name: 'Next move' }).click();
  await expect(game.getByRole('button', { name: 'Pause' })).toHaveCount(0);
  await expect(game.locator('.notes')).toHaveCount(0);
});

test('a diagram has arrows and marks, and nothing to press', async ({ embed }) => {
  const game = await embed('<quoridor-game mode="diagram" arrows="e1-e3" marks="b5:blue c3h"></quoridor-game>');
  await expect(game.getByRole('img', { name: /from e1 to e3\. b5 is marked/ })).toBeAttached();
  await expect(game.getByRole('button')).toHaveCount(0);
  const [arrow, mark] = [
    await colourAt(game, await pointNear(game, 'e2')),
    await colourAt(game, await pointNear(game, 'b5')),
  ];
  expect([arrow[1] > arrow[0], mark[2] > mark[0]]).toEqual([true, true]);
  await game.evaluate((element) => (element.arrows = 'e1-z9'));
  await expect(game.getByRole('alert')).toContainText('arrows: “e1-z9”');
});

test('a puzzle is judged by its solution, or else by the solver', async ({ page, embed }) => {
  const game = await embed('<quoridor-game mode="puzzle" start-record="e2" solution="e8 (d9) e3 e7"></quoridor-game>');
  await game.evaluate((element) => element.addEventListener('quoridor-solved', () => (document.title = 'Solved')));
  const verdict = game.locator('.puzzle p');
  await clickNear(game, 'f9');
  await expect(verdict).toHaveText('f9 is not the move.');
  await game.getByRole('button', { name: 'Try again' }).click();
  await clickNear(game, 'e8');
  await expect(verdict).toHaveText('Right! Keep going.');
  await clickNear(game, 'e7');
  await expect(page).toHaveTitle('Solved');

  await game.evaluate((element) => (element.solution = null));
  await expect(game.getByRole('alert')).toContainText('needs a solution');
  await game.evaluate(
    (element) => Object.assign(element, { startRecord: null, startPosition: '/ / e7 a3 / 0 0 / 1' }).id,
  );
  await expect(verdict).toHaveText('Player 1 to play and win.');
  await play(game, 'e8');
  await expect(verdict).toHaveText('Right! Keep going.');
  await play(game, 'd8');
  await expect(verdict).toContainText('d8 lets the win slip.');
});
