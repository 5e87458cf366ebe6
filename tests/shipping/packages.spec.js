// What `cargo xtask package` wrote, used as someone without the checkout would.

import { readFile, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expectComputerReply, seatNetworkLevel, watchErrors } from '../browser/support/computer.js';
import { expect, hostPage, readyGame } from '../browser/support/fixtures.js';
import { ROOT } from '../browser/support/server.js';
import { test } from './support.js';

async function packageEnding(ending) {
  const folder = join(ROOT, 'target/package');
  return join(
    folder,
    (await readdir(folder)).find((name) => name.endsWith(ending)),
  );
}

test('the tarball type-checks, builds and plays in a fresh Vite project', async ({ page, serve, outside }) => {
  await outside.write({
    'package.json': '{ "private": true, "type": "module" }',
    'index.html': hostPage('<quoridor-game seats="human,ai:1"></quoridor-game>', { lang: 'fr', script: '/main.ts' }),
    'main.ts': `
      import 'quoridor-game';
      const game = document.querySelector('quoridor-game')!;
      game.addEventListener('quoridor-move', ({ detail }) => (document.title = \`Player \${detail.player.toFixed()}\`));
      // @ts-expect-error The position is read only.
      export const cheat = () => (game.position = '');`,
  });
  await outside.run('npm', ['install', '--prefer-offline', '--no-audit', 'vite@8', await packageEnding('.tgz')]);
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  await outside.run('node', [tsc, 'main.ts', '--noEmit', '--strict', '--module', 'preserve', '--target', 'es2022']);
  await outside.run('node', ['node_modules/vite/bin/vite.js', 'build']);
  // A server-side renderer imports it too.
  await outside.run('node', ['--input-type=module', '--eval', "import 'quoridor-game'"]);

  const errors = await watchErrors(page);
  const host = await serve({ folders: [join(outside.path, 'dist')] });
  await page.goto(host.url);
  const game = await readyGame(page);
  await seatNetworkLevel(game, 4);
  await expectComputerReply(game);
  await expect(page).toHaveTitle('Player 2');
  expect(await errors()).toEqual([]);
});

test('the zip unpacks to a site that plays', async ({ page, serve, outside }) => {
  await outside.write(unzipSync(await readFile(await packageEnding('.zip'))));
  expect(await readdir(outside.path)).toEqual(expect.arrayContaining(['quoridor.html', 'quoridor.js', 'sw.js']));
  const host = await serve({ folders: [outside.path] });
  await page.goto(host.url);
  await expectComputerReply(await readyGame(page));
});
