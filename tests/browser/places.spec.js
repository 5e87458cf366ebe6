// The four places, the characters, the result sheet and what it shares.

import { expectAccessible } from './support/accessible.js';
import { downloadFrom, expectMoves, flipSwitch, fromMore, goTo, newGame, openApp, play, press } from './support/app.js';
import { publish, savedRecords, statusOf, toastOf, TWO_PEOPLE } from './support/app.js';
import { colourAt, pointNear } from './support/board.js';
import { expect, test } from './support/fixtures.js';

test.use({ reducedMotion: 'reduce' });

/** Both sides' moves are played at once, before the computer can answer. */
const WON = 'e2 d9 e3 c9 e4 d9 e5 c9 e6 d9 e7 c9 e8 d9 e9';

const titleOf = (page) => page.locator('.page h2');
const shownBoard = (page) => page.locator('quoridor-game:visible');

test('a visit begins on the game in play, and otherwise on what there is today', async ({ page, context }) => {
  const game = await openApp(page);
  await play(game, WON.slice(0, 5));
  await expect.poll(() => savedRecords(page)).toHaveLength(1);
  const second = await context.newPage();
  await expectMoves(await openApp(second), WON.slice(0, 5));
  await second.close();

  await goTo(page, 'Me');
  await goTo(page, 'Play');
  await page.locator('.tools').waitFor();
  await play(game, WON.slice(6));
  await expect.poll(() => savedRecords(page)).toEqual([expect.stringContaining('1-0')]);
  const third = await context.newPage();
  await third.goto('./');
  await expect(titleOf(third)).toHaveText('Today');
  await expect(third.locator('.page .tile')).toContainText(['Play Dash', 'Puzzle of the day', 'You – Pip']);
  await third.getByRole('button', { name: 'Play Dash' }).click();
  await expect(shownBoard(third).locator('.name')).toHaveText(['You', 'Dash']);
});

test('a game that was left waits on Today', async ({ page }) => {
  const game = await openApp(page);
  await play(game, 'e2 e8');
  await newGame(page, { faces: { 2: 'Miso' } });
  await goTo(page, 'Play', 'You – Pip');
  await expectMoves(game, 'e2 e8');
});

test('a character speaks of its loss, unless that is switched off', async ({ page }) => {
  const game = await openApp(page);
  const saying = game.locator('.saying');
  async function win() {
    await game.evaluate((element) => element.newGame());
    await play(game, WON);
    await expect(statusOf(page)).toHaveText('You win!');
  }
  // Its words are fetched during the first game.
  await expect(() => win().then(() => expect(saying).toHaveText('Cheep! That was fun!', { timeout: 500 }))).toPass();
  await flipSwitch(page, 'Characters react');
  await win();
  expect(await saying.isVisible()).toBe(false);
});

test('a win shows its rating and accuracy, and is shared as a picture, a film and a short replay', async ({
  page,
  context,
  serve,
}) => {
  await publish(page);
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ url, files }) => void (window.sent = { url, types: files.map(({ type }) => type) });
  });
  const game = await openApp(page, './#play&seats=human,ai:3');
  await play(game, WON);
  const sheet = page.getByRole('region', { name: 'You win!' });
  await expect(sheet).toContainText(/First to the far side.*Rating \d+ \+\d+.*Accuracy \d+/, { timeout: 40_000 });
  await expect(sheet.getByRole('button')).toHaveText(['Play Miso', 'Share', 'Review']);

  await press(page, 'Share');
  expect(String((await downloadFrom(page, 'Save')).subarray(1, 4))).toBe('PNG');
  await page.getByRole('radio', { name: 'Animation' }).check();
  const film = await downloadFrom(page, 'Save');
  const frames = await page.evaluate(
    async (data) => {
      const decoder = new ImageDecoder({ data, type: 'image/gif' });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      return decoder.tracks.selectedTrack.frameCount;
    },
    new Uint8Array(film),
  );
  expect(frames).toBeGreaterThan(WON.split(' ').length);
  await press(page, 'Send');
  const { url, types } = await page.evaluate(() => window.sent);
  expect([types, new URL(url).hash.length < 80]).toEqual([['image/gif'], true]);

  const friend = await context.newPage();
  await friend.clock.install();
  await openApp(friend, (await serve()).url + new URL(url).hash);
  const statusLater = () => friend.clock.fastForward(1000).then(() => statusOf(friend).textContent());
  await expect.poll(statusLater, { intervals: [20] }).toBe('Player 1 wins');
  await expectAccessible(friend);
  expect(await savedRecords(friend)).toEqual([]);
  await press(friend, 'Play Burr');
  await expect(shownBoard(friend).locator('.name')).toHaveText(['You', 'Burr']);
});

test('a replay’s link that is damaged names the move', async ({ page }) => {
  await openApp(page, './#watch=%25%25');
  await expect(toastOf(page)).toContainText('Move 1');
  await expect(statusOf(page)).toHaveText('Your move');
});

test('the card of a solved daily puzzle shows how it begins', async ({ page }) => {
  await openApp(page, './#puzzles=daily');
  const card = async () => {
    await fromMore(page, 'Share');
    const picture = await downloadFrom(page, 'Save');
    await press(page, 'Close');
    return picture;
  };
  await page.locator('.remark').waitFor();
  const unsolved = await card();
  await press(page, 'Solution');
  await expect(page.locator('.remark')).toContainText('Step back');
  expect((await card()).equals(unsolved)).toBe(true);
});

test('the screen is kept awake while a clock runs, and no longer', async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    WakeLock.prototype.request = async () => (window.locks++, { release: async () => void window.locks-- });
  });
  const locks = () => page.evaluate(() => window.locks);
  const game = await openApp(page);
  await newGame(page, { faces: TWO_PEOPLE, fields: { Clock: '3+2' } });
  await play(game, 'e2 e8');
  await expect.poll(locks).toBe(1);
  await game.evaluate((element) => element.resign());
  await expect.poll(locks).toBe(0);
});

test('the high-contrast board is white, and the app can fill the screen', async ({ page }) => {
  const game = await openApp(page);
  await press(page, 'Settings');
  await page.getByRole('radio', { name: 'Contrast' }).check();
  await expectAccessible(page);
  expect(await colourAt(game, await pointNear(game, 'b5'))).toEqual([255, 255, 255]);
  await page.getByRole('switch', { name: 'Full screen' }).click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName)).toBe('HTML');
});
