import { clickNear, colourAt, historyOf, pointNear, TWO_HUMANS } from './support/board.js';
import { expect, readyGame, test } from './support/fixtures.js';

const HEAR_EVENTS = `<script>
  window.heard = [];
  for (const type of ['move', 'change', 'gameover', 'error']) {
    document.addEventListener('quoridor-' + type, ({ detail }) => heard.push({ type, ...detail }));
  }
</script>`;
const heard = (page, type) => page.evaluate((type) => window.heard.filter((event) => event.type === type), type);
const set = (game, properties) =>
  game.evaluate((element, properties) => void Object.assign(element, properties), properties);

/** What a method throws, or null. */
const thrownBy = (game, method, ...values) =>
  game.evaluate(
    (element, [method, values]) => {
      try {
        element[method](...values);
        return null;
      } catch ({ code, message }) {
        return { code, message };
      }
    },
    [method, values],
  );

test.use({ viewport: { width: 800, height: 600 } });

test('members and events tell of a game, and a refused call changes nothing', async ({ page, embed }) => {
  const game = await embed(`${HEAR_EVENTS}<quoridor-game seats="human,human" board-size="3"></quoridor-game>`);
  expect(await game.evaluate(({ legalMoves }) => legalMoves.length)).toBe(11);
  await game.evaluate((element) => element.play('b2'));
  expect(await thrownBy(game, 'play', 'b2')).toEqual({ code: 'occupied', message: 'A pawn stands on that square.' });
  expect((await thrownBy(game, 'load', '1. e2 e8 2. e9')).message).toContain(
    'Move 3 (round 2), “e9”: A pawn moves one',
  );
  await game.evaluate((element) => element.play('b1'));

  const { position, record, result } = await game.evaluate(({ position, record, result }) => ({
    position,
    record,
    result,
  }));
  expect(result).toEqual({ winner: 2, reason: 'goal' });
  expect(record).toContain('1. b2 b1');
  expect((await page.evaluate(() => window.heard)).slice(2)).toEqual([
    { type: 'move', move: 'b1', player: 2, position },
    { type: 'change', position },
    { type: 'gameover', winner: 2, reason: 'goal' },
  ]);

  await game.evaluate((element) => element.goTo(1));
  expect(await game.evaluate((element) => element.position)).toContain('b2 b3');
  await game.evaluate((element) => [element.newGame(), element.resign()]);
  await expect(game.locator('.result')).toContainText('Player 2 winsBy resignation');
});

test('the computer replies, undo returns to the human, and analyse gives lines', async ({ embed }) => {
  const game = await embed('<quoridor-game seats="human,ai:1"></quoridor-game>');
  await clickNear(game, 'e2');
  await expect.poll(() => historyOf(game)).toHaveLength(2);
  await game.evaluate((element) => element.undo());
  expect(await historyOf(game)).toEqual([]);
  await set(game, { mode: 'analysis', startPosition: '/ / e8 a2 / 0 0 / 1' });
  const lines = await game.evaluate((element) => element.analyse({ movetime: 50 }));
  expect(lines[0].moves[0]).toBe('e9');
  await set(game, { mode: 'play', seats: 'ai,human' });
  await expect.poll(() => historyOf(game)).toEqual(['e9']);
});

test('attributes take effect at once, and only a new set-up starts a new game', async ({ page, embed }) => {
  const game = await embed(HEAR_EVENTS + TWO_HUMANS);
  await game.evaluate((element) => element.play('e2'));
  await set(game, { seats: 'ai,human', theme: 'junior', orientation: '2' });
  expect(await historyOf(game)).toEqual(['e2']);
  await expect(game.locator('.plate').first()).toContainText('Computer');
  // Between the first and the second, the fences do not fit the seats.
  await set(game, { fences: '1,2,3', seats: 'human,human,human', boardSize: 5 });
  expect(await game.evaluate((element) => element.position)).toBe('/  / c1 a3 c5 / 1 2 3 / 1 / 5');
  await expect(game).toHaveAttribute('board-size', '5');
  expect(await heard(page, 'error')).toEqual([]);
});

test('a bad attribute is shown in place and fired, until it is mended', async ({ page, embed }) => {
  const game = await embed(`${HEAR_EVENTS}<quoridor-game seats="human,<b>robot</b>"></quoridor-game>`);
  await expect(game.getByRole('alert')).toContainText('human,<b>robot</b>');
  await set(game, { seats: 'human,human' });
  await expect(game.getByRole('alert')).toBeHidden();
  const bad = {
    boardSize: '4',
    fences: '11',
    clock: 'soon',
    startPosition: 'a/b',
    startRecord: 'e2 e2',
    mode: 'x',
    theme: 'x',
    orientation: '3',
  };
  for (const [property, value] of Object.entries(bad)) {
    await set(game, { [property]: value });
    await expect(game.getByRole('alert')).toHaveText(/^[^?]{20,}$/);
    await set(game, { [property]: null });
    await expect(game.getByRole('alert')).toBeHidden();
  }
  expect(await heard(page, 'error')).toHaveLength(1 + Object.keys(bad).length);
});

