// Random use of every screen in two tabs, with live games and a tournament, by
// someone who misses, presses twice, goes Back and reloads.
// A seeded slice, or SOAK_ACTIONS of them from SOAK_SEED.

import { seeded } from '../support/random.js';
import { openApp, paste, storedEntries } from './support/app.js';
import { expect } from './support/fixtures.js';
import { inHaste } from './support/hands.js';
import { joinAs, test } from './support/live.js';

const ACTIONS = Number(process.env.SOAK_ACTIONS ?? 100);
const BETWEEN_CHECKS = 10;
const ADDRESSES = [
  'play',
  'library',
  'analysis',
  'editor',
  'lesson',
  'puzzles',
  'drills',
  'coach',
  'help',
  'friend',
  'online',
  'device',
  'tournament',
  'today',
  'themes',
  'me',
  'learn',
];
const GAMES = [
  '[Player1 "Ann"] [Player2 "Bo"] [Position "/ / e7 a4 / 0 0 / 1"] e6 {kept 1} b4 d6 b3 d7 b2 d8 b1',
  '[Player1 "Cy"] [Player2 "Ann"] e2 e8 {kept 2} e3 (d3h {kept 3}) e7 *',
].join('\n\n');
/** These are meant to lose something, or leave the page for the system's own windows. */
const LEFT_ALONE = /delete|import|export|file|download|save|send|full screen|examples|erase|print|projector/i;

test.use({ reducedMotion: 'reduce', viewport: { width: 390, height: 700 } });

/** A point that is up to a finger's width from the middle of a control or of a move. It runs in the page. */
function scatteredPoint([kind, which, across, down, pattern]) {
  const scope = document.querySelector('dialog[open]') ?? document;
  const game = scope.querySelector('quoridor-game:not([hidden])');
  const moves = kind < 0.3 ? game?.legalMoves?.filter((move) => kind < 0.1 || !move[2]) : null;
  const boxes = [...scope.querySelectorAll('button, summary, input:not([type=text])')]
    .map((control) => control.getBoundingClientRect())
    .filter(({ width, top, bottom }) => width > 0 && top >= 0 && bottom <= innerHeight);
  const box = boxes[Math.floor(which * boxes.length)];
  const aim = moves?.length
    ? game.pointOf(moves[Math.floor(which * moves.length)])
    : box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const point = aim && { x: aim.x + 24 * (across - 0.5), y: aim.y + 24 * (down - 0.5) };
  const hit = point && document.elementFromPoint(point.x, point.y)?.closest('button');
  return hit && new RegExp(pattern, 'i').test(`${hit.textContent} ${hit.title}`) ? null : point;
}

/** Runs in the page. Back skips the entry that a closed dialog has left. */
function backWithinTheSite() {
  const isSpent = history.state?.under !== undefined && !document.querySelector('dialog[open]');
  if (history.state?.index > Number(isSpent)) history.back();
}

/** The page's player in a tournament and in live games, and what the others do there. */
async function goOnline(page, server, random) {
  const { code, token: host } = await server.call('tournaments', { setup: { size: 3 } });
  await server.call(`tournaments/${code}/players`, { name: 'Bo' });
  await openApp(page, `${server.url}#tournament=${code}`);
  const [request] = await Promise.all([page.waitForRequest(`**/${code}/players`), joinAs(page, 'Ann')]);
  const { token } = request.postDataJSON();
  const codes = [];
  const open = (tab, address) => tab.evaluate((address) => (location.hash = address), address);
  async function newGame(tab) {
    const setup = {
      size: 3,
      seats: random.pick([
        ['human', 'ai:1'],
        ['ai:2', 'human'],
      ]),
    };
    codes.push((await server.call('games', setup)).code);
    await server.call(`games/${codes.at(-1)}/players`, { token });
    await open(tab, `live=${codes.at(-1)}`);
  }
  async function nextRound() {
    const act = (action) => server.call(`tournaments/${code}/actions`, action, host);
    const { games } = await server.call(`tournaments/${code}`);
    await act({ action: 'end-round', winners: Object.fromEntries(games.map((game) => [game.code, null])) });
    codes.push((await act({ action: 'start-round' })).games[0].code);
  }
  const revisit = (tab) =>
    open(tab, random.pick([`tournament=${code}`, `wall=${code}`, ...codes.map((one) => `live=${one}`)]));
  const results = () => Promise.all(codes.map(async (one) => [one, (await server.call(`games/${one}`)).result]));
  return { actions: [newGame, (tab) => (random.below(3) ? revisit(tab) : nextRound())], results };
}

