// The full page: a game that two friends play by links is one game.

import { recordOf } from './support/analysis.js';
import { expectMoves, fromMenu, newGame, openApp, play, press, reload } from './support/app.js';
import { savedRecords, sharedLink, statusOf, toastOf, TWO_PEOPLE } from './support/app.js';
import { expect, test } from './support/fixtures.js';

test.use({ reducedMotion: 'reduce' });

const open = (page, link) => page.evaluate((link) => (location.hash = link), link);

/** Another origin has another storage, as the friend's device would. */
async function friendWith(link, { context, serve }) {
  const page = await context.newPage();
  return { page, game: await openApp(page, (await serve()).url + link) };
}

test('notes stay, a resignation arrives, and an older link changes nothing', async ({ page, context, serve }) => {
  const game = await openApp(page);
  await newGame(page, { fields: TWO_PEOPLE });
  await play(game, 'e2');
  const first = await sharedLink(page);
  const friend = await friendWith(first, { context, serve });
  await play(friend.game, 'e8');

  await fromMenu(page, 'Analysis board');
  await page.getByLabel('Comment on e2').fill('my plan');
  await press(page, 'Back to the game');
  await open(page, await sharedLink(friend.page));
  await expectMoves(game, 'e2 e8');
  expect(await recordOf(page)).toContain('e2 {my plan}');

  await friend.game.evaluate((element) => element.resign());
  await open(page, await sharedLink(friend.page));
  await expect(statusOf(page)).toHaveText('Player 2 wins');
  await open(page, first);
  await expect(toastOf(page)).toContainText('earlier copy');
  await expect(statusOf(page)).toHaveText('Player 2 wins');
  await expect.poll(() => savedRecords(page)).toEqual(['1. e2 {my plan} 1... e8 0-1']);
});

test('no clock runs on a friend who has yet to open the link', async ({ page }) => {
  let now = Date.now();
  await page.clock.setFixedTime(now);
  const game = await openApp(page);
  await newGame(page, { fields: { ...TWO_PEOPLE, Clock: '3+2' } });
  await play(game, 'e2');
  await sharedLink(page);
  await reload(page);
  await page.clock.setFixedTime((now += 3_600_000));
  await expect(page.locator('.status')).toContainText('The clock waits');
  await play(game, 'e8');
  await expect(game.locator('.clock')).toHaveText(['3:00', '3:00']);
  await page.clock.setFixedTime(now + 3_600_000);
  await expect(statusOf(page)).toHaveText('Player 2 wins');
});
