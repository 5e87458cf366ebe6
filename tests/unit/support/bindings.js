// Lets Node import www/, whose wasm bindings exist only in a build: Trunk's, or the one that is bundled.

import { existsSync, statSync } from 'node:fs';

const BINDINGS = 'wasm/quoridor-web.js';

const built = ['dist', 'target/site']
  .map((folder) => new URL(`../../../${folder}/${BINDINGS}`, import.meta.url))
  .filter((url) => existsSync(url))
  .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
if (built.length === 0) throw new Error('These tests need the wasm: run `trunk build` first.');

export const bindingsUrl = built[0];

/** A module resolution hook. */
export function resolve(specifier, context, next) {
  const [name] = /(?<=wasm\/)quoridor-(web|import)\.js$/.exec(specifier) ?? [];
  return next(name ? new URL(name, bindingsUrl).href : specifier, context);
}
