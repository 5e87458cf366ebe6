// Measures the main thread's longest task while a game against the computer is played in the app, to its result.
// It exits with 1 when a figure is over its budget.

import { openApp } from '../../../tests/browser/support/app.js';
import { browser, close, host } from './rig.js';

const BUDGET_MS = 100;
const CPU_SLOWDOWN = 4;
const SCREENS = [
  { viewport: { width: 390, height: 720 }, deviceScaleFactor: 3 },
  { viewport: { width: 1280, height: 800 }, deviceScaleFactor: 1 },
];
/** Fences on the edge, which leave the race alone. The player then walks, and loses it. */
const FENCES = ['a2h', 'h2h', 'a7h', 'h7h', 'a4h', 'h4h'];
/** Long enough for the move's animation to end. */
const PAUSE_MS = 700;

console.log(`\nThe longest task of each move and its reply, CPU slowed ${CPU_SLOWDOWN} times`);
for (const screen of SCREENS) {
  const page = await browser.newPage({ ...screen, baseURL: host.url, serviceWorkers: 'block' });
  const game = await openApp(page, './#play&seats=human,ai:3');
  await page.waitForTimeout(2000);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  const tasks = await game.evaluate(playOut, [FENCES, PAUSE_MS]);
  const sorted = tasks.toSorted((a, b) => a - b);
  const [median, worst] = [sorted[sorted.length >> 1], sorted.at(-1)];
  const { viewport, deviceScaleFactor } = screen;
  console.log(
    `  ${viewport.width}×${viewport.height} at ${deviceScaleFactor}×: median ${median} ms, worst ${worst} ms: ${tasks}`,
  );
  if (worst > BUDGET_MS) process.exitCode = 1;
  await page.close();
}
await close();

/** Runs in the page. The browser reports only tasks over 50 ms, so a move with none counts as 50. */
async function playOut(game, [fences, pause]) {
  const longest = [];
  const note = (list) => longest.push(Math.max(longest.pop(), ...list.getEntries().map(({ duration }) => duration)));
  const wait = () => new Promise((resolve) => setTimeout(resolve, pause));
  // The driver's own task is over by then.
  await wait();
  new PerformanceObserver(note).observe({ type: 'longtask' });
  while (!game.result) {
    longest.push(50);
    const { legalMoves } = game;
    const steps = legalMoves.filter((move) => move.length === 2).sort((a, b) => b[1] - a[1]);
    game.play(fences.find((fence) => legalMoves.includes(fence)) ?? steps[0]);
    do await wait();
    while (!game.result && game.history.length % 2);
    await wait();
  }
  return longest;
}
