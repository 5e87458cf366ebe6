// Runs a search on the caller's own thread, for programs that have no page to keep smooth.

import { loadNetwork } from './network.js';
import { loadEngineWasm } from './on-page.js';

/** @import { NetworkKind, Report, SearchRequest } from './protocol.js' */

const SLICE_MS = 50;
/** The networks are in the package, so only a stalled machine takes this long. */
const NETWORK_PATIENCE_MS = 600_000;

/**
 * Each search has an engine of its own, so that several may run at once and a seed always gives the same move.
 * @type {(request: SearchRequest, signal?: Pick<AbortSignal, 'throwIfAborted'>) => Promise<Report>}
 */
export async function think(request, signal) {
  const { Engine } = await loadEngineWasm();
  const engine = new Engine();
  try {
    const kind = /** @type {NetworkKind | undefined} */ (engine.missingNetwork(request));
    if (kind) engine.setNetwork(await loadNetwork(kind, NETWORK_PATIENCE_MS));
    engine.start(request);
    for (;;) {
      signal?.throwIfAborted();
      if (engine.step(SLICE_MS)) return engine.report();
      await new Promise((resolve) => setTimeout(resolve));
    }
  } finally {
    engine.free();
  }
}
