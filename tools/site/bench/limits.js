// Measures the app's time and memory with large records, and with a large library.

import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { analyse } from '../../../tests/browser/support/analysis.js';
import { openApp, openLibrary, pasteGame, press, reload } from '../../../tests/browser/support/app.js';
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

/** A line of fifty moves, with forty other moves tried at each. */
function withVariations(count) {
  const fences = [...'abcdefgh'].flatMap((file) => [2, 3, 4, 5, 6].map((row) => `(${file}${row}h)`));
  return moves(50).replaceAll(/\w+/g, `$& ${fences.slice(0, count / 50).join(' ')}`);
}

/** A backup of games of sixty moves, each with a review as large as a real one. */
function backup(count) {
  const played = moves(60).split(' ');
  const judged = played.map((move, ply) => {
    return { ply, move, best: 'e2', line: played.slice(0, 10), before: 1 / 3, after: 1 / 7, judgement: null };
  });
  const entry = {
    ...{ version: 2, revisions: ['first'], takenBack: [], record: moves(60), undone: 0 },
    seating: { seats: ['human', 'human'], clock: null, setup: {} },
    review: { moves: played, judged, turningPoint: null },
  };
  const games = Array.from({ length: count }, (_, n) => ({
    ...entry,
    id: `benchmark-game-${n}`,
    created: n,
    played: n,
  }));
  return JSON.stringify({ format: 'quoridor-library', version: 2, games });
}

/** Runs in the page. The time for which one keystroke holds the page up. */
function timeKeystrokes(field) {
  const start = performance.now();
  for (let count = 0; count < 100; count++) {
    field.value += 'x';
    field.dispatchEvent(new Event('input'));
  }
  const typed = performance.now();
  field.dispatchEvent(new Event('blur'));
  return {
    'a keystroke, ms': +((typed - start) / 100).toFixed(2),
    'at a pause, ms': Math.round(performance.now() - typed),
  };
}

/** Runs in the page. */
function watchPauses() {
  window.longest = 0;
  new PerformanceObserver((list) => {
    window.longest = Math.max(window.longest, ...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });
}

async function onFreshPage(measure) {
  const page = await browser.newPage({ baseURL: host.url, locale: 'en-US', serviceWorkers: 'block' });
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

const comments = {};
for (const count of [0, 2000]) {
  comments[`${count} variations`] = await onFreshPage(async ({ page }) => {
    await analyse(page, `${withVariations(count)} e1 {so}`);
    return page.getByLabel('Comment on e1').evaluate(timeKeystrokes);
  });
}
console.table(comments);

const folder = await mkdtemp(join(tmpdir(), 'quoridor-bench-'));
const libraries = {};
for (const count of [1, 500, 10_000]) {
  const [file, text] = [join(folder, 'backup.json'), backup(count)];
  await writeFile(file, text);
  libraries[`${count} games, ${(text.length / MEGABYTE).toFixed(1)} MB`] = await onFreshPage(
    async ({ page, timed }) => {
      const listed = () => page.locator('.games li').first().waitFor();
      await openLibrary(page);
      await page.evaluate(watchPauses);
      const importing = await timed(async () => {
        await page.locator('.page [type=file]').setInputFiles(file);
        await page.getByText(`Games added: ${count}.`).waitFor();
      });
      const longest = await page.evaluate(() => window.longest);
      await page.locator('.games li button').first().click();
      const starts = [];
      for (let run = 0; run < 7; run++) starts.push(await timed(() => reload(page)));
      const opening = await timed(() => openLibrary(page).then(listed));
      const exporting = await timed(() => Promise.all([page.waitForEvent('download'), press(page, 'Export')]));
      const start = starts.sort((a, b) => a - b)[3];
      return {
        'import, ms': importing,
        'longest task, ms': longest,
        'start, ms': start,
        'open, ms': opening,
        'export, ms': exporting,
      };
    },
  );
}
console.table(libraries);

const month = join(folder, 'games.txt');
await writeFile(month, Array.from({ length: 1000 }, (_, n) => `[Player1 "Rival ${n}"]\n${moves(60)} 1-0`).join('\n\n'));
const bringing = await onFreshPage(async ({ page, timed }) => {
  await openLibrary(page);
  await page.evaluate(watchPauses);
  async function bring(told) {
    await page.locator('.page [type=file]').setInputFiles(month);
    await page.getByText(told).waitFor();
  }
  const first = await timed(() => bring('Games added: 1'));
  await press(page, 'Close');
  const again = await timed(() => bring('Already here: 1'));
  return { 'first, ms': first, 'again, ms': again, 'longest task, ms': await page.evaluate(() => window.longest) };
});
console.table({ '1,000 records in one file': bringing });
await rm(folder, { recursive: true });
await close();
