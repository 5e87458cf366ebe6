// Measures the search's nodes a second in Chromium, for this build and any others, in one run.
// Usage: node tools/site/bench/speed.js [SITE_FOLDER…]

import { DIST, startHost } from '../../../tests/browser/support/server.js';
import { browser, close } from './rig.js';

/** Nodes a search, and how often each position is searched. */
const LENGTHS = [
  [10_000, 20],
  [500_000, 1],
];
const GAMES = {
  'network.bin': [
    '/ / e1 e9 / 10 10 / 1',
    '/ / e4 e6 / 10 10 / 1',
    'd3f3c6 / d4 / e4 e6 / 8 8 / 1',
    'h5a7 / g3f7g8 / e5 d5 / 7 8 / 1',
    'a3d6d8 / d1a2f2e3f4d5a7 / f6 e4 / 5 5 / 1',
    'e3a6c6f6h6 / d1d3g4 / e4 e6 / 6 6 / 1',
  ],
  'network-junior.bin': ['/ / d1 d7 / 8 8 / 1 / 7', 'b2d2 / / d3 d5 / 6 8 / 1 / 7'],
  'network-multiplayer.bin': ['/ / e1 a5 e9 i5 / 5 5 5 5 / 1', 'c3 / f5 / e3 c5 e7 g5 / 4 4 5 5 / 1'],
};

const folders = process.argv.length > 2 ? process.argv.slice(2) : [DIST];
const headers = { 'access-control-allow-origin': '*' };
const hosts = await Promise.all(folders.map((folder) => startHost({ folders: [folder], headers })));
hosts[0].answer('speed.html', { body: '<!doctype html>' });
const page = await browser.newPage();
await page.goto(`${hosts[0].url}speed.html`);

const sites = hosts.map(({ url }) => url);
const rows = {};
for (const [network, positions] of Object.entries(GAMES)) {
  // The first searches only get the code optimised.
  await page.evaluate(race, { sites, network, positions, nodes: 10_000, rounds: 3 });
  for (const [nodes, rounds] of LENGTHS) {
    const speeds = await page.evaluate(race, { sites, network, positions, nodes, rounds });
    const cell = (speed) => `${Math.round(speed)} (${(speed / speeds[0]).toFixed(2)})`;
    rows[`${network}, ${nodes}`] = Object.fromEntries(folders.map((folder, site) => [folder, cell(speeds[site])]));
  }
}
console.table(rows);
await Promise.all([close(), ...hosts.map((host) => host.close())]);

/** Runs in the page. The engines take turns in slices, so that a busy machine slows them alike. */
async function race({ sites, network, positions, nodes, rounds }) {
  const runners = [];
  for (const site of sites) {
    const wasm = await import(`${site}wasm/quoridor-engine.js`);
    await wasm.default({ module_or_path: `${site}wasm/quoridor-engine_bg.wasm` });
    const engine = new wasm.Engine();
    engine.setNetwork(new Uint8Array(await (await fetch(site + network)).arrayBuffer()));
    runners.push({ engine, nodes: 0, millis: 0 });
  }
  const isFinished = (runner) => {
    const start = performance.now();
    const finished = runner.engine.step(100);
    runner.millis += performance.now() - start;
    return finished;
  };
  for (const position of Array(rounds).fill(positions).flat()) {
    for (const { engine } of runners) {
      engine.newGame();
      engine.start({ position, nodes });
    }
    for (let running = runners; running.length > 0; ) running = running.filter((runner) => !isFinished(runner));
    for (const runner of runners) runner.nodes += runner.engine.report().nodes;
  }
  for (const { engine } of runners) engine.free();
  return runners.map((runner) => (1000 * runner.nodes) / runner.millis);
}
