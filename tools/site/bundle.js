// Turns Trunk's release build into dist/: the minified site, and the whole game in one file.
// `cargo xtask build` runs this, and then writes the service worker.

import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { BINARIES, DIST, STAGED } from './paths.js';
import { classicScript, selfContainedScript, styleSheet, versionedUrl, writeModules } from './scripts.js';

/** Kept as they are. The bindings in wasm/ are for the type check and tools/wasm-uci.mjs. */
const COPIED = ['examples', 'icons', 'manifest.webmanifest', 'wasm'];

const FRAME_ENTRY = 'app/embed/main.js';
const FRAME_FALLBACK = 'embed-sandboxed.js';

const SCRIPT = /<script type="module" src="([^"]+)"><\/script>/g;
const STYLE_SHEET = /<link rel="stylesheet" href="([^"]+)" ?\/?>/g;
const BUILD_MARKS = /\s*<(link\s+data-trunk|meta name="quoridor-release")[^>]*>/g;
const RELEASE_MARK = /<meta name="quoridor-release"[^>]*>/;

const staged = await readFile(join(STAGED, 'index.html'), 'utf8');
const page = withSiteUrl(staged.replace(BUILD_MARKS, '').replace(/^ +\n/gm, ''));
const [[scriptTag, entry], ...otherScripts] = page.matchAll(SCRIPT);
if (otherScripts.length > 0) throw new Error('index.html must have exactly one module script');
const styles = await Promise.all(
  [...page.matchAll(STYLE_SHEET)].map(async ([tag, path]) => ({ tag, path, css: await styleSheet(path) })),
);

await rm(DIST, { recursive: true, force: true });
await writeSite();
await writeSingleFile();

async function writeSite() {
  for (const path of COPIED) await cp(join(STAGED, path), join(DIST, path), { recursive: true });
  const examples = join(DIST, 'examples/index.html');
  await writeFile(examples, (await readFile(examples, 'utf8')).replace(RELEASE_MARK, ''));

  const { outputs } = await writeModules(DIST, { quoridor: 'quoridor.js', embed: FRAME_ENTRY, app: entry });
  // Otherwise the wasm would be asked for only once the scripts have arrived and run.
  const wasm = await versionedUrl(DIST, BINARIES.fetchGameWasm);
  const tagsFor = (script) => {
    const { imports } = Object.entries(outputs).find(([path]) => basename(path) === script)[1];
    const preloads = imports
      .filter(({ kind }) => kind === 'import-statement')
      .map(({ path }) => `<link rel="modulepreload" href="${basename(path)}" />`);
    preloads.push(`<link rel="preload" href="${wasm}" as="fetch" crossorigin />`);
    return `<script type="module" src="${script}"></script>${preloads.join('')}`;
  };

  await writeFile(join(DIST, FRAME_FALLBACK), await classicScript(FRAME_FALLBACK));
  const frame = (await readFile(join(STAGED, 'embed.html'), 'utf8')).replace(RELEASE_MARK, '');
  const frameTag = `<script type="module" src="${FRAME_ENTRY}"></script>`;
  await writeFile(join(DIST, 'embed.html'), swap(frame, frameTag, tagsFor('embed.js')));

  let html = swap(page, scriptTag, tagsFor('app.js'));
  for (const { tag, path, css } of styles) {
    await writeFile(join(DIST, basename(path)), css);
    html = swap(html, tag, `<link rel="stylesheet" href="${basename(path)}" />`);
  }
  await writeFile(join(DIST, 'index.html'), html);
}

async function writeSingleFile() {
  const icon = await readFile(join(STAGED, 'icons/192.png'), 'base64');
  let html = swap(page, scriptTag, '').replace(/\s*<link rel="(manifest|apple-touch-icon)"[^>]*>/g, '');
  html = html.replace(/\s*<meta property="og:image[^>]*>/g, '');
  // Nobody else could open an invitation to a file.
  html = html.replace(/<meta name="quoridor-server"[^>]*>/, '');
  // It is known by this mark, since hosts and people rename files.
  html = swap(html, '</head>', '<meta name="quoridor-single-file" /></head>');
  html = swap(html, 'href="icons/192.png"', `href="data:image/png;base64,${icon}"`);
  for (const { tag, css } of styles) html = swap(html, tag, `<style>${css}</style>`);
  html = swap(html, '</body>', `<script>${await selfContainedScript(entry)}</script></body>`);
  await writeFile(join(DIST, 'quoridor.html'), html);
}

/** Some messengers show a link's picture only if its address is whole, and a copy on a disk sends links to the site. */
function withSiteUrl(html) {
  const site = process.env.SITE_URL?.replace(/\/?$/, '/');
  const image = '<meta property="og:image" content="';
  return site ? swap(html, image, `<meta property="og:url" content="${site}" />${image}${site}`) : html;
}

/** Replaces text that must be there, with no special meaning for `$`. */
function swap(html, from, to) {
  if (!html.includes(from)) throw new Error(`The page has no ${from}`);
  return html.replace(from, () => to);
}