test('properties set before the definition count, and methods wait for ready', async ({ embed }) => {
  const game = await embed(`<quoridor-game></quoridor-game><script>
    const game = document.querySelector('quoridor-game');
    game.boardSize = '5';
    customElements.whenDefined('quoridor-game').then(() => game.undo()).catch(({ code }) => (game.title = code));
  </script>`);
  await expect(game).toHaveAttribute('title', 'not-ready');
  expect(await game.evaluate((element) => element.position)).toContain('c1 c5');
});

test('the language is inherited through shadow roots, and followed', async ({ page, embed }) => {
  await embed('<div id="host"></div>', { lang: 'fr-CA', ready: false });
  await page.evaluate(
    (html) => (document.querySelector('#host').attachShadow({ mode: 'open' }).innerHTML = html),
    TWO_HUMANS,
  );
  const game = page.locator('quoridor-game');
  await game.evaluate((element) => element.ready);
  expect((await thrownBy(game, 'play', 'e9')).message).toBe('Un pion occupe cette case.');
  await page.evaluate(() => (document.querySelector('#host').lang = 'ko'));
  await expect(game.locator('.plate.active')).toContainText('플레이어 1');
});

test('only persist stores a game, which then wins over the attributes', async ({ page, embed }) => {
  let game = await embed(TWO_HUMANS);
  await game.evaluate((element) => element.play('e2'));
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
  await set(game, { persist: 'blog' });
  await game.evaluate((element) => element.play('e8'));
  game = await embed('<quoridor-game persist="blog" board-size="5"></quoridor-game>');
  expect(await historyOf(game)).toEqual(['e2', 'e8']);
});

test('removal frees the worker, and the game goes on when it is put back', async ({ page, embed }) => {
  const game = await embed('<quoridor-game seats="human,ai:1"></quoridor-game>');
  await clickNear(game, 'e2');
  await expect.poll(() => historyOf(game)).toHaveLength(2);
  expect(page.workers()).toHaveLength(1);
  const element = await game.elementHandle();
  await element.evaluate((element) => element.remove());
  await expect.poll(() => page.workers()).toHaveLength(0);
  await element.evaluate((element) => document.body.append(element));
  await clickNear(game, 'a1h', 0.3);
  await expect.poll(() => historyOf(game)).toHaveLength(4);
});

test('it fits 280 px, appears when unhidden, and is restyled only by its custom properties', async ({
  page,
  embed,
}) => {
  const game = await embed(`<style>* { font: italic 40px serif; letter-spacing: 9px; text-transform: uppercase }</style>
    <div hidden dir="rtl" style="width: 280px"><quoridor-game mode="replay" start-record="e2"></quoridor-game></div>`);
  expect(await game.evaluate((element) => element.pointOf('e2'))).toBeNull();
  await page.evaluate(() => (document.querySelector('div').hidden = false));
  const tile = await pointNear(game, 'c5');
  expect(await game.evaluate((element) => [element.offsetWidth, element.scrollWidth])).toEqual([280, 280]);
  const name = game.locator('.name').first();
  await expect(name).toHaveCSS('text-transform', 'none');
  await expect(name).toHaveCSS('letter-spacing', 'normal');

  const isBlue = async () => colourAt(game, tile).then(([red, , blue]) => blue > 2 * red);
  expect(await isBlue()).toBe(false);
  await page.evaluate(() => document.body.style.setProperty('--quoridor-tile', 'oklch(45% 0.2 260)'));
  await expect.poll(isBlue).toBe(true);
});

test('twenty replays fetch the wasm once and start no worker', async ({ page, site, embed }) => {
  await embed('<quoridor-game mode="replay" start-record="e2 e8 e3h" style="width: 400px"></quoridor-game>'.repeat(20));
  await readyGame(page);
  expect(site.requests.filter((path) => String(path).endsWith('.wasm'))).toHaveLength(1);
  expect(page.workers()).toEqual([]);
});

test('a browser that cannot draw the board gets a plain message', async ({ page, embed }) => {
  await page.addInitScript(() => delete CanvasRenderingContext2D.prototype.createConicGradient);
  const game = await embed('<quoridor-game></quoridor-game>', { ready: false });
  await expect(game.getByRole('alert')).toContainText('too old');
  expect(await game.evaluate((element) => element.ready.catch(({ code }) => code))).toBe('unsupported-browser');
});
