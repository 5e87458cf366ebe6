// Measures the built app's review of a game of 60 moves, from the click to the result.
// It exits with 1 when the review is over its budget.

import { fromMenu, openApp, pasteGame } from '../../../tests/browser/support/app.js';
import { browser, close, host } from './rig.js';

const BUDGET_SECONDS = 10;
/** Level 2 against itself. Fences go down until move 52, so few of its positions are quickly solved. */
const GAME = `
  e2 e8 e3 e7 e4 e6 e5 e4 e6 e3 e7 e2 d1h f2 f1h g2 h1h f2 c1v e2 c3v e3 e8 d8h b3h e4 f8 f8h g8 d4
  c5v d5 d6h g7v f8 b8h e8 e5 d8 f5 c8 f6 c7v g6 g5v a7v c7 g5 b7 g4 b6 a5v b5 h4 b4 h5 a4 h6 a5 h7`;

const page = await browser.newPage({ locale: 'en-US', serviceWorkers: 'block' });
await openApp(page, host.url);
await pasteGame(page, GAME);
const start = performance.now();
await fromMenu(page, 'Review');
await page.locator('.review-verdict').waitFor({ timeout: 30 * BUDGET_SECONDS * 1000 });
const seconds = (performance.now() - start) / 1000;
const within = seconds <= BUDGET_SECONDS;
console.log(`Review of 60 moves: ${seconds.toFixed(1)} s, ${within ? 'within' : 'OVER'} ${BUDGET_SECONDS}`);
if (!within) process.exitCode = 1;
await close();
