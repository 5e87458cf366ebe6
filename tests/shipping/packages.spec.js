// What `cargo xtask package` wrote, used as someone without the checkout would.

import { readFile, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { expectComputerReply, seatNetworkLevel, watchErrors } from '../browser/support/computer.js';
import { expect, hostPage, readyGame } from '../browser/support/fixtures.js';
import { ownOrigins, ROOT } from '../browser/support/server.js';
import { packageEnding, test } from './support.js';

const TSC = join(ROOT, 'node_modules/typescript/bin/tsc');
const TSC_OPTIONS = ['--noEmit', '--strict', '--module', 'preserve', '--target', 'es2022'];
const VITE = 'node_modules/vite/bin/vite.js';

const install = async (outside, ...packages) =>
  outside.run('npm', ['install', '--prefer-offline', '--no-audit', ...packages, await packageEnding('.tgz')]);

/** Plays the project's board against the computer, from Vite's development server and from its build. */
async function expectPlays({ page, serve, outside }) {
  const errors = await watchErrors(page);
  const playAt = async (url) => {
    await page.goto(url);
    await page.locator('quoridor-game').waitFor();
    const game = await readyGame(page);
    await seatNetworkLevel(game, 4);
    await expectComputerReply(game);
    await expect(page).toHaveTitle('Player 2');
    expect(await errors()).toEqual([]);
  };

  const { createServer } = await import(pathToFileURL(join(outside.path, 'node_modules/vite/dist/node/index.js')));
  const vite = await createServer({ root: outside.path, logLevel: 'error', server: { host: '127.0.0.1', port: 0 } });
  try {
    const [url] = (await vite.listen()).resolvedUrls.local;
    ownOrigins.add(new URL(url).origin);
    await playAt(url);
    await page.goto('about:blank');
  } finally {
    await vite.close();
  }
  await outside.run('node', [VITE, 'build']);
  await playAt((await serve({ folders: [join(outside.path, 'dist')] })).url);
}

test('the tarball works in Vite 7, in Node and without a DOM', async ({ page, serve, outside }) => {
  const manual = await readFile(join(ROOT, 'docs/embedding.md'), 'utf8');
  await outside.write({
    'package.json': '{ "private": true, "type": "module" }',
    'index.html': hostPage('<quoridor-game seats="human,ai:1"></quoridor-game>', { lang: 'fr', script: '/main.ts' }),
    'main.ts': `
      import 'quoridor-game';
      const game = document.querySelector('quoridor-game')!;
      game.addEventListener('quoridor-move', ({ detail }) => (document.title = \`Player \${detail.player.toFixed()}\`));
      game.clock = null;
      // @ts-expect-error The position is read only.
      export const cheat = () => (game.position = '');
      // @ts-expect-error There is no such mode.
      export const mistype = () => (game.mode = 'repaly');`,
    'bot.js': /```js\n(import [^\n]*'quoridor-game\/core'.*?)```/s.exec(manual)[1],
  });
  await install(outside, 'vite@7');
  await outside.run('node', [TSC, 'main.ts', 'bot.js', '--allowJs', '--checkJs', ...TSC_OPTIONS]);
  expect(await outside.run('node', ['bot.js'])).toMatch(/\[Termination "goal"\]/);
  // A server-side renderer gets an empty module, and an edge runtime the browser's.
  const imports = "import 'quoridor-game'; import './node_modules/quoridor-game/quoridor.js'";
  await outside.run('node', ['--input-type=module', '--eval', imports]);
  // V8's tag tells its flags apart.
  const tag = "import 'quoridor-game/core'; console.log((await import('node:v8')).cachedDataVersionTag())";
  const tagWith = (...flags) => outside.run('node', [...flags, '--input-type=module', '--eval', tag]);
  if (process.version.startsWith('v20.'))
    expect(await tagWith()).toBe(await tagWith('--no-turbo-inline-js-wasm-calls'));
  // A page in Electron has both conditions.
  const resolves = ['--input-type=module', '--eval', "console.log(import.meta.resolve('quoridor-game'))"];
  expect(await outside.run('node', ['--conditions=browser', ...resolves])).toMatch(/quoridor\.js\s*$/);
  await expectPlays({ page, serve, outside });
});

test('the tarball works in Vite 8 with React and TypeScript', async ({ page, serve, outside }) => {
  await outside.write({
    'package.json': '{ "private": true, "type": "module" }',
    'index.html': hostPage('<div id="root"></div>', { script: '/main.tsx' }),
    'main.tsx': `
      import 'quoridor-game';
      import { createRoot } from 'react-dom/client';
      createRoot(document.querySelector('#root')!).render(
        <quoridor-game seats="human,ai:1" boardSize={9} clock={null} className="board" ref={(game) => void game?.ready}
          onquoridor-move={({ detail }) => (document.title = \`Player \${detail.player.toFixed()}\`)} />,
      );
      // @ts-expect-error There is no such mode.
      export const mistyped = <quoridor-game mode="repaly" />;`,
  });
  await install(outside, 'vite@8', 'react@19', 'react-dom@19', '@types/react@19', '@types/react-dom@19');
  await outside.run('node', [TSC, 'main.tsx', '--jsx', 'react-jsx', ...TSC_OPTIONS]);
  await expectPlays({ page, serve, outside });
});

test('the zip unpacks to a site that plays', async ({ page, serve, outside }) => {
  await outside.write(unzipSync(await readFile(await packageEnding('.zip'))));
  expect(await readdir(outside.path)).toEqual(expect.arrayContaining(['quoridor.html', 'quoridor.js', 'sw.js']));
  const host = await serve({ folders: [outside.path] });
  await page.goto(host.url);
  await expectComputerReply(await readyGame(page));
});
