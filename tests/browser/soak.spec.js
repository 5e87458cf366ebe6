// Random use of the app. A seeded slice, or SOAK_ACTIONS of them.

import { seeded } from '../support/random.js';
import { openApp, paste } from './support/app.js';
import { carry, historyOf, nextFrames, pointNear } from './support/board.js';
import { expect, test } from './support/fixtures.js';
import { watchMemory } from './support/memory.js';

const ACTIONS = Number(process.env.SOAK_ACTIONS ?? 600);
const BETWEEN_CHECKS = 100;
const MEGABYTE = 2 ** 20;

const SCREENS = [[1280, 800], [390, 844], [844, 390], [768, 1024], [300, 480]];
const KEYS = [
  ...['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Enter', 'Enter', 'Space', 'Escape', 'Backspace', 'Tab'],
  ...['PageUp', 'PageDown', 'Home', 'End', 'Control+z', 'Control+y', ...'rhvde2358'],
];
const TEXTS = [
  'e2 e8 e3 e7 e4 e6 e3h (d3h c6h) e6h {a note}',
  'd2,d6,hc2',
  'd4f4e7 / a2a8 / e4 e6 a4 h6 / 4 3 5 3 / 3',
  '/ a1 / a1 a2 a3 i5 / 0 5 5 5 / 1',
  '/ / e8 a2 / 1 0 / 1',
  'e2 e8 e9',
  '<b>not a game',
];
const SEATS = ['human,human', 'human,human', 'human,ai:1', 'ai:2,human', 'human,human,human', 'human,ai:1,human,human'];

test.use({ hasTouch: true });

/** What a restless user can do, each as often as its weight says. A press may stay down through anything else. */
async function actionsOn(page, game, random) {
  const devtools = await page.context().newCDPSession(page);
  let touching = false;
  const touch = (type, ...touchPoints) => {
    touching = touchPoints.length > 0;
    return devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  };
  const lift = (type) => touching && touch(type);

  /** Mostly where something happens: on the pawn to move, or near a legal move. */
  const somewhere = () =>
    game.evaluate((element, [kind, which, across, down]) => {
      const [, , pawns, , turn] = element.position.split('/').map((field) => field.trim());
      const moves = kind < 0.25 ? [pawns.split(' ')[turn - 1]] : element.legalMoves.filter((move) => kind > 0.55 || !move[2]);
      const point = kind < 0.85 && element.pointOf(moves[Math.floor(which * moves.length)] ?? '');
      if (point) return { x: point.x + 16 * (across - 0.5), y: point.y + 16 * (down - 0.5) };
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + across * width, y: y + down * height };
    }, Array.from({ length: 4 }, random.fraction));
  const mouse = async (method) => page.mouse[method](...Object.values(await somewhere()));

  const weighted = [
    [16, () => mouse('move')],
    [8, () => mouse('click')],
    [7, () => mouse('move').then(() => page.mouse.down())],
    [7, () => page.mouse.up()],
    [1, () => page.mouse.down({ button: 'right' }).then(() => page.mouse.up({ button: 'right' }))],
    [16, async () => touch(touching ? 'touchMove' : 'touchStart', await somewhere())],
    [1, async () => touching || touch('touchStart', { ...(await somewhere()), id: 0 }, { ...(await somewhere()), id: 1 })],
    [10, () => lift('touchEnd')],
    [2, () => lift('touchCancel')],
    [24, () => page.keyboard.press(random.pick(KEYS))],
    [1, () => page.setViewportSize((([width, height]) => ({ width, height }))(random.pick(SCREENS)))],
    [3, () => game.evaluate((element) => element.undo())],
    [1, () => paste(page, random.pick(TEXTS))],
    [1, () => game.evaluate((element) => element.newGame())],
    [1, () => game.evaluate(startAnother, [random.pick(SEATS), random.pick(['3', '5', '7', '9', '9'])])],
  ];
  const release = async () => {
    await lift('touchEnd');
    await page.mouse.up();
    // Two fingers may have magnified the page, and the driver's points are those of the screen.
    await devtools.send('Emulation.setPageScaleFactor', { pageScaleFactor: 1 });
    // A stray press may have accepted an invitation to another screen.
    if ((await page.locator('.tools').count()) > 0) return;
    await page.evaluate(() => (location.hash = 'play'));
    await page.locator('.tools').waitFor();
  };
  return { actions: weighted.flatMap(([weight, action]) => Array(weight).fill(action)), release };
}

function startAnother(element, [seats, boardSize]) {
  Object.assign(element, { seats, boardSize });
  element.newGame();
}

/** The record is replayed by the rules on a board of its own, and must come to the position shown. */
async function expectLegalPosition(game) {
  const { position, replayed } = await game.evaluate(async (element) => {
    const judge = Object.assign(document.createElement('quoridor-game'), { mode: 'replay' });
    await judge.ready;
    judge.load(element.record);
    const replayed = Array.from({ length: judge.history.length + 1 }, (_, ply) => (judge.goTo(ply), judge.position));
    return { position: element.position, replayed };
  });
  expect(replayed).toContain(position);
}

async function expectDragToPlay(page, game) {
  await page.evaluate(() => document.querySelector('dialog[open]')?.close());
  await page.locator('.toast').evaluateAll((toasts) => toasts.forEach((toast) => toast.remove()));
  await game.evaluate(startAnother, ['human,human', '9']);
  // A fence that was taken in hand at the start stays there until the position changes.
  await game.evaluate((element) => (element.play('e2'), element.newGame()));
  await nextFrames(page);
  await carry(page, await pointNear(game, 'e1'), await pointNear(game, 'e2'));
  await page.mouse.up();
  expect(await historyOf(game)).toEqual(['e2']);
}

test(`${ACTIONS} random actions leave a legal game, a free pointer and no more memory in use`, async ({ page }) => {
  test.setTimeout(60_000 + ACTIONS * 200);
  page.setDefaultTimeout(30_000);
  const memory = await watchMemory(page);
  const game = await openApp(page);
  await game.evaluate((element) => element.addEventListener('quoridor-move', () => (window.moves = (window.moves ?? 0) + 1)));
  const random = seeded(1);
  const { actions, release } = await actionsOn(page, game, random);
  const samples = [];
  const checks = ACTIONS / BETWEEN_CHECKS;
  for (let check = 1; check <= checks; check++) {
    for (let count = 0; count < BETWEEN_CHECKS; count++) await random.pick(actions)();
    await release();
    await expect(game.locator('canvas')).not.toHaveCSS('cursor', 'grabbing');
    await expectLegalPosition(game);
    await expectDragToPlay(page, game);
    if (check === Math.ceil(checks / 3) || check === checks) samples.push(await memory());
  }

  const moves = await page.evaluate(() => window.moves);
  console.log(`${moves} moves; memory after a third and at the end: ${JSON.stringify(samples)}`);
  expect(moves).toBeGreaterThan(ACTIONS / 50);
  const slack = { heap: 2 * MEGABYTE, wasm: MEGABYTE, nodes: 500, listeners: 100 };
  for (const [kind, most] of Object.entries(slack)) expect(samples[1][kind] - samples[0][kind], kind).toBeLessThan(most);
});
