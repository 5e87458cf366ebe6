// A static host for the tests, whose answers a test can replace one by one.

import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../../', import.meta.url));
export const DIST = join(ROOT, 'dist');

/** The built site. */
export const BUILT = [DIST];
/** The sources as they are now, with the wasm of the last build. */
export const SOURCES = [join(ROOT, 'www'), ROOT, DIST];

const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
};

/** The origins of every host that this process has started. */
export const ownOrigins = new Set();

/**
 * @typedef {{ body?: string | Uint8Array, status?: number, headers?: Record<string, string> }} Answer
 * @typedef {Answer | ((file: Buffer | undefined) => Answer | Promise<Answer>)} Override
 */

/**
 * Serves files on the loopback address. The first folder that has a file wins.
 * @param {{ folders?: string[], base?: string, port?: number, headers?: Record<string, string> }} options
 */
export async function startHost({ folders = BUILT, base = '/', port = 0, headers = {} } = {}) {
  /** @type {Map<string, Override>} */
  const overrides = new Map();
  /** @type {string[]} */
  const requests = [];

  async function answerFor(path) {
    const file = await readFirst(folders, path);
    const override = overrides.get(path);
    const answer = { body: file, ...(typeof override === 'function' ? await override(file) : override) };
    return { status: answer.body === undefined ? 404 : 200, ...answer };
  }

  const server = createServer(async (request, response) => {
    const pathname = posix.normalize(new URL(request.url, 'http://localhost').pathname);
    if (!pathname.startsWith(base)) return response.writeHead(404).end();
    const path = pathname.replace(/\/$/, '/index.html').slice(base.length);
    requests.push(path);
    const answer = await answerFor(path);
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(answer.status, {
      'content-type': type,
      'cache-control': 'no-cache',
      ...headers,
      ...answer.headers,
    });
    response.end(answer.body);
  });
  await new Promise((resolve, reject) => server.on('error', reject).listen(port, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  ownOrigins.add(origin);

  return {
    /** The address of the site's root, ending in a slash. */
    url: origin + base,
    /** The paths asked for so far, relative to `url`. */
    requests,
    /** Replaces the answer for a path; a function gets the real file. Without an override, restores it. */
    answer(/** @type {string} */ path, /** @type {Override=} */ override) {
      overrides.set(path, override);
    },
    async close() {
      if (!server.listening) return;
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}

async function readFirst(folders, path) {
  for (const folder of folders) {
    const file = await readFile(join(folder, path)).catch(() => undefined);
    if (file) return file;
  }
}
