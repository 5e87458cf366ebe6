// Measures the built app's review of a game of 60 moves, from the click to the result.
// It exits with 1 when the review is over its budget. Another build of the site may be named, to take turns with it.
// Usage: node tools/site/bench/review.js [SITE_FOLDER]

import { openApp, pasteGame, press } from '../../../tests/browser/support/app.js';
import { startHost } from '../../../tests/browser/support/server.js';
import { browser, close, host } from './rig.js';

const BUDGET_SECONDS = 10;
const RUNS = 5;
/** Level 2 against itself. Fences go down until move 52, so few of its positions are quickly solved. */
const GAME = `
  e2 e8 e3 e7 e4 e6 e5 e4 e6 e3 e7 e2 d1h f2 f1h g2 h1h f2 c1v e2 c3v e3 e8 d8h b3h e4 f8 f8h g8 d4
  c5v d5 d6h g7v f8 b8h e8 e5 d8 f5 c8 f6 c7v g6 g5v a7v c7 g5 b7 g4 b6 a5v b5 h4 b4 h5 a4 h6 a5 h7 0-1`;

const other = process.argv[2] && (await startHost({ folders: [process.argv[2]] }));
const [own, others] = [[], []];
for (let run = 0; run < RUNS; run++) {
  own.push(await timeReview(host));
  if (other) others.push(await timeReview(other));
}
const median = (times) => times.sort((a, b) => a - b)[RUNS >> 1];
const within = median(own) <= BUDGET_SECONDS;
console.log(`Review of 60 moves: ${median(own).toFixed(2)} s, ${within ? 'within' : 'OVER'} ${BUDGET_SECONDS}`);
if (other) console.log(`By ${process.argv[2]}: ${median(others).toFixed(2)} s`);
if (!within) process.exitCode = 1;
await Promise.all([close(), other && other.close()]);

async function timeReview({ url }) {
  const page = await browser.newPage({ locale: 'en-US', serviceWorkers: 'block' });
  await openApp(page, url);
  await pasteGame(page, GAME);
  await page.evaluate(() => addEventListener('click', () => (self.clickedAt = performance.now()), true));
  await press(page, 'Review');
  // A locator looks only twice a second by then.
  await page.waitForFunction(() => document.querySelector('.review-tally')?.checkVisibility(), null, {
    polling: 20,
    timeout: 30 * BUDGET_SECONDS * 1000,
  });
  const seconds = await page.evaluate(() => (performance.now() - self.clickedAt) / 1000);
  await page.close();
  return seconds;
}
