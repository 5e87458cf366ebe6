// Measures the time and the size of the animation that Share makes of sixty moves, with all twenty fences.
// It exits with 1 when a figure is over its budget.

import { downloadFrom, fromMore, openApp } from '../../../tests/browser/support/app.js';
import { seeded } from '../../../tests/support/random.js';
import { browser, close, host } from './rig.js';

const BUDGET = { ms: 5000, kB: 3000 };
const PLIES = 60;

const page = await browser.newPage({ baseURL: host.url, serviceWorkers: 'block' });
const game = await openApp(page, './#play&seats=human,human');
const random = seeded(1);
for (let ply = 0; ply < PLIES; ply++) {
  const moves = await game.evaluate(({ legalMoves }) => legalMoves);
  await game.evaluate((element, move) => element.play(move), random.pick(moves));
}
await fromMore(page, 'Share');
await page.getByAltText('Picture').waitFor();
const start = performance.now();
await page.getByRole('radio', { name: 'Animation' }).check();
await page.getByAltText('Animation').waitFor();
const ms = Math.round(performance.now() - start);
const kB = Math.round((await downloadFrom(page, 'Save')).length / 1000);
console.log(`\nAn animation of ${PLIES} moves: ${ms} ms, ${kB} kB`);
if (ms > BUDGET.ms || kB > BUDGET.kB) process.exitCode = 1;
await close();
