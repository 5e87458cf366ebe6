import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../', import.meta.url));
/** Trunk's release build: the sources as they are, and the wasm. */
export const STAGED = join(ROOT, 'target/site');
export const DIST = join(ROOT, 'dist');
export const PACKAGES = join(ROOT, 'target/package');

/** The files that the element fetches, relative to quoridor.js, by their function in www/engine/assets.js. */
export const BINARIES = {
  fetchGameWasm: 'wasm/quoridor-web_bg.wasm',
  fetchEngineWasm: 'wasm/quoridor-engine_bg.wasm',
  fetchImportWasm: 'wasm/quoridor-import_bg.wasm',
  fetchClassicNetwork: 'network.bin',
  fetchJuniorNetwork: 'network-junior.bin',
  fetchMultiplayerNetwork: 'network-multiplayer.bin',
};
export const WORKER = 'engine-worker.js';
