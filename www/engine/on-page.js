// The engine's module on the caller's own thread: for what needs no search, and for programs without a page.

import init, * as bindings from '../wasm/quoridor-engine.js';
import { shared } from './downloads.js';
import { fault } from './errors.js';
import { compileEngine } from './wasm.js';

/** @typedef {typeof bindings} EngineWasm */

const started = shared(async () => init({ module_or_path: await compileEngine() }));

/** @returns {Promise<EngineWasm>} Rejects with the code `load-failed`. */
export async function loadEngineWasm() {
  await started.get().catch((cause) => Promise.reject(fault('load-failed', cause)));
  return bindings;
}
