// What was stored with version 1, and a page that was written against it, keep working.

import { readFileSync } from 'node:fs';
import { Progress } from '../../www/progress/puzzles.js';
import { Value } from '../../www/store/value.js';
import { DEFAULTS } from '../../www/store/values.js';
import { recordOf } from './support/analysis.js';
import { chooseFile, expectMoves, fromMore, gamesIn, goTo, openApp, openLibrary, press } from './support/app.js';
import { colourAt, pointNear } from './support/board.js';
import { expect, test } from './support/fixtures.js';

test.use({ reducedMotion: 'reduce' });

const sample = (name) => readFileSync(new URL(`../released/1/${name}`, import.meta.url), 'utf8');
const STORAGE = JSON.parse(sample('storage.json'));
const LINKS = JSON.parse(sample('links.json'));
const GAMES = [/Player 2 wins.*Moves: 8/, /Unfinished.*Moves: 3/, /Zoé – 보.*Moves: 6/, /You – Burr.*Lost/];

const withStorage = (page) =>
  page.addInitScript((stored) => localStorage.length || Object.assign(localStorage, stored), STORAGE);

test('the game in play, the settings, the choices and the library of version 1 open', async ({ page }) => {
  await withStorage(page);
  const game = await openApp(page);
  await expectMoves(game, 'd2 b4 c5h');
  expect(await game.evaluate(({ theme, orientation }) => [theme, orientation])).toEqual(['junior', '2']);
  await expect(game.locator('.plate .clock')).toHaveText([/5:00/, /5:0[23]/, /5:0[23]/, /[45]:\d\d/]);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');

  await press(page, 'New game');
  for (const name of ['Junior', '4']) await expect(page.getByRole('radio', { name, exact: true })).toBeChecked();
  await expect(page.getByRole('dialog').getByLabel('Clock')).toHaveValue('5+3');
  await page.keyboard.press('Escape');
  await press(page, 'Settings');
  await expect(page.getByRole('switch', { name: 'Sound' })).not.toBeChecked();
  await expect(page.getByRole('switch', { name: 'Routes and hints' })).toBeChecked();
  await page.keyboard.press('Escape');
  await openLibrary(page);
  await expect(gamesIn(page)).toContainText(GAMES);
});

test('the lesson, the analysis, its review and the unfinished set-up of version 1 open', async ({ page }) => {
  await withStorage(page);
  await openApp(page);
  await goTo(page, 'Learn', 'Learn to play');
  await expect(page.getByRole('heading', { name: 'Place a fence' })).toBeVisible();
  await openLibrary(page);
  await gamesIn(page).first().getByRole('button').first().click();
  await fromMore(page, 'Analysis board');
  await expect(page.getByLabel('Comment on d6')).toHaveValue('the wrong way');
  expect(await recordOf(page)).toContain('2. d6 {the wrong way}');
  await page.locator('.analysis').getByText('Review', { exact: true }).first().click();
  await expect(page.locator('.review-tally tr')).toHaveText(['?!???', 'Player 1002', 'Player 2001']);
  await fromMore(page, 'Set up');
  await expect(page.getByText('Fences on the board: a1h.')).toBeAttached();
});

test('the solved puzzles of version 1 are still solved', () => {
  const puzzle = { position: 'c2e2d4f4h4f5d6f6a7c7e7g7h8 / d2g4c5a8f8 / f5 e5 / 0 2 / 1' };
  const stored = new Value({ get: (key) => STORAGE[`quoridor:${key}`] }, 'puzzles', DEFAULTS.puzzles);
  expect([...new Progress(null, [puzzle], stored).solved]).toEqual([puzzle]);
});

test('an embed’s save of version 1 opens', async ({ page, embed }) => {
  await withStorage(page);
  await expectMoves(await embed('<quoridor-game persist="my-post"></quoridor-game>'), 'c2 c4 b2h');
});

test('the library file, the record and the links of version 1 open', async ({ page }) => {
  const game = await openApp(page);
  await openLibrary(page);
  await chooseFile(page, 'Import', sample('library.json'));
  await expect(gamesIn(page)).toContainText(GAMES);

  const open = (fragment) => page.evaluate((fragment) => (location.hash = fragment), fragment);
  await open(LINKS.game);
  await expect.poll(() => recordOf(page)).toBe(sample('record.txt'));
  await open(LINKS.position);
  await expect.poll(() => game.evaluate(({ position }) => position)).toBe('d4f4e7 / a2a8 / e4 e6 a4 h6 / 4 3 5 3 / 3');
  await game.evaluate((element, record) => element.load(record), sample('record.txt'));
  expect(await recordOf(page)).toBe(sample('record.txt'));
});

test('a page that uses every public name of version 1 works', async ({ page, site }) => {
  for (const name of ['host.html', 'host.js']) site.answer(name, { body: sample(name) });
  await page.goto('host.html');
  const start = '/  / c1 c5 / 2 3 / 1 / 5';
  const position = '/  / c2 c5 / 2 3 / 2 / 5';
  const resigned = { winner: 1, reason: 'resign' };
  expect(await page.evaluate(() => window.seen)).toEqual({
    early: 'not-ready',
    properties: [
      'human,human|5|2,3|||5+3||||host',
      '||||e2 e8||replay|junior|2|',
      '|||/ / e8 a3 / 0 0 / 1|||analysis|dark||',
    ],
    start: { position: start, legalMoves: 35, result: null },
    events: [{ move: 'c2', player: 1, position }, { position }],
    refusals: ['blocked', 'overlap', 'crosses', 'unreadable'],
    history: ['c2'],
    ending: [resigned, resigned],
    again: start,
    record: true,
    replayed: '/  / e2 e9 / 10 10 / 2',
    turned: true,
    lines: [
      [2, 1, 1],
      [2, 1, 3],
    ],
    fault: 'bad-seats',
    computers: { winner: 1, reason: 'goal' },
  });

  const styled = page.locator('#styled');
  await styled.scrollIntoViewIfNeeded();
  const brightChannels = async (move) => {
    const colour = await colourAt(styled, await pointNear(styled, move, 0, -0.1));
    return [...'rgb']
      .filter((_, channel) => colour[channel] > (Math.max(...colour) + Math.min(...colour)) / 2)
      .join('');
  };
  const places = { c7: 'g', a2h: 'b', e1: 'rb', a5: 'gb', e9: 'rg', i5: 'r' };
  for (const [move, channels] of Object.entries(places)) expect(await brightChannels(move), move).toBe(channels);
  await expect(styled.locator('.name').first()).toHaveCSS('font-family', 'monospace');
  await expect(styled.locator('.game')).toHaveCSS('background-color', 'rgb(1, 2, 3)');
});
