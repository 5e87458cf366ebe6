// What was stored with version 2, and pages and programs that were written against it, keep working.

import { recordOf } from './support/analysis.js';
import { chooseFile, expectMoves, gamesIn, goTo, openApp, openLibrary, press } from './support/app.js';
import { expect, readyGame } from './support/fixtures.js';
import { test } from './support/live.js';
import { expectAddresses, expectRoutes, samplesOf, store } from './support/released.js';

test.use({ reducedMotion: 'reduce' });

const sample = samplesOf(2);
const LINKS = JSON.parse(sample('links.json'));
const GAMES = [/Unfinished.*Moves: 3/, /Zoé – Player 2.*Moves: 1/, /Zoé – 보Lost · Accuracy 17/, /Cy – Zoé/];

async function expectEverything(page) {
  await expect(gamesIn(page)).toContainText(GAMES);
  await gamesIn(page).nth(2).getByRole('button').first().click();
  await expect.poll(() => recordOf(page)).toContain('1. e6?! {too slow} (1. e8 a3 2. e9)');
  await press(page, 'Settings');
  await expect(page.getByRole('switch', { name: 'Confirm every move' })).toBeChecked();
  await press(page, 'Close');
  await goTo(page, 'Me', 'Coach');
  await expect(page.getByRole('checkbox', { name: 'Zoé' })).toBeChecked();
  await page.goto('#puzzles');
  await expect(page.locator('.activity')).toContainText('748');
}

test('the storage of version 2 opens, with its game in play', async ({ page, site }) => {
  site.answer('blank.html', { body: '<!doctype html>' });
  await page.goto('blank.html');
  await page.evaluate(store, JSON.parse(sample('storage.json')));
  const game = await openApp(page);
  await expectMoves(game, 'd2 d6 c3h');
  await page.keyboard.press('Control+y');
  await expectMoves(game, 'd2 d6 c3h d5');
  await page.keyboard.press('Control+z');
  await openLibrary(page);
  await expectEverything(page);
});

test('a backup of version 2 opens', async ({ page }) => {
  await openApp(page, './#library');
  await chooseFile(page, 'Import', sample('backup.json'));
  await expectEverything(page);
});

test('the links and addresses of version 2 open', async ({ page }) => {
  const game = await openApp(page, `./${LINKS.game}`);
  await expectMoves(game, 'd2 d6 c3h');
  await expect(game).toHaveAttribute('theme', 'junior');
  await page.goto(LINKS.byLinks);
  await expectMoves(game, 'e2');
  await expect(game).toHaveAttribute('orientation', '2');
  await expectAddresses(page, sample('addresses.json'));
  await page.goto('#play&seats=human,human&edition=junior');
  await expect.poll(() => game.evaluate(({ position }) => position)).toBe('/  / d1 d7 / 8 8 / 1 / 7');
  await page.goto(LINKS.puzzle);
  await expect.poll(() => game.evaluate(({ position }) => position)).toBe(decodeURIComponent(LINKS.puzzle.slice(9)));
});

test('a page that uses the names of version 2 works', async ({ page, site }) => {
  for (const name of ['host.html', 'host.js']) site.answer(name, { body: sample(name) });
  await page.goto('host.html');
  expect(await page.evaluate(() => window.seen)).toEqual({
    properties: ['replay|1|hide|60|||', 'diagram|end|||e2-e3:red|e5 d3h:blue|', 'puzzle||||||e8 (d9)'],
    positions: ['/  / e2 e9 / 10 10 / 2', '/  / e2 e8 / 10 10 / 1', '/  / e2 e9 / 10 10 / 2'],
    solved: { helped: false },
  });
  const framed = await readyGame(page.frames()[1]);
  expect(await framed.evaluate(({ position }) => position)).toBe('/  / e2 e8 / 10 10 / 1');
  await expect(framed.getByRole('button', { name: 'Coup suivant' })).toBeAttached();
});

test('the routes of version 2 answer as they did, perhaps with more fields', ({ server }) =>
  expectRoutes(server, sample('routes.json')));
