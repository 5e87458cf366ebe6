// Runs the WebAssembly engine in dist/ as a UCI engine, so that `quoridor match` can measure what the page runs.
// Usage: node tools/wasm-uci.mjs [SITE_FOLDER]

import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { setImmediate as letInputIn } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';

/** @import { Line, Report, SearchRequest } from '../www/engine/protocol.js' */

const SLICE_MS = 20;
const CLASSIC_START = '/ / e1 e9 / 10 10 / 1';

const site = resolve(process.argv[2] ?? fileURLToPath(new URL('../dist', import.meta.url)));
const wasm = await import(pathToFileURL(resolve(site, 'wasm/quoridor-engine.js')).href);
wasm.initSync({ module: readFileSync(resolve(site, 'wasm/quoridor-engine_bg.wasm')) });
const engine = new wasm.Engine();
for (const file of readdirSync(site)) {
  if (/^network.*\.bin$/.test(file)) engine.setNetwork(readFileSync(resolve(site, file)));
}

/** @type {Record<string, number | undefined>} */
const options = { level: 8, multipv: 1, seed: undefined, hash: undefined };
/** @type {SearchRequest | null} null after a position was refused */
let game = { position: CLASSIC_START, moves: [] };
let queue = Promise.resolve();
let latestSearch = new AbortController();

createInterface({ input: process.stdin })
  .on('line', (line) => {
    const [command = '', ...words] = line.trim().toLowerCase().split(/\s+/);
    if (command === 'stop' || command === 'quit') latestSearch.abort();
    if (command === 'go') latestSearch = new AbortController();
    const { signal } = latestSearch;
    queue = queue
      .then(() => obey(command, words, signal))
      .catch((error) => console.log(`info string error: ${error.message}`));
  });

/**
 * @param {string} command
 * @param {string[]} words
 * @param {AbortSignal} stopped
 */
async function obey(command, words, stopped) {
  switch (command) {
    case 'uci':
      return console.log('id name Quoridor (WebAssembly)\nuciok');
    case 'isready':
      return console.log('readyok');
    case 'ucinewgame':
      return engine.newGame();
    case 'setoption':
      return setOption(words);
    case 'position':
      return setPosition(words);
    case 'go':
      return go(words, stopped);
    case 'quit':
      return process.exit();
    case 'stop':
    case 'debug':
    case '':
      return;
    default:
      throw new Error(`unknown command ${JSON.stringify(command)}`);
  }
}

/** @param {string[]} words */
function setOption(words) {
  const name = words[1] ?? '';
  if (!Object.hasOwn(options, name)) throw new Error(`unknown option ${JSON.stringify(name)}`);
  if (name === 'hash') throw new Error('the WebAssembly engine has a table of fixed size');
  options[name] = numberAfter(words, 'value');
}

/** @param {string[]} words */
function setPosition(words) {
  const split = words.includes('moves') ? words.indexOf('moves') : words.length;
  const position = words[0] === 'startpos' ? CLASSIC_START : words.slice(1, split).join(' ');
  const next = { position, moves: words.slice(split + 1) };
  game = null;
  wasm.Engine.turn(next); // Throws on a bad position or move.
  game = next;
}

/**
 * @param {string[]} words
 * @param {AbortSignal} stopped
 */
async function go(words, stopped) {
  if (!game) return console.log('info string error: there is no position\nbestmove (none)');
  const side = wasm.Engine.turn(game) === 1 ? 'w' : 'b';
  const left = numberAfter(words, `${side}time`);
  engine.start({
    ...game,
    level: options.level,
    seed: options.seed,
    lines: options.multipv,
    movetime: numberAfter(words, 'movetime'),
    nodes: numberAfter(words, 'nodes'),
    clock: left === undefined ? undefined : { left, increment: numberAfter(words, `${side}inc`) ?? 0 },
    infinite: words.includes('infinite'),
  });
  while (!stopped.aborted && !engine.step(SLICE_MS)) await letInputIn();

  /** @type {Report} */
  const { best, nodes, time, lines } = engine.report();
  const speed = `nodes ${nodes} nps ${Math.round((nodes * 1000) / Math.max(time, 1))} time ${time}`;
  const info = lines.map((line, rank) => `info multipv ${rank + 1} ${speed} ${verdict(line)}\n`);
  console.log(`${info.join('')}bestmove ${best ?? '(none)'}`);
}

/** @param {Line} line */
function verdict({ plies, lead, moves }) {
  const score = plies ? `mate ${Math.sign(plies) * Math.ceil(Math.abs(plies) / 2)}` : `cp ${lead}`;
  return `score ${score} pv ${moves.join(' ')}`;
}

/**
 * @param {string[]} words
 * @param {string} name
 */
function numberAfter(words, name) {
  if (!words.includes(name)) return undefined;
  const number = Number(words[words.indexOf(name) + 1]);
  if (!Number.isInteger(number)) throw new Error(`${name} needs a number`);
  return number;
}
