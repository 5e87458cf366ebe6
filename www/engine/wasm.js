// Loads the two WebAssembly modules, each once for all the boards on a page.

import init, * as bindings from '../wasm/quoridor-web.js';
import { fetchEngineWasm, fetchGameWasm } from './assets.js';
import { shared, successful } from './downloads.js';
import { fault } from './errors.js';

/** @typedef {typeof bindings} Wasm */

/** A module with one function type, `(v128, externref) -> ()`: valid only with SIMD and reference types. */
const FEATURE_PROBE = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 6, 1, 0x60, 2, 0x7b, 0x6f, 0]);

const game = shared(async () => init({ module_or_path: await compile(await fetchGameWasm()) }));
const engine = shared(async () => compile(await fetchEngineWasm()));

/**
 * The rules and notations. Rejects with the code `unsupported-browser` or `load-failed`.
 * @returns {Promise<Wasm>}
 */
export async function loadWasm() {
  if (typeof WebAssembly !== 'object' || !WebAssembly.validate(FEATURE_PROBE)) {
    throw fault('unsupported-browser', 'no WebAssembly with SIMD');
  }
  await game.get().catch((cause) => Promise.reject(fault('load-failed', cause)));
  return bindings;
}

/** The computer player's module, which any number of workers can run without compiling it again. */
export const compileEngine = engine.get;

/** @param {Response} response */
async function compile(response) {
  // Compiling during the download is faster, but only allowed when the host names the type.
  return successful(response).headers.get('content-type') === 'application/wasm'
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}
