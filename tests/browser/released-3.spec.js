// What was stored with version 3, and programs that were written against it, keep working.

import { chooseFile, expectMoves, gamesIn, goTo, openApp, openLibrary, play, press } from './support/app.js';
import { expect } from './support/fixtures.js';
import { test } from './support/live.js';
import { expectAddresses, expectRoutes, samplesOf, store } from './support/released.js';

test.use({ reducedMotion: 'reduce' });

const sample = samplesOf(3);

async function expectStudy(page) {
  await expect(page.getByRole('heading', { name: 'Two ideas' })).toBeVisible();
  const game = page.locator('.stage quoridor-game:visible');
  expect(await game.evaluate(({ record }) => record)).toMatch(/\[%csl Rg3h\]\[%cal Ge2e4\]/);
  await page.getByRole('combobox', { name: 'Chapters' }).selectOption({ index: 1 });
  await expect(page.locator('.remark')).toContainText('Which way?');
  await play(game, 'd1');
  await expect(page.locator('.remark')).toContainText('Not sideways.');
}

async function expectEverything(page) {
  await expect(gamesIn(page)).toContainText([/Unfinished.*Moves: 3/, /Shiller/, /Two ideas.*2/, /Zoé – BoLost/]);
  await gamesIn(page).nth(2).getByRole('button').first().click();
  await expectStudy(page);
  await goTo(page, 'Learn');
  await expect(page.getByRole('button', { name: /^Openings and their ideas/ })).toContainText('1 of 8');
}

test('the storage of version 3 opens, with its game in play and its online player', async ({ page, server }) => {
  const stored = JSON.parse(sample('storage.json'));
  await server.call('players', { name: 'Zoé', token: JSON.parse(stored.localStorage['quoridor:live-player']).token });
  await page.goto(`${server.url}health`);
  await page.evaluate(store, stored);
  await expectMoves(await openApp(page, server.url), 'd2 d6 c3h');
  await openLibrary(page);
  await expectEverything(page);
  await page.goto(`${server.url}#device`);
  await press(page, 'Continue on another device');
  await expect(page.getByRole('dialog').locator('.qr')).toBeVisible();
  await expect(page.locator('input').first()).toHaveValue('Zoé');
});

test('a backup of version 3 opens', async ({ page }) => {
  await openApp(page, './#library');
  await chooseFile(page, 'Import', sample('backup.json'));
  await expectEverything(page);
});

test('the links and addresses of version 3 open', async ({ page, server }) => {
  await page.goto(server.url + JSON.parse(sample('links.json')).study);
  await expectStudy(page);
  await expectAddresses(page, sample('addresses.json'));
});

test('the routes of version 3 answer as they did, perhaps with more fields', ({ server }) =>
  expectRoutes(server, sample('routes.json')));
