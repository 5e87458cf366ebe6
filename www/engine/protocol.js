// The types of a search, and of the messages between the page and its worker.

/**
 * @typedef {object} SearchRequest
 * @property {string} position Where the game started.
 * @property {string[]} moves The moves played since.
 * @property {number} [level] 1 to 8; full strength without it.
 * @property {number} [seed]
 * @property {number} [movetime] Milliseconds.
 * @property {number} [nodes]
 * @property {{ left: number, increment: number }} [clock] Milliseconds.
 * @property {number} [lines] How many of the best lines to report.
 * @property {boolean} [infinite] Think until cancelled.
 * @property {ReviewRange} [review] Judge the moves instead. `movetime` then sets the depth, and is counted in nodes.
 */

/**
 * @typedef {object} ReviewRange A move gets the same verdict in whichever part or run it is judged.
 * @property {number} [from] The first ply to judge.
 * @property {JudgedMove[]} [known] Verdicts from parts or an earlier run. With all of them, the answer comes at once.
 * @property {number} [parts] Into how many parts the remaining moves are shared out, for as many workers.
 * @property {number} [part] Which of them to judge, from 0. The answer then holds only that part's verdicts.
 */

/**
 * What comes from Rust is declared there. Only a game that is over has no best move.
 * @typedef {import('../wasm/quoridor-engine.js').LineView} Line
 * @typedef {import('../wasm/quoridor-engine.js').ReasonView} Reason
 * @typedef {import('../wasm/quoridor-engine.js').ReportView & { best: string, reason: Reason }} Report
 * @typedef {import('../wasm/quoridor-engine.js').JudgedView} JudgedMove
 * @typedef {import('../wasm/quoridor-engine.js').ReviewView} Review The answer to a request with `review`.
 */

/**
 * @typedef {{ type: 'module', module: WebAssembly.Module }
 *   | { type: 'search', id: number, request: SearchRequest }
 *   | { type: 'network', id: number, kind: NetworkKind, bytes: Uint8Array | null }
 *   | { type: 'cancel' }} ToWorker
 */

/**
 * @typedef {{ type: 'progress' | 'done', id: number, report: Report }
 *   | { type: 'network-wanted', id: number, kind: NetworkKind }
 *   | { type: 'network-damaged', id: number, kind: NetworkKind, cause: string }
 *   | { type: 'refused', id: number, cause: string, code?: string, detail?: unknown }
 *   | { type: 'crashed', cause: string }} FromWorker
 */

/** @typedef {'classic' | 'junior' | 'multiplayer'} NetworkKind */

export {};
