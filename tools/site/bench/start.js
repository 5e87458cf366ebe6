// Measures the built site in Chromium: what an embed downloads, and how soon a board takes a move.
// It exits with 1 when a figure is over its budget.

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { hostPage, readyGame } from '../../../tests/browser/support/fixtures.js';
import { DIST } from '../paths.js';
import { browser, close, host } from './rig.js';

const BUDGET = { playableKb: 135, totalKb: 750, startMs: 1000 };
const CPU_SLOWDOWN = 4;
const RUNS = 15;
/** A new window's own start-up, which a visitor's browser has behind it, would otherwise compete for the cores. */
const SETTLING_MS = 1000;

await measureDownloads('en', { listFiles: true });
await measureDownloads('ko');
console.log(`\nFrom navigation to the first move, CPU slowed ${CPU_SLOWDOWN} times, median of ${RUNS} first visits`);
await measureStart('embed', 'embed.html');
await measureStart('app', 'index.html');
await close();

function row(label, value, unit, budget) {
  const verdict = budget ? `  ${value <= budget ? 'within' : 'OVER'} ${budget}` : '';
  console.log(`  ${label.padEnd(44)}${value.toFixed(unit === 'kB' ? 1 : 0).padStart(7)} ${unit}${verdict}`);
  if (value > budget) process.exitCode = 1;
}

async function measureDownloads(lang, { listFiles = false } = {}) {
  console.log(`\nAn embed with lang="${lang}", gzipped`);
  host.answer('embed.html', { body: hostPage('<quoridor-game seats="human,ai:8"></quoridor-game>', { lang }) });
  host.requests.length = 0;
  let total = 0;
  const countNewFiles = async () => {
    for (const path of host.requests.splice(0).filter((path) => !['embed.html', 'favicon.ico'].includes(path))) {
      const size = gzipSync(await readFile(join(DIST, path))).length / 1000;
      if (listFiles) row(`  ${path}`, size, 'kB');
      total += size;
    }
    return total;
  };

  const page = await browser.newPage();
  await page.goto(`${host.url}embed.html`, { waitUntil: 'networkidle' });
  const game = await readyGame(page);
  row('playable', await countNewFiles(), 'kB', BUDGET.playableKb);
  // Off the beaten track, where the strongest level has to think.
  await game.evaluate((element) => element.play('a3v'));
  await page.waitForFunction(() => document.querySelector('quoridor-game').history.length === 2);
  row('with the strongest computer player', await countNewFiles(), 'kB', BUDGET.totalKb);
  await page.close();
}

async function measureStart(label, path) {
  host.answer('embed.html', { body: hostPage('<quoridor-game></quoridor-game>') });
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
    await page.addInitScript(timeFirstMove);
    await page.waitForTimeout(SETTLING_MS);
    await page.goto(host.url + path, { waitUntil: 'commit' });
    times.push(await page.evaluate(() => window.firstMove));
    await page.close();
  }
  row(label, times.sort((a, b) => a - b)[RUNS >> 1], 'ms', BUDGET.startMs);
}

/** Runs in the page. The board counts as taking moves once it has been drawn and has accepted one. */
function timeFirstMove() {
  window.firstMove = customElements.whenDefined('quoridor-game').then(async () => {
    const game = document.querySelector('quoridor-game');
    await game.ready;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    game.play('e2');
    return performance.now();
  });
}
