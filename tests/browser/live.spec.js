// Live games, against the real server.

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expectAccessible } from './support/accessible.js';
import { downloadFrom, expectMoves, gamesIn, goTo, openApp, openLibrary, press, reload } from './support/app.js';
import { statusOf } from './support/app.js';
import { clickNear } from './support/board.js';
import { expect } from './support/fixtures.js';
import { boardOf, joinAs, move, test } from './support/live.js';
import { DIST } from './support/server.js';
import { BROWSERS, withWebDriver } from './support/webdriver.js';

test.use({ sources: false });
test.setTimeout(240_000);

const newsOf = (page) => page.locator('.status p');
const expectBoard = (page, moves) => expectMoves(boardOf(page), moves);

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
  await move(ann, 'c4');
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
  await press(first, 'Join');
  await expect(first.locator('.arrivals bdi').first()).toHaveText(/^\w+ \w+ \d\d$/);
  const nickname = await first.locator('.arrivals bdi').first().textContent();

  const second = await person(`${site.url}#friend`);
  await second.getByRole('radio', { name: 'Join' }).check();
  await second.getByLabel('Code').fill('BCDF-BCDF');
  await press(second, 'Find the game');
  await expect(second.getByRole('dialog').getByRole('alert')).toContainText('No game has that code');
  await second.getByLabel('Code').fill(` ${code.slice(0, 4)} ${code.slice(4)}`.toLowerCase());
  await second.keyboard.press('Enter');
  await press(second, 'Join');
  await expect(first.locator('.arrivals bdi')).toHaveText([nickname, /\d\d$/, 'Free seat', 'Free seat']);

  const third = await person(`${server.url}#friend`);
  await third.getByRole('radio', { name: 'Join' }).check();
  await third.getByRole('button', { name: nickname }).click();
  await press(third, 'Join');
  const fourth = await person(`${site.url}#live=${code}`);
  await press(fourth, 'Join');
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
  await expect(newsOf(watcher)).toHaveText(new RegExp(`^${nickname} to move.* is not connected$`));
  await expect(watcher.getByRole('button', { name: /Join|Resign/ })).toHaveCount(0);
  await move(first, 'c5');
  await expect(statusOf(watcher)).toHaveText(`${nickname} wins`);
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
  // It is sent even from another screen, and after the page was closed.
  await press(page, 'Leave');
  await page.goto('about:blank');
  await server.restart();
  await openApp(page, `${server.url}#today`);
  await expect.poll(async () => (await server.call(`games/${code}`)).history).toHaveLength(3);
  await page.getByRole('button', { name: /Ann – Bot/ }).click();
  await expectPlayed('e2 e8 e3');

  await bot.play('e7');
  await reload(page);
  await expect(statusOf(page)).toHaveText('Your move');
  const tab = await page.context().newPage();
  await openApp(tab, `${server.url}#today`);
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

for (const [name, options] of Object.entries(BROWSERS)) {
  test(`a game and a tournament’s round between Chromium and ${name}`, async ({ server, person }) => {
    test.skip(!options.installed && !process.env.CI, `${name}’s driver is not installed`);
    test.setTimeout(150_000);
    const game = await server.call('games', { size: 3 });
    const ann = await person(`${server.url}#live=${game.code}`);
    await joinAs(ann, 'Ann');
    await withWebDriver(options, async (other) => {
      const textOf = (selector) =>
        other.evaluate((selector) => document.querySelector(selector)?.textContent, selector);
      async function join(address) {
        await other.open(server.url + address);
        await expect.poll(() => textOf('.fields .primary'), { timeout: 60_000 }).toBe('Join');
        await other.evaluate(() => {
          const field = document.querySelector('.fields input');
          field.value = 'Bo';
          field.dispatchEvent(new Event('input'));
          document.querySelector('.fields .primary').click();
        });
      }
      async function step(square) {
        await expect.poll(() => textOf('.status strong')).toBe('Your move');
        await other.trace(await other.evaluate((at) => document.querySelector('quoridor-game').pointOf(at), square));
      }
      await join(`#live=${game.code}`);
      await move(ann, 'b2');
      await step('b1');
      await expect(statusOf(ann)).toHaveText('Bo wins');
      await expect.poll(() => textOf('.status strong')).toBe('You win!');

      const { code, token } = await server.call('tournaments', { setup: { size: 3 } });
      await ann.goto(`${server.url}#tournament=${code}`);
      await joinAs(ann, 'Ann');
      await expect(ann.getByText('Players: 1')).toBeVisible();
      await join(`#tournament=${code}`);
      await expect(ann.getByText('Players: 2')).toBeVisible();
      const { games } = await server.call(`tournaments/${code}/actions`, { action: 'start-round' }, token);
      const isAnnFirst = games[0].players[0] === 1;
      await (isAnnFirst ? move(ann, 'b2') : step('b2'));
      await (isAnnFirst ? step('b1') : move(ann, 'b1'));
      await expect.poll(() => textOf('.stage-card strong')).toBe('Bo · Round 1 is over');
      expect(await textOf('[aria-current] .points')).toBe(isAnnFirst ? '1' : '0');
    });
  });
}

