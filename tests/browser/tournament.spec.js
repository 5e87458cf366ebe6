// A whole tournament of thirteen against the real server: a host, a projector and some children in browsers.

import { expectAccessible } from './support/accessible.js';
import { downloadFrom, paste, press, statusOf } from './support/app.js';
import { expect } from './support/fixtures.js';
import { joinAs, move, test } from './support/live.js';

test.use({ sources: false });
test.setTimeout(240_000);

/** The first player arrives first. */
const RACE = 'd2 c7 d3 c6 d4 c5 d5 c4 d6 c3 d7'.split(' ');

test('thirteen play three rounds, with a flat tablet, a pause, a crash and a round that is cut short', async ({
  server,
  person,
}) => {
  const host = await person(`${server.url}#tournament`);
  await host.getByLabel('Name').fill('Class <4B>');
  await host.getByRole('radio', { name: 'Junior' }).check();
  await host.getByRole('button', { name: 'Create the tournament' }).dblclick();
  const link = await host.getByRole('textbox', { name: 'Link' }).inputValue();
  const route = `tournaments/${link.slice(-8)}`;
  const sockets = [];
  const wall = await person(link.replace('tournament=', 'wall='), (page) =>
    page.on('websocket', (socket) => sockets.push(socket)),
  );

  /** Each is a page or a token, by name. */
  const children = {};
  for (const name of ['Mina', '=Zoé']) await joinAs((children[name] = await person(link)), name);
  for (let number = 1; number <= 11; number++)
    children[`Bot ${number}`] = (await server.call(`${route}/players`, { name: `Bot ${number}` })).token;
  await expect(wall.locator('.gathering li')).toHaveCount(13);
  await expect(children.Mina.locator('.waiting-puzzle quoridor-game')).toBeVisible();
  for (const page of [host, wall, children.Mina]) await expectAccessible(page);

  async function startRound(round) {
    await host.getByRole('button', { name: `Start round ${round}` }).dblclick();
    await expect(wall.getByRole('status').first()).toHaveText(`Round ${round}`);
    for (const name of ['Mina', '=Zoé']) await expect(children[name]).toHaveURL(/#live=/);
    await expect(wall.locator('.small-board')).toHaveCount(6);
    const { games, players } = await server.call(route);
    return games.map(({ code, players: ids }) => ({
      code,
      names: ids.map((id) => players.find((one) => one.id === id).name),
    }));
  }
  async function race({ code, names }, plies = RACE.length) {
    for (const [ply, square] of RACE.slice(0, plies).entries()) {
      const child = children[names[ply % 2]];
      await expect.poll(async () => (await server.call(`games/${code}`)).history.length, { intervals: [20] }).toBe(ply);
      await (typeof child === 'string' ? server.seat(code, child).play(square) : move(child, square));
    }
  }
  const isOfBots = ({ names }) => names.every((name) => name.startsWith('Bot'));

  let games = await startRound(1);
  await press(host, 'Pause');
  await expect(statusOf(children.Mina)).toHaveText('Paused');
  await host.getByRole('button', { name: /^Mina/ }).and(host.locator('.standings *')).click();
  await press(host, 'Move to another device');
  await expect(host.getByRole('dialog').locator('.qr')).toBeVisible();
  await host.keyboard.press('Escape');
  await children.Mina.close();
  children.Mina = await person(link);
  await press(children.Mina, 'I am Mina');
  await expect(statusOf(children.Mina)).toHaveText('Paused');
  await press(host, 'Resume');
  await expect(statusOf(children.Mina)).not.toHaveText('Paused');
  await Promise.all(games.map((game) => race(game)));
  const playing = games.flatMap(({ names }) => names);
  for (const name of ['Mina', '=Zoé'].filter((name) => playing.includes(name))) {
    await expect(children[name].getByText('Round 1 is over')).toBeVisible();
  }
  expect(sockets).toHaveLength(1);

  await server.kill().then(server.restart);
  games = await startRound(2);
  await Promise.all(games.filter(isOfBots).map((game) => race(game, RACE.length - 1)));
  await press(host, 'End the round');
  await expect(host.getByText(/^The engine gives/)).toHaveCount(6, { timeout: 60_000 });
  await expectAccessible(host);
  await host.getByRole('dialog').getByRole('button', { name: 'End the round' }).click();
  await expect(host.getByText('Round 2 is over')).toBeVisible();
  const decided = (await server.call(route)).games.filter(({ code }) =>
    games.some((game) => game.code === code && isOfBots(game)),
  );
  expect(decided.map(({ points }) => points)).toEqual(decided.map(() => [1, 0]));

  for (const [index, { code }] of (await startRound(3)).entries()) {
    await host.locator('.round').last().getByRole('button').nth(index).click();
    await host.getByRole('radio', { name: 'Draw' }).check();
    await press(host, 'Set the result');
    await expect
      .poll(async () => (await server.call(`games/${code}`)).result)
      .toEqual({ winner: null, reason: 'adjudication' });
  }
  await press(host, 'Finish');
  await host.getByRole('dialog').getByRole('button', { name: 'Finish' }).click();
  const { players } = await server.call(route);
  expect(players.reduce((sum, { points }) => sum + points, 0)).toBe(21);
  await expect(wall.locator('.podium .place-1')).toContainText(players[0].name);
  await paste(wall, 'e2 '.repeat(400_000));
  await press(wall, 'Dismiss');
  await expect(wall.locator('.toast')).toHaveCount(0);
  const sheet = String(await downloadFrom(host, 'Spreadsheet'));
  expect([sheet.trim().split('\n').length, sheet.includes(",'=Zoé,")]).toEqual([14, true]);
});
