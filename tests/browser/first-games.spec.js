// The first ten minutes: what a newcomer is told, the ladder, Junior, and the names at the table.

import { CHAPTERS } from '../../www/progress/chapters.js';
import { expectAccessible } from './support/accessible.js';
import { chooseFace, expectMoves, FIRST_OPPONENT, fromMore, goTo, newGame, openApp } from './support/app.js';
import { openLibrary, paste, pasteGame, play, press, publish, reload, statusOf, toastOf } from './support/app.js';
import { TWO_PEOPLE } from './support/app.js';
import { expect, test } from './support/fixtures.js';

test.use({ viewport: { width: 390, height: 844 }, reducedMotion: 'reduce' });

/** Both sides' moves are played at once, before the computer can answer. */
const WON = 'e2 d9 e3 c9 e4 d9 e5 c9 e6 d9 e7 c9 e8 d9 e9';
const JUMPED = 'e2 e8 e3 e7 e4 e6 e5 e4';
const WALKED_ON = 'e6 e3 e7 e2 e8 e1';

const ratingOf = (page) => page.locator('.rating-note');

test('a newcomer is warned of a lost race, told why they lost, and tries again', async ({ page }) => {
  const game = await openApp(page);
  await expect(game.locator('.name')).toHaveText(['You', FIRST_OPPONENT]);
  const box = await game.boundingBox();
  await play(game, JUMPED);
  const note = page.locator('.teaching');
  await expect(note).toContainText('Pip needs 3 steps and you need 4, so walking loses.');
  await expect(page.locator('.pointing-hand')).toBeAttached();
  expect(await game.boundingBox()).toEqual(box);

  await play(game, WALKED_ON);
  await expect(note).toContainText('After your move 4, Pip jumped past you into the lead, and you placed no fence');
  await expect(ratingOf(page)).toContainText(/Rating \d+ -\d+/);
  await expectAccessible(page);
  await press(page, 'Try again from there');
  await expectMoves(game, 'e2 e8 e3 e7 e4 e6');
  await play(game, 'a8h e5 d4 e4');
  await reload(page);
  await expect(statusOf(page)).toHaveText('Your move');
  await game.evaluate((element) => element.resign());
  await expect(ratingOf(page)).toContainText('Not rated');
  await press(page, 'Do not show this again');
  await newGame(page);
  await expectMoves(game, '');
  await play(game, JUMPED);
  await expect(note, 'they have placed a fence').toBeHidden();
  await play(game, WALKED_ON);
  await expect(statusOf(page)).toHaveText('Pip wins');
  await expect(note).toBeHidden();
});

test('a win is rated for good, and invites to the next character', async ({ page }) => {
  const game = await openApp(page);
  await play(game, WON);
  await expect(statusOf(page)).toHaveText('You win!');
  await expect(ratingOf(page)).toContainText(/Rating \d+ \+\d+/);
  const [earned] = /\d+/.exec(await ratingOf(page).textContent());
  await press(page, 'Undo');
  await play(game, 'e9');
  await press(page, 'Play Dash');
  await expectMoves(game, '');
  await newGame(page);
  await expect(game.locator('.name').last()).toHaveText('Dash');

  await goTo(page, 'Me');
  await expect(page.locator('.rating strong')).toHaveText(earned);
  await expect(page.getByRole('img', { name: 'Rated games: 1' })).toBeVisible();
  await expect(page.locator('.ladder .done')).toContainText([FIRST_OPPONENT]);
  await expect(page.locator('.ladder [aria-current]')).toContainText('Dash');
  await expectAccessible(page);
});

test('a loss that was sure to come shows no change beside the rating', async ({ page }) => {
  await play(await openApp(page, './#play&seats=human,ai:8'), `${JUMPED} ${WALKED_ON}`);
  await expect(ratingOf(page)).toHaveText('Rating 500');
});

const SPOILERS = {
  'a move was taken back': (page) => press(page, 'Undo').then(() => press(page, 'Redo')),
  async 'the engine was asked for help'(page) {
    await fromMore(page, 'Analysis board');
    await page.locator('.analysis').waitFor();
    await goTo(page, 'Play');
    await page.locator('.tools').waitFor();
  },
  async 'the players were changed'(page) {
    await fromMore(page, 'Change players');
    await chooseFace(page, 2, 'Athena');
    await page.getByLabel('Player 1: name').press('Enter');
    await expect(page.locator('quoridor-game .name').last()).toHaveText('Athena');
  },
};

