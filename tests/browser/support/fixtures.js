// The `test` and `expect` that every browser test imports.

import { test as base, expect } from '@playwright/test';
import { paceHands } from './hands.js';
import { BUILT, SOURCES, ownOrigins, startHost } from './server.js';

export { expect };

/** An ordinary page that embeds the element, with `body` as its content. */
export function hostPage(body, { lang = 'en', script = 'quoridor.js' } = {}) {
  return `<!doctype html>
    <html lang="${lang}">
      <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>Host</title>
        ${script ? `<script type="module" src="${script}"></script>` : ''}
      </head>
      <body>${body}</body>
    </html>`;
}

/** Waits until every board in a page or frame is ready, and returns a locator for the first. */
export async function readyGame(page) {
  await page.evaluate(async () => {
    await customElements.whenDefined('quoridor-game');
    await Promise.all([...document.querySelectorAll('quoridor-game')].map((game) => game.ready));
  });
  return page.locator('quoridor-game').first();
}

export const test = base.extend({
  /** Set by `test.use({ sources: true })`, for tests that import single modules of www/ into the page. */
  sources: [process.env.SITE === 'www', { option: true }],

  /** Starts further hosts, each an origin of its own, and stops them after the test. */
  serve: async ({ sources }, use) => {
    const hosts = [];
    await use(async (options) => {
      const host = await startHost({ folders: sources ? SOURCES : BUILT, ...options });
      hosts.push(host);
      return host;
    });
    await Promise.all(hosts.map((host) => host.close()));
  },

  /** The host of the site; `page.goto('./')` opens the app on it. */
  site: async ({ serve }, use) => use(await serve()),

  baseURL: async ({ site }, use) => use(site.url),

  /** Every test fails on an uncaught error in any page, and on a request to a host that it did not start. */
  context: async ({ context }, use) => {
    const faults = [];
    await paceHands(context);
    context.on('weberror', (event) => faults.push(`Uncaught: ${event.error().stack || event.error().message}`));
    context.on('request', (request) => {
      const url = new URL(request.url());
      if (url.protocol.startsWith('http') && !ownOrigins.has(url.origin)) faults.push(`Request to ${url}`);
    });
    await use(context);
    expect(faults).toEqual([]);
  },

  /** `await embed('<quoridor-game seats="human,human"></quoridor-game>')` opens a host page and returns its first board. */
  embed: async ({ page, site }, use) => {
    await use(async (body, { lang, ready = true } = {}) => {
      site.answer('host.html', { body: hostPage(body, { lang }) });
      await page.goto('host.html');
      return ready ? readyGame(page) : page.locator('quoridor-game').first();
    });
  },
});