function actionsWith(random) {
  const pointIn = (page) =>
    page.evaluate(scatteredPoint, [...Array.from({ length: 4 }, random.fraction), LEFT_ALONE.source]).catch(() => null);
  const press = (times) => async (page) => {
    const point = await pointIn(page);
    if (!point) return;
    await page.mouse.click(point.x, point.y);
    // Whatever the first press has put under the pointer gets the second, and must not act on it.
    if (times > 1) await inHaste(page, () => page.mouse.click(point.x, point.y));
  };
  const weighted = [
    [14, press(1)],
    [6, press(2)],
    [3, (page) => page.evaluate((address) => (location.hash = address), random.pick(ADDRESSES))],
    [3, (page) => page.evaluate(backWithinTheSite)],
    [1, (page) => openApp(page, null)],
    [1, (page) => page.keyboard.press(random.pick(['Escape', 'Control+z', 'Home', 'PageUp']))],
    [1, (page) => paste(page, random.pick([GAMES, ...GAMES.split('\n\n')]))],
  ];
  return weighted.flatMap(([weight, action]) => Array(weight).fill(action));
}

test(`${ACTIONS} clumsy actions on every screen, in two tabs, lose no game, note or result`, async ({
  page,
  context,
  server,
}) => {
  test.setTimeout(90_000 + ACTIONS * 600);
  const random = seeded(Number(process.env.SOAK_SEED ?? 1));
  await page.addInitScript(() => {
    localStorage['quoridor:analysis'] ??= '{"version": 1, "engine": false}';
    localStorage['quoridor:coach'] ??= '{"version": 1, "names": ["Ann"]}';
  });
  const online = await goOnline(page, server, random);
  await openApp(page, server.url);
  await paste(page, GAMES);
  await expect.poll(() => storedEntries(page)).toHaveLength(2);
  const tabs = [page, await context.newPage()];
  await openApp(tabs[1], server.url);

  const actions = [...actionsWith(random), ...online.actions];
  const seen = new Set();
  const known = new Set();
  const results = new Map();
  let tab = page;
  for (let count = 1; count <= ACTIONS; count++) {
    if (random.below(12) === 0) await (tab = random.pick(tabs)).bringToFront();
    await random.pick(actions)(tab);
    seen.add(/^#?(\w*)/.exec(new URL(tab.url()).hash)[1]);
    if (count % BETWEEN_CHECKS > 0) continue;
    const entries = await storedEntries(tab, { blank: true });
    expect(entries.map(({ id }) => id)).toEqual(expect.arrayContaining([...known]));
    for (const { id } of entries) known.add(id);
    const played = entries.filter(({ seating }) => seating).map(({ id, summary }) => [id, summary.result]);
    for (const [id, result] of [...played, ...(await online.results())]) {
      if (results.has(id)) expect(result, id).toEqual(results.get(id));
      else if (result) results.set(id, result);
    }
    const records = entries.map(({ record }) => record.replace(/\s+/g, ' ')).join();
    for (const note of ['kept 1', 'kept 2', 'kept 3']) expect(records).toContain(note);
  }
  console.log(`${known.size} entries, ${results.size} results; screens: ${[...seen]}`);
  expect(seen.size).toBeGreaterThan(3);
  expect(results.size).toBeGreaterThan(0);
});