for (const [reason, spoil] of Object.entries(SPOILERS)) {
  test(`a game is not rated if ${reason}, even after a reload`, async ({ page }) => {
    const game = await openApp(page);
    await play(game, WON.slice(0, 5));
    await spoil(page);
    await reload(page);
    await play(game, WON.slice(6));
    await expect(ratingOf(page)).toHaveText(`Not rated: ${reason}.`);
    await goTo(page, 'Me');
    await expect(page.locator('.ladder')).toContainText('Not rated (Won: 1)');
    await expect(page.locator('.ladder .done')).toHaveCount(0);
  });
}

test('Junior’s lesson goes on by itself, and leads to a game with no notation', async ({ page }) => {
  await page.clock.install();
  const game = await openApp(page);
  await goTo(page, 'Learn', 'Junior lesson');
  const board = page.locator('quoridor-game:visible');
  await expect(board).toHaveAttribute('theme', 'junior');
  const shown = CHAPTERS.filter(({ name, kind }) => kind === 'rule' && name !== 'seal').flatMap(({ tasks }) => tasks);
  const handsLater = () => page.clock.fastForward(5000).then(() => page.locator('.pointing-hand').count());
  for (const move of ['b1', ...shown.map((task) => task.shown)]) {
    await expect.poll(handsLater, { intervals: [50] }).toBe(1);
    await play(board, move);
  }
  await expect(page.locator('.junior-lesson .earned')).toHaveCount(4);
  await expectAccessible(page);
  await page.locator('.junior-lesson').getByRole('button', { name: 'Play' }).click();
  await expect(game.locator('.name')).toHaveText(['You', 'Pip']);
  await expect(game).toHaveAttribute('theme', 'junior');
  await expect(page.locator('.tools button:visible')).toHaveText(['More', 'New game']);
  await play(game, 'd2 c7 d3 b7 d4 c7 d5 b7 d6 c7 d7');
  await expect(page.locator('.stars-won')).toBeVisible();
  await expect(page.locator('.move-list')).toBeHidden();
  await newGame(page, { choose: ['3'] });
  await expect(game.locator('.name')).toHaveText(['You', 'Pip 2', 'Pip 3']);
});

test('names keep to their people and their sides', async ({ page }) => {
  const game = await openApp(page);
  await newGame(page, { faces: TWO_PEOPLE });
  await play(game, WON);
  await press(page, 'Rematch');
  await expect(game.locator('.name')).toHaveText(['Player 2', 'Player 1']);
  await newGame(page, { fields: { 'Player 1: name': 'דנה', 'Player 2: name': 'علي' } });
  await play(game, 'e2');
  await newGame(page, { faces: { 2: 'Dash' } });
  await expect(game.locator('.name')).toHaveText(['דנה', 'Dash']);
  await openLibrary(page);
  const [first, second] = ['דנה', 'علي'].map((name) => page.locator('.games').getByText(name).boundingBox());
  expect((await first).x).toBeLessThan((await second).x);
});

test('Send shares the link; a notice keeps off the board, spares an error, and goes when stale', async ({ page }) => {
  await publish(page);
  await page.addInitScript(() => (navigator.share = async ({ url }) => void (window.sent = url)));
  const game = await openApp(page);
  await paste(page, 'e2 '.repeat(400_000));
  await expect(toastOf(page)).toContainText('too large');
  await pasteGame(page, 'e2');
  await expect(page.locator('.toast.fault')).toHaveCount(0);
  await paste(page, 'e2 e8');
  const [toast, board] = [await page.locator('.toast', { hasText: 'Read as' }).boundingBox(), await game.boundingBox()];
  expect(toast.y).toBeGreaterThanOrEqual(board.y + board.height);
  await play(game, 'e3');
  expect(await page.locator('.toast', { hasText: 'Read as' }).count()).toBe(0);

  await paste(page, 'e2 '.repeat(400_000));
  await fromMore(page, 'Share');
  await press(page, 'Send');
  expect(await page.evaluate(() => window.sent)).toContain('#v=');
  await press(page, 'Export');
  await press(page, 'Copy link');
  await expect(page.locator('.toast')).toContainText(['too large', /cop/i]);
});
