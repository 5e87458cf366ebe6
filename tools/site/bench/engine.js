// Measures the engine in its worker: how soon it stops, and how much memory it takes.

import { hostPage, readyGame } from '../../../tests/browser/support/fixtures.js';
import { browser, close, host } from './rig.js';

const CANCELS = 15;
const ANALYSIS_MS = 10_000;
const POSITIONS = {
  network: 'e3a6c6 / d3 / e4 e6 / 8 8 / 1',
  'exact solver': 'c3e3 / d5 / e4 e7 / 1 1 / 1',
  'network for four': 'c3 / f5 / e3 c5 e7 g5 / 4 4 5 5 / 1',
  'alpha-beta': '/ / c2 b3 c4 d3 / 4 4 4 4 / 1 / 5',
};

/** Runs in the worker, before its own script. */
function spy() {
  const { Instance } = WebAssembly;
  WebAssembly.Instance = class extends Instance {
    constructor(...source) {
      super(...source);
      self.memory = this.exports.memory;
    }
  };
  self.cancels = [];
  self.addEventListener('message', ({ data }) => data.type === 'cancel' && self.cancels.push(Date.now()));
}

host.answer('engine-worker.js', (file) => ({ body: `(${spy})();${file}` }));
host.answer('engine.html', { body: hostPage('<quoridor-game seats="human,human"></quoridor-game>') });
const page = await browser.newPage();
await page.goto(`${host.url}engine.html`);
const game = await readyGame(page);
await game.evaluate((element) => element.analyse({ movetime: 1 }));
const [worker] = page.workers();

const rows = {};
for (const [method, position] of Object.entries(POSITIONS)) {
  await game.evaluate((element, position) => element.load(position), position);
  const sent = await game.evaluate(cancelOften, CANCELS);
  await game.evaluate((element, movetime) => element.analyse({ movetime, lines: 3 }), ANALYSIS_MS);
  const [heard, bytes] = await worker.evaluate(() => [self.cancels.splice(0), self.memory.buffer.byteLength]);
  rows[method] = {
    cancels: sent.length,
    'slowest stop, ms': Math.max(...sent.map((start) => heard.find((time) => time >= start) - start)),
    'memory so far, MB': Math.round(bytes / 2 ** 20),
  };
}
console.table(rows);
await close();

/** Runs in the page. Returns when each search that was still running was cancelled. */
async function cancelOften(element, count) {
  const sent = [];
  for (let turn = 0; turn < count; turn++) {
    const stop = new AbortController();
    const timer = setTimeout(() => sent.push(Date.now()) && stop.abort(), 10 + 7 * turn);
    await element.analyse({ movetime: 60_000, lines: 3, signal: stop.signal }).catch(() => {});
    clearTimeout(timer);
  }
  return sent;
}
