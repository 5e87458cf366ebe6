// Loads the WebAssembly module, once for all the boards on a page.

import init, * as bindings from '../wasm/quoridor-web.js';
import { fetchWasm } from './assets.js';
import { fault, successful } from './errors.js';

/** @typedef {typeof bindings} Wasm */

/** A module with one function type, `(v128, externref) -> ()`: valid only with SIMD and reference types. */
const FEATURE_PROBE = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 6, 1, 0x60, 2, 0x7b, 0x6f, 0]);

/** @type {Promise<WebAssembly.Module> | undefined} */
let loading;

/**
 * The exports of src/wasm. Rejects with the code `unsupported-browser` or `load-failed`.
 * @returns {Promise<Wasm>}
 */
export async function loadWasm() {
  await loadModule();
  return bindings;
}

/** The compiled module, which a worker can run without compiling it again. */
export function loadModule() {
  if (typeof WebAssembly !== 'object' || !WebAssembly.validate(FEATURE_PROBE)) {
    return Promise.reject(fault('unsupported-browser', 'no WebAssembly with SIMD'));
  }
  loading ??= instantiate().catch((cause) => {
    loading = undefined; // A board that is added later tries again.
    throw fault('load-failed', cause);
  });
  return loading;
}

async function instantiate() {
  const response = successful(await fetchWasm());
  // Compiling during the download is faster, but only allowed when the host names the type.
  const module = await (response.headers.get('content-type') === 'application/wasm'
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer()));
  await init({ module_or_path: module });
  return module;
}
