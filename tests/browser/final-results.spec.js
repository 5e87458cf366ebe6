// Results, seats and games stay, whatever a player does next.

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

import { decodeLink, encodeLink } from '../../www/game/link.js';
import { boardOf } from './support/analysis.js';
import * as app from './support/app.js';
import { expect, test } from './support/fixtures.js';
import { DIST } from './support/server.js';

const {
  expectMoves,
  flipSwitch,
  fromMore,
  newGame,
  openApp,
  paste,
  play,
  press,
  reload,
  savedRecords,
  statusOf,
  storedEntries,
  toastOf,
} = app;

const WIN = 'e3 c9 e4 d9 e5 c9 e6 d9 e7 c9 e8 d9 e9';

test('a win stays when its link comes back gone another way, and the player is told', async ({ page }) => {
  const game = await openApp(page);
  await play(game, 'e2 d9');
  const { text } = decodeLink(await app.sharedLink(page));
  await play(game, WIN);
  const rating = await page.locator('.rating-note', { hasText: '+' }).textContent();
  await page.goto(encodeLink({ kind: 'game', text: text.replace('d9 *', 'd9 2. d2 *') }));
  const told = page.locator('.toast', { hasText: 'kept beside' });
  await expect(told).toBeVisible();
  await expect(statusOf(page)).toHaveText('You win!');
  await expect(page.locator('.rating-note')).toHaveText(rating);
  await told.getByRole('button', { name: 'Open' }).click();
  await expect.poll(() => app.movesOf(game)).toMatch(/^e2 d9 d2/);
});

test('a resignation by links cannot be undone', async ({ page }) => {
  const link = encodeLink({ kind: 'game', text: 'e2' }).replace('&', '&for=2&');
  const game = await openApp(page, `./${link}`);
  await game.evaluate((element) => element.resign());
  await page.keyboard.press('Control+z');
  await game.evaluate((element) => element.undo());
  await expect(play(game, 'e8')).rejects.toThrow(/over/);
  await expect.poll(() => savedRecords(page)).toEqual(['1. e2 1-0']);
});

test('a game’s review is of its moves, whichever line has been promoted', async ({ page }) => {
  await openApp(page);
  await app.pasteGame(page, '[Position "/ / e7 a4 / 0 0 / 1"] e6 (e8 a3 e9) b4 d6 b3 d7 b2 d8 b1');
  await press(page, 'Review');
  await expect.poll(async () => (await storedEntries(page))[0].summary.reviewed).toBe(true);
  const [{ id, review }] = await storedEntries(page);
  await page.goto(`#analysis=${id}&tab=moves`);
  await page.locator('.variation button').last().click();
  await press(page, 'Make this the main line');
  await page.goto('#play');
  await page.locator('.result-sheet').waitFor();
  await press(page, 'Review');
  await expect(page.locator('.review-tally')).toBeVisible();
  expect([(await storedEntries(page))[0].review, await app.movesOf(boardOf(page))]).toEqual([
    review,
    review.moves.join(' '),
  ]);
});

test('one person among three computers resigns while they think: it shows at once, and holds', async ({
  page,
  site,
}) => {
  site.answer('wasm/quoridor-engine_bg.wasm', () => new Promise(() => {}));
  const game = await openApp(page);
  await newGame(page, { choose: ['4'] });
  await play(game, 'e2');
  await game.evaluate((element) => element.resign());
  await expect(page.locator('.status')).toContainText('You are out');
  site.answer('wasm/quoridor-engine_bg.wasm');
  await reload(page);
  await expect.poll(() => app.movesOf(game)).toMatch(/^e2 \w+ \w+ \w+ out/);
});

