// Measures how smoothly the built board follows a drag, and that it draws nothing while idle.

import { carry, pointNear, rackPoint } from '../../../tests/browser/support/board.js';
import { hostPage, readyGame } from '../../../tests/browser/support/fixtures.js';
import { browser, close, host } from './rig.js';

const SCREENS = [
  { width: 1280, height: 800, density: 1 },
  { width: 1280, height: 800, density: 2 },
  { width: 390, height: 844, density: 3 },
];
const FRAMES = 180;
const GAME = '<quoridor-game seats="human,human" start-record="e2 e8 a3h c3h e3h g3h a6v c6v e6v g6v"></quoridor-game>';

host.answer('drag.html', { body: hostPage(GAME) });
const rows = [];
for (const screen of SCREENS) rows.push(...(await measure(screen)));
console.table(rows);
await close();

async function measure({ width, height, density }) {
  const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor: density });
  await page.goto(`${host.url}drag.html`);
  const game = await readyGame(page);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
  };

  const rows = [];
  const centre = await pointNear(game, 'e5');
  for (const [piece, from] of Object.entries({ pawn: await pointNear(game, 'e2'), fence: await rackPoint(game) })) {
    await carry(page, from, centre);
    const before = await busy();
    const elapsed = await game.locator('canvas').evaluate(circle, { centre, frames: FRAMES });
    const work = (await busy()) - before;
    await page.keyboard.press('Escape');
    await page.mouse.up();
    rows.push({
      screen: `${width}×${height} at ${density}×`,
      piece,
      'frames a second': Math.round((FRAMES * 1000) / elapsed),
      'ms of work a frame': Math.round((work / FRAMES) * 10) / 10,
      'draws in an idle second': await page.evaluate(countIdleDraws),
    });
  }
  await page.close();
  return rows;
}

/** Runs in the page. Moves the pointer once a frame, which the driver is too slow to do from outside. */
async function circle(canvas, { centre, frames }) {
  const start = performance.now();
  for (let frame = 0; frame < frames; frame++) {
    const [clientX, clientY] = [centre.x + 120 * Math.cos(frame / 15), centre.y + 120 * Math.sin(frame / 15)];
    canvas.dispatchEvent(new PointerEvent('pointermove', { pointerId: 1, pointerType: 'mouse', clientX, clientY }));
    await new Promise(requestAnimationFrame);
  }
  return performance.now() - start;
}

/** Runs in the page. */
async function countIdleDraws() {
  const second = () => new Promise((resolve) => setTimeout(resolve, 1000));
  await second();
  const pen = CanvasRenderingContext2D.prototype;
  const { drawImage } = pen;
  let draws = 0;
  pen.drawImage = () => draws++;
  await second();
  pen.drawImage = drawImage;
  return draws;
}
