// Runs searches off the page's thread, one at a time. It fetches nothing: the page sends it all it needs.

import { Engine, initSync } from '../wasm/quoridor-engine.js';
import { describe } from './errors.js';

/** @import { FromWorker, NetworkKind, SearchRequest, ToWorker } from './protocol.js' */

/** Without shared memory a cancel is only seen between slices, so they are short. */
const SLICE_MS = 20;
const REPORT_EVERY_MS = 100;

/** @type {Engine} */
let engine;
/** @type {{ id: number, request: SearchRequest, reportedAt: number } | null} */
let search = null;

// A message to oneself lets other messages in, without the 4 ms that a nested timer waits.
const nextSlice = new MessageChannel();
nextSlice.port1.onmessage = (/** @type {MessageEvent<number>} */ { data }) => guarded(() => think(data));
self.onmessage = ({ data }) => guarded(() => receive(data));
self.onmessageerror = () => send({ type: 'crashed', cause: 'a message could not be read' });

/** @param {FromWorker} message */
function send(message) {
  self.postMessage(message);
}

/**
 * After a panic the module's memory cannot be trusted, so the page is asked for a new worker.
 * @param {() => void} work
 */
function guarded(work) {
  try {
    work();
  } catch (error) {
    search = null;
    send({ type: 'crashed', cause: describe(error) });
  }
}

/** @param {ToWorker} message */
function receive(message) {
  switch (message.type) {
    case 'module':
      initSync({ module: message.module });
      engine = new Engine();
      break;
    case 'search':
      search = { id: message.id, request: message.request, reportedAt: performance.now() };
      refusing(() => {
        const kind = /** @type {NetworkKind | undefined} */ (engine.missingNetwork(message.request));
        if (kind) send({ type: 'network-wanted', id: message.id, kind });
        else begin();
      });
      break;
    case 'network':
      if (search?.id !== message.id) break;
      if (message.bytes) adoptNetwork(message.id, message.kind, message.bytes);
      refusing(begin);
      break;
    case 'cancel':
      search = null;
  }
}

/**
 * Reports a request that the engine turns down. That is the caller's mistake, and harms nothing here.
 * @param {() => void} work
 */
function refusing(work) {
  try {
    work();
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError || !search) throw error;
    const { code, detail } = Object(error);
    send({ type: 'refused', id: search.id, cause: describe(error), code, detail });
    search = null;
  }
}

/**
 * @param {number} id
 * @param {NetworkKind} kind
 * @param {Uint8Array} bytes
 */
function adoptNetwork(id, kind, bytes) {
  try {
    engine.setNetwork(bytes);
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) throw error;
    send({ type: 'network-damaged', id, kind, cause: describe(error) });
  }
}

function begin() {
  if (!search) return;
  engine.start(search.request);
  nextSlice.port2.postMessage(search.id);
}

/** @param {number} id */
function think(id) {
  if (search?.id !== id) return;
  if (engine.step(SLICE_MS)) {
    search = null;
    send({ type: 'done', id, report: engine.report() });
    return;
  }
  if (performance.now() - search.reportedAt >= REPORT_EVERY_MS) {
    search.reportedAt = performance.now();
    send({ type: 'progress', id, report: engine.report() });
  }
  nextSlice.port2.postMessage(id);
}
