// The real server for live games, and people who each have a browser profile of their own.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { openApp, press } from './app.js';
import { clickNear } from './board.js';
import { test as base, expect } from './fixtures.js';
import { paceHands } from './hands.js';
import { DIST, ownOrigins, ROOT } from './server.js';

const PROGRAM = process.env.QUORIDOR_SERVER_PROGRAM ?? join(ROOT, 'target/server/quoridor-server');

export async function startServer(data, absence = 60) {
  let child;
  async function start(port, site = DIST) {
    const flags = ['--listen', `127.0.0.1:${port}`, '--data', data, '--site', site, '--lobby'];
    child = spawn(PROGRAM, [...flags, '--absence', String(absence), '--until-input-ends'], {
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    await once(child, 'spawn').catch(() => {
      throw new Error(`Cannot run ${PROGRAM}. Build it: cargo build --package quoridor-server --profile server`);
    });
    const [line] = await once(createInterface(child.stdout), 'line');
    return new URL(/http\S+/.exec(line)[0]);
  }
  const url = await start(0);
  ownOrigins.add(url.origin);

  const kill = () => child.kill('SIGKILL') && once(child, 'exit');

  async function call(route, body, token = '') {
    const headers = { authorization: `Bearer ${token}`, connection: 'close' };
    const response = await fetch(`${url}api/${route}`, {
      headers,
      method: body ? 'POST' : 'GET',
      body: JSON.stringify(body),
    });
    const reply = await response.json();
    expect(response.ok, reply.message).toBe(true);
    return reply;
  }

  function seat(code, token) {
    const game = () => call(`games/${code}`);
    return {
      game,
      play: async (move) => call(`games/${code}/moves`, { ply: (await game()).history.length, move }, token),
      act: (action) => call(`games/${code}/actions`, { action }, token),
    };
  }

  return {
    url: url.href,
    call,
    kill,
    restart: () => start(url.port),
    /** Starts again with another build of the site. */
    publish: (site) => kill().then(() => start(url.port, site)),
    ownersSecret: () => String(execFileSync(PROGRAM, ['--data', data, '--owner'], { stdio: 'pipe' })).trim(),
    seat,
    /** Takes a seat by plain HTTP. */
    bot: async (code, name) => seat(code, (await call(`games/${code}/players`, { name })).token),
  };
}

/** What a page does not have when it is served by plain HTTP to another device. */
function withoutSecureContext() {
  for (const name of ['clipboard', 'share', 'canShare', 'storage', 'serviceWorker', 'locks']) {
    delete Navigator.prototype[name];
  }
  for (const name of ['subtle', 'randomUUID']) delete Crypto.prototype[name];
}

export const test = base.extend({
  absence: [60, { option: true }],
  server: async ({ absence }, use) => {
    const folder = await mkdtemp(join(tmpdir(), 'quoridor-live-'));
    const server = await startServer(join(folder, 'games.db'), absence);
    await use(server);
    await server.kill();
    await rm(folder, { recursive: true });
  },

  /** `await person(address)` opens the app in a new profile, and returns its page. */
  person: async ({ browser }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (address, prepare) => {
      const context = await browser.newContext({ reducedMotion: 'reduce', viewport: { width: 720, height: 520 } });
      contexts.push(context);
      context.on('weberror', (event) => faults.push(event.error().stack));
      await context.addInitScript(withoutSecureContext);
      await paceHands(context);
      const page = await context.newPage();
      await prepare?.(page);
      await openApp(page, address);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

export const boardOf = (page) => page.locator('quoridor-game').first();

export async function move(page, square) {
  await expect(page.locator('.status strong')).toHaveText('Your move');
  await clickNear(boardOf(page), square);
}

export async function joinAs(page, name) {
  await page.getByLabel('Your name').fill(name);
  await press(page, 'Join');
}
