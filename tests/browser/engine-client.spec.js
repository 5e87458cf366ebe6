// The queue of searches, with the real worker.

import { expect, test } from './support/fixtures.js';

test.use({ sources: true });

test.beforeEach(async ({ page, site }) => {
  site.answer('blank.html', { body: '<!doctype html>' });
  await page.goto('blank.html');
  await page.evaluate(async () => {
    const { EngineClient } = await import('/engine/client.js');
    window.client = new EngineClient();
    window.START = { position: '/ / e1 e9 / 10 10 / 1', moves: [] };
    window.WIN_IN_ONE = { position: '/ / e8 a2 / 0 0 / 1', moves: [], level: 3 };
  });
});

test('an endless search reports progress, and an abort lets the next one run', async ({ page }) => {
  const outcome = await page.evaluate(async () => {
    const { client, START, WIN_IN_ONE } = window;
    const stop = new AbortController();
    const onProgress = (report) => report.nodes > 0 && stop.abort('enough');
    const endless = client.search({ ...START, infinite: true }, { signal: stop.signal, onProgress });
    const queued = client.search(WIN_IN_ONE);
    return [await endless.catch((reason) => reason), (await queued).best];
  });
  expect(outcome).toEqual(['enough', 'e9']);
});

test('a request that the engine refuses is rejected, and keeps the worker', async ({ page }) => {
  let workersStarted = 0;
  page.on('worker', () => workersStarted++);
  const [code, best] = await page.evaluate(async () => {
    const { client, START, WIN_IN_ONE } = window;
    const error = await client.search({ ...START, moves: ['e5'], level: 1 }).catch((error) => error);
    return [error.code, (await client.search(WIN_IN_ONE)).best];
  });
  expect([typeof code, best, workersStarted]).toEqual(['string', 'e9', 1]);
});

test('dispose rejects what is pending and frees the worker', async ({ page }) => {
  const names = await page.evaluate(() => {
    const { client, START } = window;
    const endless = () => client.search({ ...START, infinite: true }, { onProgress: () => client.dispose() });
    return Promise.all([endless(), endless()].map((search) => search.catch((error) => error.name)));
  });
  expect(names).toEqual(['AbortError', 'AbortError']);
  await expect.poll(() => page.workers()).toHaveLength(0);
});
