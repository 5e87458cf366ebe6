// Drives the system's Firefox and WebKit by plain WebDriver: Playwright only drives its own builds of those.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import { findProgram } from './programs.js';

const firefox = findProgram('firefox-esr', 'firefox');

/** For each browser: the programs that it needs, and how to ask its driver for it. */
export const BROWSERS = {
  Firefox: {
    installed: Boolean(firefox && findProgram('geckodriver')),
    driver: 'geckodriver',
    capabilities: {
      'moz:firefoxOptions': { binary: firefox, args: ['-headless'], prefs: { 'network.dns.disabled': true } },
    },
  },
  WebKit: {
    installed: Boolean(findProgram('WebKitWebDriver') && findProgram('Xvfb')),
    driver: 'WebKitWebDriver',
    needsDisplay: true,
    capabilities: {},
  },
};

/** Runs `use` with a browser that can `open`, `evaluate` and `trace` a pointer's path, then closes it. */
export async function withWebDriver({ driver, capabilities, needsDisplay }, use) {
  const children = [];
  const start = (program, args, options) => children[children.push(spawn(program, args, options)) - 1];
  try {
    const env = { ...process.env };
    if (needsDisplay) {
      const args = ['-displayfd', '1', '-screen', '0', '1280x900x24', '-nolisten', 'tcp'];
      const [number] = await once(start('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] }).stdout, 'data');
      env.DISPLAY = `:${String(number).trim()}`;
      // That display has no graphics card, and imitating one is slow.
      env.WEBKIT_DISABLE_COMPOSITING_MODE = '1';
    }
    const port = await freePort();
    start(driver, [`--port=${port}`], { env, stdio: 'ignore' });
    const call = (method, path, body) => command(method, `http://127.0.0.1:${port}${path}`, body);
    await expect(() => call('GET', '/status')).toPass({ intervals: [50], timeout: 20_000 });

    const { sessionId } = await call('POST', '/session', { capabilities: { alwaysMatch: capabilities } });
    try {
      await use(browserOf((path, body) => call('POST', `/session/${sessionId}/${path}`, body)));
    } finally {
      await call('DELETE', `/session/${sessionId}`);
    }
  } finally {
    for (const child of children.reverse()) child.kill();
  }
}

function browserOf(post) {
  const moveTo = ({ x, y }) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 50 });
  return {
    open: (url) => post('url', { url }),
    evaluate: (code, argument = null) =>
      post('execute/sync', { script: `return (${code})(arguments[0])`, args: [argument] }),
    trace(first, ...rest) {
      const actions = [
        moveTo(first),
        { type: 'pointerDown', button: 0 },
        ...rest.map(moveTo),
        { type: 'pointerUp', button: 0 },
      ];
      return post('actions', {
        actions: [{ type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions }],
      });
    },
  };
}

async function command(method, url, body) {
  const response = await fetch(url, {
    method,
    body: body && JSON.stringify(body),
    headers: { 'content-type': 'application/json' },
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebDriver: ${value.error}: ${value.message}`);
  return value;
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
