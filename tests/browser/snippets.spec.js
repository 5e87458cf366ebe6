// What "Embed this game" gives, pasted into an article on another plain host.

import { encodeLink } from '../../www/game/link.js';
import collection from '../../www/progress/puzzle-collection.js';
import { expectMoves, openApp, openExport, pasteGame, play, press } from './support/app.js';
import { expectComputerReply } from './support/computer.js';
import { expect, hostPage, readyGame, test } from './support/fixtures.js';

test.use({ sources: false, serviceWorkers: 'allow', reducedMotion: 'reduce' });

const NAME = `L'été 보 &amp; </quoridor-game>`;
const RECORD = `[Player1 "${NAME}"]\n[Size "7"]\n[Edition "Junior"]\n1. d2 d6 {a "quote"} 2. c3h`;

/** Opens an article that is served as Latin-1, from a host with none of the site's files. */
async function openArticle(page, serve, body) {
  const blog = await serve({ folders: [] });
  const headers = { 'content-type': 'text/html; charset=iso-8859-1' };
  blog.answer('index.html', { body: hostPage(body, { script: null }), headers });
  await page.goto(blog.url);
}

async function boardInFrame(page, index = 0) {
  const game = page.locator('iframe').nth(index).contentFrame().locator('quoridor-game');
  await page.locator('iframe').nth(index).scrollIntoViewIfNeeded();
  await expect(game.locator('.plate').first()).toBeVisible();
  return game;
}

async function openEmbed(page) {
  await openExport(page);
  await press(page, 'Embed');
}

async function codeFor(page, ...choices) {
  for (const name of choices) await page.getByRole('radio', { name, exact: true }).check();
  return page.getByLabel('Code for your page').inputValue();
}

test.describe('from the app', () => {
  test.use({ serviceWorkers: 'block', permissions: ['clipboard-read', 'clipboard-write'] });

  test('every form shows the game with no CORS header, and the script runs where it may', async ({
    page,
    site,
    serve,
  }) => {
    await openApp(page);
    await pasteGame(page, RECORD);
    await openEmbed(page);
    await expect(page.getByRole('group', { name: 'Preview' }).locator('q')).toHaveText('a "quote"');
    await press(page, 'Copy code');
    const replay = await page.evaluate(() => navigator.clipboard.readText());
    const playable = await codeFor(page, 'Playable', 'Script');
    const scripted = await codeFor(page, 'Replay');

    await openArticle(page, serve, `<div style="color-scheme: dark; background: #123">${replay + playable}</div>`);
    const framed = await boardInFrame(page);
    const { x, y, height } = await page.locator('iframe').first().boundingBox();
    const patchAt = (top) => page.screenshot({ clip: { x: x + 400, y: top, width: 1, height: 1 } });
    expect(await patchAt(y), 'a dark page shows through').toEqual(await patchAt(y + height + 8));
    await expect(framed.locator('.name').first()).toHaveText(NAME);
    await expect(framed).toHaveAttribute('theme', 'junior');
    await expectMoves(framed, 'd2 d6 c3h');
    expect(await (await boardInFrame(page, 1)).evaluate(({ legalMoves }) => legalMoves)).toContain('d5');
    await expect(page.getByRole('link').first()).toHaveAttribute('href', /#v=1&game=/);

    site.answer('post.html', { body: hostPage(scripted, { script: null }) });
    await page.goto('post.html');
    await expect((await readyGame(page)).locator('.name').first()).toHaveText(NAME);
    await expect(page.locator('iframe')).toBeHidden();
  });

  test('the link under a playable board leads to the same opponent', async ({ page, serve }) => {
    await openApp(page);
    await openEmbed(page);
    await expect(page.getByText('This code points to your own computer.')).toBeVisible();
    await openArticle(page, serve, await codeFor(page, 'Playable'));
    await page.getByRole('link').click();
    await page.locator('.bar button').first().waitFor();
    await expect(page).not.toHaveURL(/seats/);
    await expectComputerReply(await readyGame(page));
  });

  test('a puzzle that the solver cannot judge is embedded with its answer', async ({ page, serve }) => {
    const { position, wins } = collection.find(({ chance }) => chance);
    await openApp(page, `./#puzzles=${encodeURIComponent(position)}`);
    await openEmbed(page);
    await openArticle(page, serve, await codeFor(page));
    await page.getByRole('link').click();
    const game = await readyGame(page);
    await game.evaluate((element, move) => element.play(move), wins[0]);
    await expect(game.locator('.puzzle p')).toContainText('Solved');
  });

  test('the single file is its own frame, under any name', async ({ page, site, serve }) => {
    site.answer('play', { status: 200, headers: { 'content-type': 'text/html' }, body: await singleFile(page, site) });
    await openApp(page, 'play');
    await openEmbed(page);
    const code = await codeFor(page);
    expect(code).toContain(`src="${site.url}play#embed`);
    await openArticle(page, serve, code);
    await expectComputerReply(await boardInFrame(page));
  });
});

const singleFile = async (page, site) => (await page.request.get(`${site.url}quoridor.html`)).text();

test('frames of today and of the first release play, and leave the site’s storage alone', async ({ page, site }) => {
  const released = encodeLink({ kind: 'game', text: '[Player2 "Computer (Playful)"]\n\n1. e2 e8 *' });
  const frames = ['embed.html#seats=human,ai:1&clock=5+3', `./${released}`];
  const body = frames.map((src) => `<iframe src="${src}" width="600" height="600"></iframe>`).join('');
  site.answer('post.html', { body: hostPage(body, { script: null }) });
  await page.goto('post.html');
  await expectComputerReply(await boardInFrame(page));
  await play(await boardInFrame(page, 1), 'e3');
  await expectMoves(await boardInFrame(page, 1), 'e2 e8 e3');
  await expect((await boardInFrame(page)).locator('.clock').first()).toHaveText(/^[45]:/);
  expect(page.frames().at(-1).url()).toContain(released);
  const traces = async () => [
    ...Object.keys({ ...localStorage, ...sessionStorage }),
    ...(await indexedDB.databases()),
    ...(await navigator.serviceWorker.getRegistrations()),
  ];
  expect(await page.evaluate(traces)).toEqual([]);
});

test('a sandboxed frame falls back on the single file', async ({ page, site, serve }) => {
  const src = `${site.url}embed.html#embed&mode=replay&start-record=e2+e8`;
  await openArticle(page, serve, `<iframe sandbox="allow-scripts" src="${src}" width="600" height="600"></iframe>`);
  await expectMoves(await boardInFrame(page), 'e2 e8');
});
