/** The module that reads whatever a player brings, and gives it back as records. A board plays without it. */

import { fetchImportWasm } from '../engine/assets.js';
import { shared, successful } from '../engine/downloads.js';
import { fault } from '../engine/errors.js';
import init, * as bindings from '../wasm/quoridor-import.js';

/** @typedef {typeof bindings} Importer */
/** @typedef {import('../wasm/quoridor-import.js').Brought} Brought */

const started = shared(async () => init({ module_or_path: await successful(await fetchImportWasm()).arrayBuffer() }));

/** @returns {Promise<Importer>} Rejects with the code `load-failed`. */
export default async function loadImporter() {
  await started.get().catch((cause) => Promise.reject(fault('load-failed', cause)));
  return bindings;
}