test('another reading of a pasted text takes the place of the first', async ({ page }) => {
  const game = await openApp(page);
  await paste(page, 'e2 e8 e3 e7 c4h f6v');
  await press(page, 'Change');
  await page.getByLabel('Notation').selectOption('upper');
  await press(page, 'Open');
  await expectMoves(game, 'e2 e8 e3 e7 c3h f5v');
  await expect.poll(() => savedRecords(page)).toEqual(['1. e2 e8 2. e3 e7 3. c3h f5v *']);
});

test('a lost connection to the database is opened again for an export, which otherwise fails aloud', async ({
  page,
}) => {
  await openApp(page);
  await app.pasteGame(page, 'e2 e8');
  await expect.poll(() => savedRecords(page)).toHaveLength(1);
  await page.goto('#library');
  await expect(app.gamesIn(page)).toHaveCount(1);
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    window.losses = 1;
    IDBDatabase.prototype.transaction = function (...request) {
      if (window.losses-- > 0) throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
      return transaction.apply(this, request);
    };
  });
  expect(JSON.parse(await app.downloadFrom(page, 'Export')).games).toHaveLength(1);
  await page.evaluate(() => (window.losses = Infinity));
  await press(page, 'Export');
  await expect(toastOf(page)).toContainText('cannot be read');
});

test('settings and the game on the board outlive web storage that never reached the disk', async ({ page }) => {
  const game = await openApp(page);
  await flipSwitch(page, 'Sound');
  await play(game, 'e2 e8');
  await expect.poll(() => savedRecords(page)).toHaveLength(1);
  await page.addInitScript(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
  await reload(page);
  await expectMoves(game, 'e2 e8');
  await press(page, 'Settings');
  await expect(page.getByRole('switch', { name: 'Sound' })).not.toBeChecked();
});

test('a Junior position is shared as Junior', async ({ page }) => {
  await play(await openApp(page, './#play&seats=human,human&edition=junior'), 'd2');
  await app.openExport(page);
  await page.getByRole('radio', { name: 'Position' }).first().check();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.goto('about:blank');
  const game = await openApp(page, link);
  await expect(game).toHaveAttribute('theme', 'junior');
  await expectMoves(game, '');
});

test('a link from this device comes with plain advice, and names no folder and no query', async ({ page, site }) => {
  await page.addInitScript(() => (navigator.clipboard.writeText = async (text) => void (window.copied = text)));
  for (const [address, start] of [
    [`${site.url}?secret=1`, `${site.url}#v=1`],
    [pathToFileURL(join(DIST, 'quoridor.html')).href, '#v=1'],
  ]) {
    await play(await openApp(page, address), 'e2');
    await fromMore(page, 'Share');
    await press(page, 'Send');
    await expect(toastOf(page)).toContainText('paste it into their copy');
    expect((await page.evaluate(() => window.copied)).slice(0, start.length)).toBe(start);
  }
});

test('a file that is not Unicode opens its moves, with a notice; one in UTF-16 opens whole', async ({ page }) => {
  await openApp(page);
  await fromMore(page, 'Open a game');
  await app.chooseFile(page, 'From a file', Buffer.from('[Player1 "\xB9\xCE\xBC\xF6"] e2 e8', 'latin1'));
  await expect(page.locator('#reading')).toContainText('UTF-8');
  await app.chooseFile(page, 'From a file', Buffer.from('\uFEFF[Player1 "민수"] e2 e8', 'utf16le'));
  await expect(page.locator('#reading')).not.toContainText('UTF-8');
  await press(page, 'Open');
  await expect(boardOf(page).locator('.name').first()).toHaveText('민수');
});

test('the app’s board is an element whose attributes and methods work', async ({ page }) => {
  const game = await openApp(page);
  await game.evaluate((element) => Object.assign(element, { seats: 'human,human', orientation: '2' }).play('e2'));
  await expect(statusOf(page)).toHaveText('Player 2 to move');
  await game.evaluate((element) => element.load('d1 d9'));
  await expect.poll(() => savedRecords(page)).toEqual(['1. d1 d9 *', '1. e2 *']);
});
