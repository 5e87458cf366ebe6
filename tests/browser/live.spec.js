// Live games, against the real server.

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { downloadFrom, expectMoves, gamesIn, goTo, openApp, openLibrary, press, reload } from './support/app.js';
import { statusOf } from './support/app.js';
import { clickNear } from './support/board.js';
import { expect } from './support/fixtures.js';
import { boardOf, joinAs, test } from './support/live.js';
import { DIST } from './support/server.js';
import { BROWSERS, withWebDriver } from './support/webdriver.js';

test.use({ sources: false });
test.setTimeout(240_000);

const newsOf = (page) => page.locator('.status p');
const expectBoard = (page, moves) => expectMoves(boardOf(page), moves);

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect.soft(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

async function move(page, square) {
  await expect(page.locator('.status strong')).toHaveText('Your move');
  await clickNear(boardOf(page), square);
}

test('two friends meet by a link, take back, finish, review and play again', async ({ server, person }) => {
  const requests = [];
  const ann = await person(server.url, (page) => page.on('request', (request) => requests.push(request.url())));
  expect(requests.filter((url) => url.includes('/api/'))).toEqual([]);
  await goTo(ann, 'Play', 'Play a friend');
  await ann.getByLabel('Your name').fill('<b>Ann</b>');
  for (const name of ['Custom', '5×5']) await ann.getByRole('radio', { name }).check();
  await expectAccessible(ann);
  await press(ann, 'Create the game');
  const link = await ann.getByRole('textbox', { name: 'Link' }).inputValue();
  expect(link).toMatch(/\/#live=\w{8}$/);
  await expect(ann.getByAltText('The link as a QR code')).not.toHaveJSProperty('naturalWidth', 0);
  await expectAccessible(ann);
  await press(ann, 'Copy link');
  await expect(ann.locator('.toast')).toHaveText('Copied');

  const bob = await person(link);
  await expect(bob.locator('.arrivals bdi')).toHaveText(['<b>Ann</b>', 'Free seat']);
  await joinAs(bob, 'Bob');
  await expect(boardOf(bob)).toHaveAttribute('orientation', '2');
  await expect(ann).toHaveTitle(/Your move/);
  await move(ann, 'b1');
  await expect(bob).toHaveTitle(/Your move/);
  await expect(ann).toHaveTitle('Quoridor');
  await clickNear(boardOf(ann), 'c4');
  await press(ann, 'Take back');
  await expect(statusOf(bob)).toHaveText('<b>Ann</b> asks to take back a move');
  await expectAccessible(bob);
  await press(bob, 'Accept');
  await expectBoard(ann, '');

  await press(bob, 'More');
  await expect(bob.getByRole('button', { name: 'Flip board' })).toBeVisible();
  await expect(bob.getByRole('button', { name: /Analysis|Review/ })).toHaveCount(0);
  await press(bob, 'Close');
  for (const [ply, square] of 'c2 b5 c3 b4 c4 b3 c5'.split(' ').entries()) await move(ply % 2 ? bob : ann, square);
  await expect(statusOf(ann)).toHaveText('You win!');
  await press(bob, 'Review');
  await expect(bob).toHaveURL(/#analysis=\w{20}/);
  await bob.goBack();

  await press(ann, 'Rematch');
  await press(bob, 'Accept');
  await expect(newsOf(ann)).toContainText('Bob 0 – <b>Ann</b> 1');
  await move(bob, 'c2');
  await expectBoard(ann, 'c2');
  await press(ann, 'Resign');
  await ann.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await expect(statusOf(bob)).toHaveText('You win!');

  await openLibrary(ann);
  await expect(gamesIn(ann).locator('.outcome')).toContainText(['Lost', 'Won']);
  const [token] = await ann.evaluate(() => /[0-9a-f]{48}/.exec(JSON.stringify(localStorage)));
  expect([String(await downloadFrom(ann, 'Export')), ...requests].filter((text) => text.includes(token))).toEqual([]);
});

test('four come by link, code and lobby, from a static site too, and one watches', async ({ server, site, person }) => {
  const index = await readFile(join(DIST, 'index.html'), 'utf8');
  site.answer('index.html', {
    body: index.replace('</head>', `<meta name="quoridor-server" content="${server.url}">$&`),
  });
  const { code } = await server.call('games', { players: 4, size: 5, open: true });
  const first = await person(`${server.url}#live=${code}`);
  await joinAs(first, 'Ann');

  const second = await person(`${site.url}#friend`);
  await second.getByRole('radio', { name: 'Join' }).check();
  await second.getByLabel('Code').fill('BCDF-BCDF');
  await press(second, 'Find the game');
  await expect(second.getByRole('dialog').getByRole('alert')).toContainText('No game has that code');
  await second.getByLabel('Code').fill(` ${code.slice(0, 4)} ${code.slice(4)}`.toLowerCase());
  await second.keyboard.press('Enter');
  await joinAs(second, 'Bob');
  await expect(first.locator('.arrivals bdi')).toHaveText(['Ann', 'Bob', 'Free seat', 'Free seat']);

  const third = await person(`${server.url}#friend`);
  await third.getByRole('radio', { name: 'Join' }).check();
  await third.getByRole('button', { name: 'Ann – Bob' }).click();
  await joinAs(third, 'Cy');
  const fourth = await person(`${site.url}#live=${code}`);
  await joinAs(fourth, 'Di');
  const players = [first, second, third, fourth];
  for (const [index, page] of players.entries()) {
    await expect(boardOf(page)).toHaveAttribute('orientation', String(index + 1));
  }

  const moves = 'c2 a2 b5 e4 c3 a1 a5 e5 c4 a2 a4 e4 c5';
  const killedAt = Number(process.env.KILL_AT ?? Math.floor(Math.random() * 12));
  console.log(`The server is killed as a move is sent: KILL_AT=${killedAt}`);
  for (const [ply, square] of moves.split(' ').slice(0, -1).entries()) {
    await move(players[ply % 4], square);
    if (ply === killedAt) await server.kill().then(server.restart);
  }
  await expectBoard(first, moves.replace(/ c5$/, ''));
  await fourth.close();
  const watcher = await person(`${server.url}#live=${code}`);
  await expect(newsOf(watcher)).toHaveText('Ann to moveDi is not connected');
  await expect(watcher.getByRole('button', { name: /Join|Resign/ })).toHaveCount(0);
  await move(first, 'c5');
  await expect(statusOf(watcher)).toHaveText('Ann wins');
  await expectBoard(third, moves);
});

test('a lost reply, a cut line, a killed server, a reload and a second tab lose nothing', async ({
  server,
  person,
}) => {
  const { code } = await server.call('games', { clock: '30+0' });
  const line = { cut: false, losesReplies: true };
  const page = await person(`${server.url}#live=${code}`, async (page) => {
    // A cut line is silent: the socket is not closed.
    await page.routeWebSocket(/socket$/, (socket) => {
      socket.connectToServer().onMessage((message) => line.cut || socket.send(message));
    });
    await page.route('**/api/**', async (route) => {
      const losesReply = line.losesReplies && route.request().method() === 'POST';
      if (losesReply) await route.fetch();
      await (line.cut || losesReply ? route.abort() : route.continue());
    });
  });
  await joinAs(page, 'Ann');
  await expect(statusOf(page)).toHaveText('Waiting for players');
  const bot = await server.bot(code, 'Bot');
  const expectPlayed = async (moves) => {
    await expect.poll(async () => (await server.call(`games/${code}`)).history.join(' ')).toBe(moves);
    await expectBoard(page, moves);
  };
  await move(page, 'e2');
  await expectPlayed('e2');

  Object.assign(line, { cut: true, losesReplies: false });
  await bot.play('e8');
  await expect(statusOf(page)).toHaveText('Reconnecting…');
  line.cut = false;
  await expect(statusOf(page)).toHaveText('Your move');

  await server.kill();
  await expect(statusOf(page)).toHaveText('Reconnecting…');
  await clickNear(boardOf(page), 'e3');
  await expect(newsOf(page)).toContainText('Your move will be sent');
  await server.restart();
  await expectPlayed('e2 e8 e3');

  await bot.play('e7');
  await reload(page);
  await expect(statusOf(page)).toHaveText('Your move');
  const tab = await page.context().newPage();
  await openApp(tab, `${server.url}#friend`);
  await tab.getByRole('button', { name: /Ann – Bot.*Your move/ }).click();
  await expect(tab.locator('quoridor-game:visible .name')).toContainText(['Ann', 'Bot']);
  await move(tab, 'e4');
  await expectPlayed('e2 e8 e3 e7 e4');
});

test('the server’s clock runs on behind a dialog, and ends the game', async ({ server, person }) => {
  const { code } = await server.call('games', { clock: '0.02+0' });
  const bot = await server.bot(code, 'Bot');
  const page = await person(`${server.url}#live=${code}`);
  await joinAs(page, 'Ann');
  await expect(statusOf(page)).toHaveText('Bot to move');
  await press(page, 'Settings');
  await bot.play('e2');
  await expect(newsOf(page)).toContainText('Bot winsTime ran out');
  await expect(boardOf(page).locator('.clock')).toHaveText(['0:01.2', '0:00.0']);
});

test('a game between Chromium and WebKit', async ({ server, person }) => {
  test.skip(!BROWSERS.WebKit.installed && !process.env.CI, 'WebKit’s driver is not installed');
  const { code } = await server.call('games', { size: 3 });
  const ann = await person(`${server.url}#live=${code}`);
  await joinAs(ann, 'Ann');
  await withWebDriver(BROWSERS.WebKit, async (webkit) => {
    const textOf = (selector) => webkit.evaluate((selector) => document.querySelector(selector)?.textContent, selector);
    await webkit.open(`${server.url}#live=${code}`);
    await expect.poll(() => textOf('.waiting-room .primary'), { timeout: 60_000 }).toBe('Join');
    await webkit.evaluate(() => document.querySelector('.waiting-room .primary').click());
    await move(ann, 'b2');
    await expect.poll(() => textOf('.status strong')).toBe('Your move');
    await webkit.trace(await webkit.evaluate(() => document.querySelector('quoridor-game').pointOf('b1')));
    await expect(statusOf(ann)).toHaveText('Player 2 wins');
    await expect.poll(() => textOf('.status strong')).toBe('You win!');
  });
});

test('someone who leaves a live game is called back for their move, its end and a rematch', async ({
  server,
  person,
}) => {
  const { code } = await server.call('games', { size: 5 });
  const bot = await server.bot(code, 'Bo');
  const ann = await person(`${server.url}#live=${code}`);
  const reminder = ann.locator('.toast', { hasText: 'Your live game' });
  await joinAs(ann, 'Ann');
  await expect(ann.locator('.status strong')).toContainText('Bo');
  await press(ann, 'Leave');
  await bot.play('c2');
  await expect(reminder).toContainText('Your move');
  await expect(ann).toHaveTitle(/Your move/);

  await reload(ann);
  await expect(reminder).toContainText('Your move');
  await bot.act('resign');
  await expect(reminder).toContainText('Over');
  await press(ann, 'Go there');
  await expect(reminder).toHaveCount(0);
  await press(ann, 'Review');
  await ann.locator('.analysis').waitFor();
  await bot.act('ask-rematch');
  await expect(reminder).toContainText('Rematch');
  await press(ann, 'Go there');
  await expect(ann.getByRole('button', { name: 'Accept' })).toBeVisible();
});

test('someone with two live games is called back to whichever wants them', async ({ server, person }) => {
  const [older, newer] = [await server.call('games', { size: 5 }), await server.call('games', { size: 5 })];
  const [bo, cy] = [await server.bot(older.code, 'Bo'), await server.bot(newer.code, 'Cy')];
  const ann = await person(`${server.url}#live=${older.code}`);
  const reminder = ann.locator('.toast', { hasText: 'Your live game' });
  const status = ann.locator('.status strong');
  await joinAs(ann, 'Ann');
  await expect(status).toContainText('Bo');
  await ann.goto(`${server.url}#live=${newer.code}`);
  await joinAs(ann, 'Ann');
  await expect(status).toContainText('Cy');
  await press(ann, 'Leave');

  await bo.play('c2');
  await expect(reminder).toContainText('Your move');
  await reload(ann);
  await expect(reminder).toContainText('Your move');
  await cy.act('resign');
  await expect(reminder).toContainText('Over');
  await expect(ann).toHaveTitle(/Your move/);
  await press(ann, 'Go there');
  await expect(ann).toHaveURL(new RegExp(newer.code));
  await expect(status).toHaveText('You win!');

  await press(ann, 'Leave');
  await expect(reminder).toContainText('Your move');
  await press(ann, 'Go there');
  await expect(ann).toHaveURL(new RegExp(older.code));
});
