import { expectAccessible } from './support/accessible.js';
import {
  carry,
  clickNear,
  colourAt,
  historyOf,
  nextFrames,
  pointNear,
  rackPoint,
  swipe,
  tapNear,
  tapRack,
  TWO_HUMANS,
} from './support/board.js';
import { expect, test } from './support/fixtures.js';

const TALL_PAGE = '<div style="height: 2000px"></div>';
const isReddish = ([red, green, blue]) => red > 2.4 * green && red > 2.4 * blue;

test.use({ viewport: { width: 800, height: 600 } });

test.describe('with a mouse', () => {
  test('clicks and drags play pawns and fences, also during an animation', async ({ page, embed }) => {
    const game = await embed(TWO_HUMANS);
    await clickNear(game, 'e2');
    await carry(page, await pointNear(game, 'e9'), await pointNear(game, 'e8', 0.2, 0.2));
    await page.mouse.up();
    await clickNear(game, 'c3h', 0.3);
    await carry(page, await rackPoint(game), await pointNear(game, 'f6v', 0.1, 0.35));
    await page.mouse.up();
    expect(await historyOf(game)).toEqual(['e2', 'e8', 'c3h', 'f6v']);
    await expect(game.locator('.facts')).toHaveText(['9 fences', '9 fences']);
    await expect(game.locator('.plate.active')).toContainText('Player 1');
  });

  test('a drag moves the pawn, not the selected text round the board', async ({ page, embed }) => {
    const game = await embed(`<p>Before</p>${TWO_HUMANS}<p>After</p>`);
    await game.scrollIntoViewIfNeeded();
    await page.evaluate(() => getSelection().selectAllChildren(document.body));
    await game.evaluate((element) => element.load('/ / e5 e9 / 10 10 / 1'));
    await carry(page, await pointNear(game, 'e5'), await pointNear(game, 'e6'));
    await page.mouse.up();
    expect(await historyOf(game)).toEqual(['e6']);
  });

  test('Escape, an illegal square and a release off the board play nothing', async ({ page, embed }) => {
    const game = await embed(TWO_HUMANS);
    const pawn = await pointNear(game, 'e1');
    await carry(page, pawn, await pointNear(game, 'e2'));
    await page.keyboard.press('Escape');
    await page.mouse.up();
    await carry(page, pawn, await pointNear(game, 'e4'));
    await page.mouse.up();
    await expect(game.locator('.bubble')).toContainText('one square');
    await carry(page, await rackPoint(game), await pointNear(game, 'e5h'));
    await page.mouse.move(2, 2);
    await page.mouse.up();
    expect(await historyOf(game)).toEqual([]);
  });

  test('an illegal preview says why, and shows what it would seal in', async ({ page, embed }) => {
    const game = await embed('<quoridor-game seats="human,human" start-record="d1v e1v"></quoridor-game>');
    const sealed = await pointNear(game, 'e2', 0.3, 0.25);
    expect(isReddish(await colourAt(game, sealed))).toBe(false);
    await clickNear(game, 'd2h', -0.3);
    await expect(game.locator('.bubble')).toHaveText('That would seal Player 1 in.');
    expect(isReddish(await colourAt(game, sealed))).toBe(true);
    await clickNear(game, 'd1h', -0.3);
    await expect(game.locator('.bubble')).toHaveText('It crosses the fence d1v.');
    await clickNear(game, 'd2v', 0, -0.3);
    await expect(game.locator('.bubble')).toHaveText('It overlaps the fence d1v.');
    await page.mouse.move(2, 2);
    expect(await historyOf(game)).toEqual(['d1v', 'e1v']);
  });

  test('a crossing previews the legal fence, in wood, and the right button turns it', async ({ page, embed }) => {
    const game = await embed('<quoridor-game seats="human,human" start-record="d5h"></quoridor-game>');
    await clickNear(game, 'e5h', 0.1);
    await clickNear(game, 'e2');
    const { x, y } = await pointNear(game, 'b3h', 0.3);
    await page.mouse.move(x, y);
    const [red, , blue] = await colourAt(game, await pointNear(game, 'b3h', 0.5, -0.3));
    expect(blue / red).toBeGreaterThan(0.6);
    await page.mouse.click(x, y, { button: 'right' });
    await page.mouse.click(x, y);
    expect(await historyOf(game)).toEqual(['d5h', 'e5v', 'e2', 'b3v']);
  });

  test('a turned board in a scaled, scrolled container takes the right moves', async ({ page, embed }) => {
    const game = await embed(`<div style="margin-top: 500px; transform: scale(0.6)">
      <quoridor-game seats="human,human,human,human" board-size="5" orientation="2"></quoridor-game>
      </div>${TALL_PAGE}`);
    await page.evaluate(() => scrollTo(0, 480));
    expect((await pointNear(game, 'a3')).y).toBeGreaterThan((await pointNear(game, 'e3')).y);
    await clickNear(game, 'c2');
    await clickNear(game, 'a1h', 0, 0.3);
    expect(await historyOf(game)).toEqual(['c2', 'a1h']);
  });

  test('the result is shown, and no fence outlives its game', async ({ embed }) => {
    const game = await embed(TWO_HUMANS);
    await clickNear(game, 'e1h', 0.3);
    await game.getByRole('button', { name: 'New game' }).click();
    const rack = await rackPoint(game);
    await game.page().mouse.click(rack.x, rack.y);
    await game.evaluate((element) => element.newGame());
    await clickNear(game, 'e2');
    expect(await historyOf(game)).toEqual(['e2']);
    await game.evaluate((element) => element.load('/ / e8 a2 / 0 0 / 1'));
    await clickNear(game, 'e9');
    await expect(game.locator('.result')).toContainText('Player 1 wins');
    await game.getByRole('button', { name: 'Undo' }).click();
    await expect(game.locator('.result')).toBeHidden();
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a near miss is a step, and a fence is taken in hand, adjusted and confirmed', async ({ embed }) => {
    const game = await embed(TWO_HUMANS);
    await tapNear(game, 'b5h', 0.3);
    await expect(game.locator('.bubble')).toHaveText('Take a fence from your rack first.');
    await tapNear(game, 'e2', 0.1, -0.45);
    await tapRack(game);
    await expect(game.locator('.bubble')).toHaveText('Now choose a groove.');
    await tapNear(game, 'e8');
    await tapNear(game, 'b5h', 0.3);
    await tapNear(game, 'b5h', 0.3);
    expect(await historyOf(game)).toEqual(['e2']);
    await game.getByRole('button', { name: 'Turn the fence' }).tap();
    await game.getByRole('button', { name: 'Place the fence' }).tap();
    await tapRack(game);
    await tapNear(game, 'g2h', 0.3);
    await game.getByRole('button', { name: 'Cancel' }).tap();
    await tapNear(game, 'e3', 0.2, 0.2);
    expect(await historyOf(game)).toEqual(['e2', 'b5v', 'e3']);
  });

  test('drags play without scrolling the page, unless they are cancelled', async ({ page, embed }) => {
    const game = await embed(TWO_HUMANS + TALL_PAGE);
    const [e1, e2] = [await pointNear(game, 'e1'), await pointNear(game, 'e2')];
    await tapNear(game, 'e1');
    await swipe(page, e1, e2, 'touchCancel');
    expect(await historyOf(game)).toEqual([]);
    await swipe(page, e1, e2);
    const groove = await pointNear(game, 'c5h', 0.3);
    await swipe(page, await rackPoint(game), { x: groove.x, y: groove.y + 50 });
    expect(await historyOf(game)).toEqual(['e2', 'c5h']);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test('two fingers on the board zoom a magnified page out, but never zoom in', async ({ page, embed }) => {
    await embed(TWO_HUMANS);
    const devtools = await page.context().newCDPSession(page);
    const pinch = async (from, to) => {
      for (const step of [0, 1, 2, 3, 4, 5, 6, 7, 8]) {
        const spread = from + ((to - from) * step) / 8;
        const touchPoints = [-spread, spread].map((dx, id) => ({ id, x: 195 + dx, y: 300 }));
        await devtools.send('Input.dispatchTouchEvent', { type: step ? 'touchMove' : 'touchStart', touchPoints });
      }
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await nextFrames(page);
      return page.evaluate(() => visualViewport.scale);
    };
    expect(await pinch(40, 150)).toBe(1);
    await devtools.send('Emulation.setPageScaleFactor', { pageScaleFactor: 2 });
    await nextFrames(page);
    expect(await pinch(150, 30)).toBeLessThan(1.5);
  });

  test('a swipe across a replay scrolls the page', async ({ page, embed }) => {
    const game = await embed(`<quoridor-game mode="replay" start-record="e2 e8"></quoridor-game>${TALL_PAGE}`);
    await swipe(page, await pointNear(game, 'e1'), await pointNear(game, 'e8'));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  });
});

test.describe('by keyboard and screen reader', () => {
  test('the board is one tab stop, takes keys only with focus, and tells what happens', async ({ page, embed }) => {
    const game = await embed(TWO_HUMANS);
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await press('e', '2', 'Enter');
    expect(await historyOf(game)).toEqual([]);
    await press('Tab', 'ArrowUp', 'Enter');
    await expect(game.getByRole('status')).toHaveText('Player 1 moves to e2. Player 2 to move.');
    await press('Space', 'ArrowDown', 'r', 'Enter', ...'e3h', 'Enter');
    expect(await historyOf(game)).toEqual(['e2', 'e7v', 'e3h']);
    await press(...'e3v', 'Enter');
    await expect(game.getByRole('status')).toHaveText('It crosses the fence e3h.');
    const position = game.getByRole('list', { name: 'Position' });
    await expect(position).toContainText('Player 1: pawn on e2, goal row 9, fences left: 9.');
    await expect(position).toContainText(/Fences on the board: (e7v, e3h|e3h, e7v)\./);
    await expect(position).toContainText(/Legal pawn moves: (\w\d, )*e8/);
    await press('Tab');
    await expect(game.getByRole('button', { name: 'Undo' })).toBeFocused();
    await page.locator(':focus').last().blur();
    await game.focus();
    await expect(game.getByRole('application')).toBeFocused();
  });

  test('stepping through a replay announces the move', async ({ page, embed }) => {
    const game = await embed('<quoridor-game mode="replay" start-record="e2 e8 e3h"></quoridor-game>');
    await page.keyboard.press('Tab');
    await page.keyboard.press('ArrowRight');
    await expect(game.getByRole('status')).toContainText('Player 1 moves to e2.');
    await game.getByRole('button', { name: 'Go to the end' }).click();
    await expect(game.getByRole('status')).toContainText('places the fence e3h');
    await clickNear(game, 'e7');
    expect(await historyOf(game)).toEqual(['e2', 'e8', 'e3h']);
  });

  test('axe finds nothing in any mode or theme', async ({ page, embed }) => {
    await embed(`<main><h1>Boards</h1><div style="display: grid; grid-template-columns: 1fr 1fr 1fr">
      <quoridor-game theme="light" seats="human,ai,ai,ai" clock="5+3"></quoridor-game>
      <quoridor-game theme="dark" mode="replay" start-record="e2 e8"></quoridor-game>
      <quoridor-game theme="junior" mode="analysis" orientation="9"></quoridor-game></div></main>`);
    await expectAccessible(page);
  });
});

test.describe('drawing', () => {
  /** Plays a move, waits for ten frames in a row without drawing, and returns how many were drawn. */
  async function framesDrawnFor(game, move) {
    await nextFrames(game.page());
    return game.evaluate(async (element, move) => {
      const pen = element.shadowRoot.querySelector('canvas').getContext('2d');
      let drawn = 0;
      pen.clearRect = (...box) => {
        drawn++;
        CanvasRenderingContext2D.prototype.clearRect.apply(pen, box);
      };
      element.play(move);
      for (let quiet = 0; quiet < 10; ) {
        const seen = drawn;
        await new Promise(requestAnimationFrame);
        quiet = drawn === seen ? quiet + 1 : 0;
      }
      return drawn;
    }, move);
  }

  test('stops when nothing moves, and does not glide with reduced motion', async ({ page, embed }) => {
    const game = await embed('<quoridor-game seats="human,human" clock="1+0" style="width: 400px"></quoridor-game>');
    expect(await framesDrawnFor(game, 'e2')).toBeGreaterThan(0);
    await expect(game.locator('.plate.active .clock')).toHaveText(/0:5\d/);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    expect(await framesDrawnFor(game, 'e3h')).toBe(1);
  });

  test('leaves no trace of a drag or a flight', async ({ page, embed }) => {
    const game = await embed(
      '<quoridor-game seats="human,human" start-record="d2h e2v" style="width: 600px"></quoridor-game>',
    );
    await nextFrames(page);
    const pixels = await game.locator('canvas').evaluateHandle((canvas) => {
      const read = () => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
      const first = read();
      return { changed: () => read().filter((value, index) => Math.abs(value - first[index]) > 48).length };
    });
    const changed = () => pixels.evaluate(({ changed }) => changed());
    for (const from of [await pointNear(game, 'e1'), await rackPoint(game)]) {
      await carry(page, from, await pointNear(game, 'd2', 0.4));
      await expect.poll(changed).toBeGreaterThan(500);
      await page.keyboard.press('Escape');
      await page.mouse.up();
      await expect.poll(changed).toBeLessThan(20);
    }
  });

  test.describe('on a dense screen', () => {
    test.use({ deviceScaleFactor: 2, viewport: { width: 390, height: 844 } });

    test('has a pixel for each of the screen’s, either way up', async ({ page, embed }) => {
      const game = await embed('<quoridor-game></quoridor-game>');
      const density = () => game.locator('canvas').evaluate((canvas) => canvas.width / canvas.clientWidth);
      await expect.poll(density).toBe(2);
      await page.setViewportSize({ width: 844, height: 390 });
      await expect.poll(density).toBe(2);
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(390);
    });
  });
});

test.describe('for the app and the coach', () => {
  test.use({ sources: true });

  test('overlays, previews, raw picks, an image and a still diagram', async ({ page, embed }) => {
    const game = await embed(TWO_HUMANS);
    const board = await game.evaluateHandle(async (plain) => {
      const { Embed } = await import('./element/embed.js');
      const element = new plain.constructor((parts) => (window.host = new Embed(parts)));
      element.seats = plain.seats;
      plain.replaceWith(element);
      await element.ready;
      const { board } = window.host;
      board.heard = [];
      board.addEventListener('preview', ({ detail }) => board.heard.push(detail.move));
      board.overlay = {
        squares: [{ at: 'b7', colour: 'red' }],
        routes: [{ player: 1, squares: ['e1', 'e2', 'e3'] }],
        arrows: [{ from: 'e9', to: 'e8' }],
        fences: [{ move: 'g4h' }],
        labels: [{ at: 'g4h', text: '+2' }],
      };
      return board;
    });
    expect(isReddish(await colourAt(game, await pointNear(game, 'b7')))).toBe(true);

    const groove = await pointNear(game, 'c3h', 0.3);
    await page.mouse.move(groove.x, groove.y);
    await board.evaluate((board) => (board.picker = (pick) => board.heard.push(`picked ${pick}`)));
    await clickNear(game, 'a9');
    await clickNear(game, 'c3v', 0, 0.3);
    expect(await board.evaluate(({ heard }) => heard)).toEqual(['c3h', null, 'picked a9', 'picked c3v']);
    expect(await historyOf(game)).toEqual([]);

    await game.evaluate((element) => {
      const { board, controller } = window.host;
      const diagram = new board.constructor({ still: true });
      diagram.show({ view: controller.view, targets: true });
      element.replaceWith(diagram.element);
    });
    await expect(page.getByRole('img', { name: /Player 1: pawn on e1/ })).toBeVisible();
  });
});

test('what is repainted in parts is what would be painted whole', async ({ page, embed }) => {
  const game = await embed(TWO_HUMANS);
  const differingPixels = (canvas) => {
    const pixels = () => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
    const inParts = pixels();
    canvas.dispatchEvent(new Event('contextrestored'));
    return new Promise(requestAnimationFrame).then(
      () => pixels().filter((value, index) => Math.abs(value - inParts[index]) > 24).length,
    );
  };
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const moves of ['e2 e8 e3 e7 e4', 'e6 e5', 'e4 c3h', 'f5v', 'undo undo undo']) {
    for (const move of moves.split(' ')) {
      await game.evaluate((element, move) => (move === 'undo' ? element.undo() : element.play(move)), move);
      await nextFrames(page);
    }
    expect(await game.locator('canvas').evaluate(differingPixels), moves).toBeLessThan(40);
  }
});