test('a player is told of every game on every screen, and each result reaches the library', async ({
  server,
  person,
}) => {
  const [older, newer] = [await server.call('games', { size: 3 }), await server.call('games', { size: 5 })];
  const [bo, cy] = [await server.bot(older.code, 'Bo'), await server.bot(newer.code, 'Cy')];
  const ann = await person(`${server.url}#live=${older.code}`);
  const notice = (text) => ann.locator('.toast', { hasText: text });
  await joinAs(ann, 'Ann');
  await expect(statusOf(ann)).toContainText('Bo');
  await ann.goto(`${server.url}#live=${newer.code}`);
  await joinAs(ann, 'Ann');
  await expect(statusOf(ann)).toContainText('Cy');

  await bo.play('b2');
  await expect(notice('Your move against Bo.')).toBeVisible();
  await expect(ann).toHaveTitle(/Your move/);
  await cy.play('c2');
  await goTo(ann, 'Learn');
  await reload(ann);
  await expect(notice('Other games waiting: 1')).toBeVisible();

  await bo.act('resign');
  await notice('A game has ended: Bo – Ann').getByRole('button', { name: 'Go there' }).click();
  await expect(statusOf(ann)).toHaveText('You win!');
  await press(ann, 'Rematch');
  await expect(newsOf(ann)).toContainText('Waiting for an answer');
  await ann.goto('about:blank');
  await bo.act('accept-rematch');
  await openApp(ann, `${server.url}#today`);
  await expect(ann.getByRole('button', { name: /Ann – Bo.*Your move/ })).toBeVisible();
});

test('a seat of the last release is kept while a server does not know it, and then comes along', async ({
  server,
  person,
}) => {
  const { code } = await server.call('games', { size: 5 });
  const seats = [{ code, token: 'a'.repeat(48), kept: false }];
  const ann = await person(server.url);
  await ann.evaluate(
    (text) => localStorage.setItem('quoridor:live-seats', text), JSON.stringify({ version: 1, seats }),
  );
  await Promise.all([ann.waitForResponse('**/players/me/seats'), reload(ann)]);
  await server.call(`games/${code}/players`, { name: 'Ann', token: seats[0].token });
  await server.bot(code, 'Bo');
  await ann.goto(`${server.url}#live=${code}`);
  await expect(boardOf(ann).locator('.name')).toHaveText(['Ann', 'Bo']);
  await move(ann, 'c2');
  await expect.poll(async () => (await server.call(`games/${code}`)).history).toEqual(['c2']);
});

test('a step made in advance is played at once, or dropped if it has become illegal', async ({ server, person }) => {
  const { code } = await server.call('games', { size: 5 });
  const bo = await server.bot(code, 'Bo');
  const ann = await person(`${server.url}#live=${code}`);
  // The seat is slow to be confirmed, and until then the game must not show as a watcher's.
  await ann.route('**/players/me', (route) => setTimeout(() => route.continue().catch(() => {}), 500));
  await joinAs(ann, 'Ann');
  await expect(statusOf(ann)).toHaveText('Bo to move');
  expect(await boardOf(ann).getAttribute('orientation')).toBe('2');
  await clickNear(boardOf(ann), 'c4');
  await bo.play('c2');
  await expect.poll(async () => (await bo.game()).history).toEqual(['c2', 'c4']);
  await expect(statusOf(ann)).toHaveText('Bo to move');
  await clickNear(boardOf(ann), 'c3');
  await bo.play('c3h');
  await expect(statusOf(ann)).toHaveText('Your move');
  await expectBoard(ann, 'c2 c4 c3h');
});

test.describe('with little patience', () => {
  test.use({ absence: 3 });

  test('a game is called off, an absence is claimed, and a character takes a seat', async ({ server, person }) => {
    const ann = await person(server.url, (page) => page.setViewportSize({ width: 360, height: 640 }));
    async function sitDown(setup, ...names) {
      const { code } = await server.call('games', { size: 5, clock: '30+0', ...setup });
      const bots = [];
      for (const name of names) bots.push(await server.bot(code, name));
      await ann.goto(`${server.url}#live=${code}`);
      await joinAs(ann, 'Ann');
      await expect(statusOf(ann)).toHaveText(`${names[0]} to move`);
      return bots;
    }
    await sitDown({}, 'Bo');
    await expect(newsOf(ann)).toContainText('Bo has yet to see the game');
    await press(ann, 'Call off');
    await expect(statusOf(ann)).toHaveText('Called off');

    const [cy] = await sitDown({}, 'Cy');
    await cy.play('c2');
    await move(ann, 'c4');
    await expect(ann.getByRole('button', { name: /Claim in 0:0\d/ })).toBeDisabled();
    await expect(ann.getByRole('button', { name: 'Claim the win' })).toBeInViewport({ ratio: 1 });
    await press(ann, 'Claim the win');
    await expect(newsOf(ann)).toHaveText('You win!The other player left');

    await sitDown({ seats: ['human', 'human', 'ai:1'] }, 'Di');
    await press(ann, 'Seat a character');
    await expect(statusOf(ann)).toHaveText('Your move');
    await expect(newsOf(await person(ann.url()))).toContainText('Miso took over from a player who was away');
    await openLibrary(ann);
    await expect(gamesIn(ann)).toHaveCount(1);
  });
});

test('in a frame, the app does nothing for a player', async ({ server, site, person }) => {
  const { code } = await server.call('games', {});
  site.answer('trap.html', { body: `<iframe src="${server.url}#live=${code}" width="700" height="500"></iframe>` });
  const page = await person(server.url);
  await page.goto(`${site.url}trap.html`);
  await expect(page.frameLocator('iframe').locator('.status')).toContainText('needs a page of its own');
});
