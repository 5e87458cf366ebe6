// The element on the kinds of host that people have. Each must get as far as a reply from the computer.

import { build } from 'esbuild';
import { historyOf } from './support/board.js';
import { expectComputerReply, seatNetworkLevel, watchErrors } from './support/computer.js';
import { expect, hostPage, readyGame, test } from './support/fixtures.js';
import { ROOT } from './support/server.js';

test.use({ sources: false, serviceWorkers: 'allow' });

const BOARD = '<quoridor-game seats="human,ai:1"></quoridor-game>';
const CORS = { 'access-control-allow-origin': '*' };
const STRICT_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:";
const WASM = 'wasm/quoridor-web_bg.wasm';

test('from another origin and a sub-path, with its network and a language', async ({ page, serve }) => {
  const errors = await watchErrors(page);
  const cdn = await serve({ base: '/games/quoridor/', headers: CORS });
  const blog = await serve({ folders: [] });
  blog.answer('index.html', { body: hostPage(BOARD, { lang: 'fr', script: `${cdn.url}quoridor.js` }) });
  await page.goto(blog.url);
  const game = await readyGame(page);
  await seatNetworkLevel(game, 4);
  await expectComputerReply(game);

  expect(await errors()).toEqual([]);
  expect(cdn.requests).toEqual(expect.arrayContaining(['network.bin', expect.stringMatching(/^board-/)]));
  expect(blog.requests.filter((path) => path !== 'favicon.ico')).toEqual(['index.html']);
});

test('an embed fetches the engine only when needed, and installs nothing', async ({ page, site, embed }) => {
  const game = await embed(BOARD);
  expect(
    site.requests.filter((path) => /^(app|network|engine-worker|wasm.quoridor-engine|board-)/.test(path)),
  ).toEqual([]);
  await expectComputerReply(game);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});

test('in a sandboxed frame, where storage throws', async ({ page, serve }) => {
  const site = await serve({ headers: CORS });
  site.answer('frame.html', { body: hostPage('<quoridor-game seats="human,ai:1" persist="game"></quoridor-game>') });
  const frame = '<iframe name="board" sandbox="allow-scripts" src="frame.html" width="480" height="640"></iframe>';
  site.answer('host.html', { body: hostPage(frame, { script: null }) });
  await page.goto(`${site.url}host.html`);
  await expectComputerReply(await readyGame(page.frame('board')));
});

test('the single file in a sandboxed frame, from a host that sends no CORS header', async ({ page, site, serve }) => {
  const blog = await serve({ folders: [] });
  const frame = `<iframe name="app" sandbox="allow-scripts" src="${site.url}quoridor.html" width="480" height="720"></iframe>`;
  blog.answer('index.html', { body: hostPage(frame, { script: null }) });
  await page.goto(blog.url);
  await expectComputerReply(await readyGame(page.frame('app')));
  expect(site.requests).toEqual(['quoridor.html']);
});

for (const [name, path] of [
  ['the element', 'host.html'],
  ['the app', 'index.html'],
]) {
  test(`${name} under the strict content security policy`, async ({ page, serve }) => {
    const site = await serve({ headers: { 'content-security-policy': STRICT_POLICY } });
    site.answer('host.html', { body: hostPage(BOARD) });
    await page.addInitScript(() => {
      window.violations = [];
      document.addEventListener('securitypolicyviolation', (event) => window.violations.push(event.violatedDirective));
    });
    await page.goto(site.url + path);
    await expectComputerReply(await readyGame(page));
    expect(await page.evaluate(() => window.violations)).toEqual([]);
  });
}

test('rendered by React, which sets properties, listens, and mounts twice', async ({ page, site, embed }) => {
  const contents = `
    import { StrictMode, useState } from 'react';
    import { createRoot } from 'react-dom/client';

    function Post() {
      const [size, setSize] = useState('9');
      const [moves, setMoves] = useState([]);
      const [shown, setShown] = useState(true);
      const onMove = ({ detail }) => setMoves((moves) => [...moves, detail.move]);
      return <>
        <button onClick={() => setSize('5')}>Shrink</button>
        <button onClick={() => setShown(false)}>Remove</button>
        <p id="moves">{moves.join(' ')}</p>
        {shown && <quoridor-game seats="human,ai:1" boardSize={size} onquoridor-move={onMove} />}
      </>;
    }
    await customElements.whenDefined('quoridor-game');
    createRoot(document.querySelector('#root')).render(<StrictMode><Post /></StrictMode>);`;
  const stdin = { contents, loader: 'jsx', resolveDir: ROOT };
  const { outputFiles } = await build({ stdin, bundle: true, format: 'esm', jsx: 'automatic', write: false });
  site.answer('post.js', { body: outputFiles[0].text });

  const game = await embed('<div id="root"></div><script type="module" src="post.js"></script>', { ready: false });
  await game.evaluate((element) => element.ready.then(() => {}));
  await expectComputerReply(game);
  await expect(page.locator('#moves')).toHaveText((await historyOf(game)).join(' '));

  await page.getByRole('button', { name: 'Shrink' }).click();
  await expect.poll(() => game.evaluate((element) => element.position)).toMatch(/c1 c5 .* 5$/);

  await page.getByRole('button', { name: 'Remove' }).click();
  await expect.poll(() => page.workers()).toHaveLength(0);
});

test('from a host that gives the wasm the wrong type', async ({ site, embed }) => {
  site.answer(WASM, { headers: { 'content-type': 'text/plain' } });
  await expectComputerReply(await embed(BOARD));
  expect(site.requests.filter((path) => path === WASM)).toHaveLength(1);
});

const LOADING_FAULTS = [
  ['the wasm is missing', 'load-failed', ({ site }) => site.answer(WASM, { status: 404 })],
  [
    'the wasm is cut short',
    'load-failed',
    ({ site }) => site.answer(WASM, (file) => ({ body: file.subarray(0, 9999) })),
  ],
  [
    'the browser has no SIMD',
    'unsupported-browser',
    ({ page }) => page.addInitScript('WebAssembly.validate = () => false'),
  ],
  [
    'the browser has no WebAssembly',
    'unsupported-browser',
    ({ page }) => page.addInitScript('delete window.WebAssembly'),
  ],
];

for (const [name, code, arrange] of LOADING_FAULTS) {
  test(`a plain message, in an embed and in the app, when ${name}`, async ({ page, site }) => {
    await arrange({ page, site });
    site.answer('host.html', { body: hostPage(BOARD) });
    for (const path of ['host.html', 'index.html']) {
      await page.goto(path);
      const error = await page.evaluate(async () => {
        await customElements.whenDefined('quoridor-game');
        return document.querySelector('quoridor-game').ready.catch(({ code, message }) => ({ code, message }));
      });
      expect(error.code).toBe(code);
      await expect(page.getByText(error.message).first()).toBeVisible();
    }
  });
}

test('every board on the page of examples comes to life', async ({ page }) => {
  const errors = await watchErrors(page);
  await page.goto('examples/');
  await readyGame(page);
  await page.getByRole('button', { name: 'Play a random move' }).click();
  await expect(page.locator('#moves')).toHaveText(/^[a-i][1-9][hv]?$/);
  await expect(page.locator('pre').nth(1)).toHaveText(
    '<quoridor-game seats="human,ai:3" persist="example"></quoridor-game>',
  );
  expect(await errors()).toEqual([]);
});
