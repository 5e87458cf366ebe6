// Measures the app's time and memory with ten times a usual record and library, and at the stated limits.

import { chooseFile, fromMenu, openApp, pasteGame } from '../../../tests/browser/support/app.js';
import { nextFrames } from '../../../tests/browser/support/board.js';
import { watchMemory } from '../../../tests/browser/support/memory.js';
import { browser, close, host } from './rig.js';

const MEGABYTE = 2 ** 20;

/** Both pawns step to and fro. */
const moves = (count) => Array.from({ length: count }, (_, ply) => ['d1', 'd9', 'e1', 'e9'][ply % 4]).join(' ');

const RECORDS = {
  '60 moves': moves(60),
  '600 moves': moves(600),
  '10,000 moves': moves(10_000),
  '800 kB of comments': moves(795).replaceAll(' ', ` {${'word '.repeat(200)}} `),
  'variations 100 deep': nested(100),
};

/** At each move the line ends with a fence, and a variation goes on. */
function nested(depth) {
  return moves(depth).replaceAll(/\w+/g, 'a5h ($&') + ')'.repeat(depth);
}

function library(count) {
  const save = { version: 1, record: moves(60), seats: ['human', 'ai:3'], ply: 60, clock: null, setup: {} };
  const games = Array.from({ length: count }, (_, time) => ({ id: `${time}-game`, save }));
  return JSON.stringify({ format: 'quoridor-library', version: 1, games });
}

/** Just under 20 MB, with room for the longer ids. */
const FILLS_THE_LIMIT = Math.floor((19.7 * MEGABYTE * 1000) / library(1000).length);

/** Runs in the page. */
function watchPauses() {
  window.longest = 0;
  new PerformanceObserver((list) => {
    window.longest = Math.max(window.longest, ...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });
}

async function onFreshPage(measure) {
  const page = await browser.newPage({ locale: 'en-US', serviceWorkers: 'block' });
  page.setDefaultTimeout(300_000);
  const memory = await watchMemory(page);
  const game = await openApp(page, host.url);
  const timed = async (action) => {
    const start = performance.now();
    await action();
    await nextFrames(page, 1);
    return Math.round(performance.now() - start);
  };
  const times = await measure({ page, game, timed });
  const { heap, wasm } = await memory();
  await page.close();
  return { ...times, MB: Math.round((heap + wasm) / MEGABYTE) };
}

const records = {};
for (const [name, text] of Object.entries(RECORDS)) {
  records[name] = await onFreshPage(async ({ page, game, timed }) => ({
    'open, ms': await timed(() => pasteGame(page, text)),
    'step, ms': await timed(() => game.evaluate((element) => element.goTo(element.history.length - 1))),
  }));
}
console.table(records);

const libraries = {};
for (const count of [50, 500, FILLS_THE_LIMIT]) {
  const file = library(count);
  libraries[`${count} games, ${(file.length / MEGABYTE).toFixed(1)} MB`] = await onFreshPage(async ({ page, timed }) => {
    await fromMenu(page, 'Library');
    await page.evaluate(watchPauses);
    const importing = await timed(async () => {
      await chooseFile(page, 'Import', file);
      await page.locator('.games li').first().waitFor();
    });
    await page.keyboard.press('Escape');
    const opening = await timed(async () => {
      await fromMenu(page, 'Library');
      await page.locator('.games li').first().waitFor();
    });
    return { 'import, ms': importing, 'open, ms': opening, 'longest task, ms': await page.evaluate(() => window.longest) };
  });
}
console.table(libraries);
await close();
