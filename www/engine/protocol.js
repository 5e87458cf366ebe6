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
 */

/**
 * @typedef {object} Line
 * @property {string[]} moves
 * @property {number | null} chance To win, from 0 to 1, for the player to move.
 * @property {number} lead The same verdict in hundredths of a step, for any number of players.
 * @property {number | null} plies To a proven win, or negative to a proven loss, or 0 in a proven draw.
 */

/** @typedef {{ best: string, nodes: number, time: number, lines: Line[] }} Report */

/**
 * @typedef {{ type: 'module', module: WebAssembly.Module }
 *   | { type: 'search', id: number, request: SearchRequest }
 *   | { type: 'network', id: number, bytes: Uint8Array | null }
 *   | { type: 'cancel' }} ToWorker
 */

/**
 * @typedef {{ type: 'progress' | 'done', id: number, report: Report }
 *   | { type: 'network-wanted', id: number }
 *   | { type: 'network-damaged', id: number, cause: string }
 *   | { type: 'refused', id: number, cause: string, code?: string, detail?: unknown }
 *   | { type: 'crashed', cause: string }} FromWorker
 */

export {};
