// The full page: a game that two friends play by links is one game.

import { encodeLink } from '../../www/game/link.js';
import { recordOf } from './support/analysis.js';
import { expectMoves, fromMore, newGame, openApp, play, press, publish, reload, savedRecords } from './support/app.js';
import { sharedLink, statusOf, toastOf, TWO_PEOPLE } from './support/app.js';
import { clickNear } from './support/board.js';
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
  await newGame(page, { faces: TWO_PEOPLE });
  await play(game, 'e2');
  const first = await sharedLink(page);
  const friend = await friendWith(first, { context, serve });
  await play(friend.game, 'e8');

  await fromMore(page, 'Analysis board');
  await page.getByLabel('Comment on e2').fill('my plan');
  await press(page, 'Back');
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

test('without a server, a link says whose move it is, and each friend moves only their own side', async ({
  page,
  context,
  serve,
}) => {
  await publish(context);
  await context.addInitScript(() => (Navigator.prototype.share = async (message) => void (window.sent = message)));
  async function send(from) {
    await press(from, 'Send');
    const { text, url } = await from.evaluate(() => window.sent);
    return { text, link: new URL(url).hash };
  }
  const game = await openApp(page, './#friend');
  await expect(page.getByRole('dialog')).toContainText('no server for live games');
  await page.getByLabel('Your name').fill('Ann');
  await press(page, 'Start');
  await expect(game.locator('.name')).toHaveText(['Ann', 'Player 2']);
  await clickNear(game, 'e2');
  const first = await send(page);
  expect(first.text).toContain('your move, Player 2');
  // Not even one's own link gives one the friend's side.
  await open(page, first.link);
  await expect(toastOf(page)).toContainText('opened from a link');
  await clickNear(game, 'e8');
  await expect(statusOf(page)).toHaveText('Player 2 to move');

  const friend = await friendWith(first.link, { context, serve });
  await expect(statusOf(friend.page)).toHaveText('Your move');
  await expect(friend.game).toHaveAttribute('orientation', '2');
  for (const square of ['d9', 'e3']) await clickNear(friend.game, square);
  await expect(statusOf(friend.page)).toHaveText('Ann to move');
  await open(page, (await send(friend.page)).link);
  await expect(statusOf(page)).toHaveText('Your move');
  await expect.poll(() => savedRecords(page)).toEqual(['1. e2 d9 *']);
});

test('no clock runs on a friend who has yet to open the link', async ({ page }) => {
  let now = Date.now();
  await page.clock.setFixedTime(now);
  const game = await openApp(page);
  await newGame(page, { faces: TWO_PEOPLE, fields: { Clock: '3+2' } });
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

test('a friend is told what to do, and can take back only their own move', async ({ page }) => {
  const link = encodeLink({ kind: 'game', text: 'e2 e8 e3' }).replace('&', '&for=2&');
  const game = await openApp(page, `./${link}`);
  await expect(page.locator('.status')).toContainText('Move, then send it back');
  await expect(page.locator('.newcomer')).toBeHidden();
  await page.keyboard.press('Control+z');
  await expectMoves(game, 'e2 e8 e3');
  await play(game, 'e7');
  await press(page, 'Undo');
  await expectMoves(game, 'e2 e8 e3');
  await expect(page.getByRole('button', { name: 'Undo' })).toHaveCount(0);
});
