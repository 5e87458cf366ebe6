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
 * @property {{ from: number }} [review] Judge the moves from this ply on, with `movetime` for each, instead.
 */

/**
 * @typedef {object} Line
 * @property {string[]} moves
 * @property {number | null} chance To win, from 0 to 1, for the player to move.
 * @property {number} lead The same verdict in hundredths of a step, for any number of players.
 * @property {number | null} plies To a proven win, or negative to a proven loss, or 0 in a proven draw.
 */

/**
 * @typedef {object} Reason What a move does, counted from the position. Fields that a kind lacks are null.
 * @property {'wins' | 'jumps' | 'walks' | 'hinders' | 'guards' | 'prepares' | 'waits' | 'passes'} kind
 * @property {number | null} player Whose route is, or would be, made longer.
 * @property {number | null} steps Gained by a jump, left after a walk, or added to a route by the fence in question.
 * @property {number | null} own For a walk, the lead in steps; for a fence, the steps added to the mover's route.
 * @property {string | null} fence The fence that is guarded against, or prepared.
 */

/** @typedef {{ best: string, reason: Reason, nodes: number, time: number, lines: Line[] }} Report */

/**
 * @typedef {object} JudgedMove
 * @property {number} ply The number of moves before it.
 * @property {string} move
 * @property {string} best
 * @property {string[]} line The best move, and what is expected to follow.
 * @property {number | null} before The mover's chance to win; null with three or four players.
 * @property {number | null} after
 * @property {'inaccuracy' | 'mistake' | 'blunder' | null} judgement
 */

/**
 * @typedef {object} Review The answer to a request with `review`.
 * @property {JudgedMove[]} judged In the game's order. It grows from the end of the game.
 * @property {number} total
 * @property {number | null} turningPoint The ply at which the game turned.
 */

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
