// The server's archive, used as a teacher would: unpacked in an empty folder, with nothing else at hand.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { openApp, press } from '../browser/support/app.js';
import { expect } from '../browser/support/fixtures.js';
import { ownOrigins } from '../browser/support/server.js';
import { packageEnding, test } from './support.js';

test.skip(process.platform === 'win32', 'Its archive is a zip');

test('the server runs from an empty folder, with the site inside it', async ({ page, outside }) => {
  await outside.run('tar', ['-x', '-f', await packageEnding('.tar.gz')]);
  const folder = join(outside.path, (await readdir(outside.path))[0]);
  const flags = ['--listen', '127.0.0.1:0', '--until-input-ends'];
  const server = spawn('./quoridor-server', flags, { cwd: folder, env: {}, stdio: ['pipe', 'pipe', 'inherit'] });
  let said = '';
  server.stdout.on('data', (text) => (said += text));
  await expect.poll(() => said).toMatch(/Made a new database: .*quoridor\.db/);
  const url = new URL(/http\S+/.exec(said)[0]);
  ownOrigins.add(url.origin);

  await openApp(page, `${url}#tournament`);
  await press(page, 'Create the tournament');
  await expect(page.getByAltText('The link as a QR code')).not.toHaveJSProperty('naturalWidth', 0);

  const get = (path, headers) => fetch(new URL(path, url), { headers });
  const [packed, plain] = [await get('network.bin'), await get('network.bin', { 'accept-encoding': 'identity' })];
  expect(packed.headers.get('content-encoding')).toBe('gzip');
  expect(Buffer.from(await packed.arrayBuffer()).equals(Buffer.from(await plain.arrayBuffer()))).toBe(true);
  expect((await get('network.bin', { 'if-none-match': packed.headers.get('etag') })).status).toBe(304);
  const [chunk] = /chunk-\w+\.js/.exec(await (await get('')).text());
  expect((await get(chunk)).headers.get('cache-control')).toContain('immutable');
  expect((await get('app.js')).headers.get('cache-control')).toBe('no-cache');
  expect((await get('quoridor.db')).status).toBe(404);

  server.stdin.end();
  expect(await once(server, 'exit')).toEqual([0, null]);
});
