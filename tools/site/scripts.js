// Bundles the staged modules. The three ways of shipping differ only in what stands for www/engine/assets.js.

import { createHash } from 'node:crypto';
import { cp, readFile, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { BINARIES, STAGED, WORKER } from './paths.js';

const DATA_ENDING = '.data.js';
const DECODE = `
    async function decode(base64) {
      const text = atob(base64);
      const bytes = new Uint8Array(text.length);
      for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
      return new Response(bytes);
    }`;

const COMMON = {
  absWorkingDir: STAGED,
  bundle: true,
  external: [`*${DATA_ENDING}`],
  minify: true,
  charset: 'utf8',
  logLevel: 'warning',
  // Older than the oldest browsers that can play, so that more of the others can read the script and say so.
  target: ['chrome91', 'firefox90', 'safari15'],
};

/** How www/ui/styles.js is told of a CSS file. */
const STYLES_URL = /new URL\('([\w./-]+\.css)', import\.meta\.url\)/g;

const INLINED_STYLES = {
  name: 'inlined-styles',
  setup: ({ onLoad }) => onLoad({ filter: /\.js$/ }, async ({ path }) => ({ contents: await withStyles(path) })),
};

/**
 * Writes ES modules and the files that they fetch. Entries share their code, and `import()` stays on demand.
 * @param {string} outdir
 * @param {Record<string, string>} entryPoints Staged modules, by the name of their output.
 */
export async function writeModules(outdir, entryPoints) {
  for (const path of Object.values(BINARIES)) await cp(join(STAGED, path), join(outdir, path));
  await writeFile(join(outdir, WORKER), await classicScript('engine/worker.js'));

  const fetchOf = async (path) => `fetch(new URL('./${await versionedUrl(outdir, path)}', import.meta.url))`;
  const assets = `
    import { successful } from './downloads.js';
    ${await fetchFunctions(fetchOf)}
    export const workerScript = async () => ({ source: await successful(await ${await fetchOf(WORKER)}).text(), type: 'classic' });`;
  return writeChunks(outdir, entryPoints, assets);
}

/**
 * Writes the package's modules. Each binary file becomes one too, since `import()` is the one way to a file that every
 * bundler, development server and runtime follows. Gzipped before its base 64, it costs a visitor hardly more.
 */
export async function writePackageModules(outdir) {
  const moduleOf = async (path, text) => {
    const name = basename(path).replace(/\.\w+$/, DATA_ENDING);
    await writeFile(join(outdir, name), `export default ${JSON.stringify(text)};\n`);
    return `import('./${name}')`;
  };
  const unpackingOf = async (path) => {
    const packed = gzipSync(await readFile(join(STAGED, path)), { level: 9 }).toString('base64');
    return `${await moduleOf(path, packed)}.then(unpack)`;
  };
  const assets = `
    ${DECODE}
    const unpack = async (module) =>
      new Response((await decode(module.default)).body.pipeThrough(new DecompressionStream('gzip')));
    ${await fetchFunctions(unpackingOf)}
    export const workerScript = async () => ({ source: (await ${await moduleOf(WORKER, await classicScript('engine/worker.js'))}).default, type: 'classic' });`;
  for (const name of ['quoridor', 'core']) await writeChunks(outdir, { [name]: `${name}.js` }, assets);
}

async function writeChunks(outdir, entryPoints, assets) {
  const { metafile } = await build({
    ...COMMON,
    entryPoints,
    // All in one folder, so that the paths in `assets` hold from any chunk.
    outdir,
    format: 'esm',
    splitting: true,
    metafile: true,
    plugins: [shippedAs(assets), await oneChunkEach(Object.values(entryPoints), assets), INLINED_STYLES],
  });
  return metafile;
}

/** A file's path with a hash of its content, so that no HTTP cache pairs new code with an old file. */
export async function versionedUrl(folder, path) {
  const hash = createHash('sha256').update(await readFile(join(folder, path)));
  return `${path}?v=${hash.digest('hex').slice(0, 8)}`;
}

/** One classic script that holds everything, for `file://`, where nothing can be imported or fetched. */
export async function selfContainedScript(entry) {
  const decodingOf = async (path) => `decode('${await readFile(join(STAGED, path), 'base64')}')`;
  const assets = `
    ${DECODE}
    ${await fetchFunctions(decodingOf)}
    export const workerScript = async () => ({ source: ${JSON.stringify(await classicScript('engine/worker.js'))}, type: 'classic' });`;
  return classicScript(entry, assets);
}

/** A staged style sheet with its imports, minified. */
export async function styleSheet(entry) {
  const { outputFiles } = await build({ ...COMMON, entryPoints: [entry], write: false });
  return outputFiles[0].text;
}

/** A module's source, with the text of each CSS file that it names in the place of its URL. */
async function withStyles(path) {
  let source = await readFile(path, 'utf8');
  for (const [url, file] of source.matchAll(STYLES_URL)) {
    const text = JSON.stringify(await styleSheet(join(dirname(path), file)));
    source = source.replace(url, () => text);
  }
  return source;
}

/** The source of the function that gives each binary file, from that of the expression which it returns. */
async function fetchFunctions(expressionFor) {
  const declare = async ([name, path]) => `export const ${name} = () => ${await expressionFor(path)};`;
  return (await Promise.all(Object.entries(BINARIES).map(declare))).join('\n');
}

export async function classicScript(entry, assets) {
  const { outputFiles } = await build({
    ...COMMON,
    entryPoints: [entry],
    format: 'iife',
    banner: { js: '"use strict";' },
    logOverride: { 'empty-import-meta': 'error' },
    write: false,
    plugins: [shippedAs(assets), INLINED_STYLES],
  });
  return outputFiles[0].text;
}

/**
 * esbuild makes a chunk for each set of entries that share a module, so every dialog of the app would cut another piece
 * out of what a page needs to start. With all that an entry fetches on demand importing the whole entry, it stays in one.
 * @param {string[]} entries A module that two of them reach belongs to the first.
 */
async function oneChunkEach(entries, assets) {
  const options = { entryPoints: entries, outdir: 'unwritten', format: 'esm', metafile: true, write: false };
  const { metafile } = await build({ ...COMMON, ...options, plugins: [shippedAs(assets)] });
  const reachedFrom = (entry, follows) => {
    const reached = new Set([entry]);
    for (const path of reached) {
      for (const found of metafile.inputs[path].imports) if (!found.external && follows(found)) reached.add(found.path);
    }
    return reached;
  };
  const entryOf = new Map();
  for (const entry of entries) {
    const own = reachedFrom(entry, ({ kind }) => kind === 'import-statement');
    for (const path of reachedFrom(entry, () => true)) {
      if (!entryOf.has(join(STAGED, path))) entryOf.set(join(STAGED, path), own.has(path) ? null : join(STAGED, entry));
    }
  }
  return {
    name: 'one-chunk-each',
    setup({ onLoad }) {
      onLoad({ filter: /\.js$/ }, async ({ path }) => {
        const entry = entryOf.get(path);
        if (entry) return { contents: `${await withStyles(path)}\nimport ${JSON.stringify(entry)};` };
      });
    },
  };
}

/** @param {string} [assets] The source that replaces www/engine/assets.js. */
function shippedAs(assets) {
  return {
    name: 'shipped-as',
    setup({ onLoad }) {
      onLoad({ filter: /engine[\\/]assets\.js$/ }, () => ({ contents: assets }));
      // wasm-bindgen is always given a compiled module. Its guess at a URL would mislead a host's bundler, and its
      // reading of a response is dead weight.
      onLoad({ filter: /wasm[\\/]quoridor-\w+\.js$/ }, async ({ path }) => ({
        contents: (await readFile(path, 'utf8'))
          .replace(/new URL\([^)]*import\.meta\.url\)/, 'undefined')
          .replace("typeof Response === 'function' && module instanceof Response", 'false'),
      }));
    },
  };
}
