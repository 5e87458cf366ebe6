/**
 * The plain data that the controller hands out. Players count from 1. What comes from Rust is declared there.
 *
 * @typedef {'play' | 'replay' | 'analysis'} Mode
 * @typedef {'modern' | 'barricade' | 'glendenning' | 'barricade-flipped' | 'upper' | 'qtp' | 'qf'} Notation
 * @typedef {'' | '!' | '?' | '!!' | '??' | '!?' | '?!'} Mark
 *
 * @typedef {import('../wasm/quoridor-web.js').GameResult} Result
 * @typedef {import('../wasm/quoridor-web.js').View} View
 * @typedef {import('../wasm/quoridor-web.js').Status} Status
 * @typedef {import('../wasm/quoridor-web.js').NodeView & { drawn: string }} TreeNode `drawn` has the commands
 *   that were taken out of its comment, such as `[%cal Ge2e3]`.
 * @typedef {import('../wasm/quoridor-web.js').MoveMade} MoveMade
 * @typedef {import('../wasm/quoridor-web.js').Refusal} Refusal
 * @typedef {import('../wasm/quoridor-web.js').Action} Action
 * @typedef {import('../wasm/quoridor-web.js').Control} TimeControl
 * @typedef {import('../wasm/quoridor-web.js').ClockReading} ClockReading
 * @typedef {import('../wasm/quoridor-web.js').ClockState} ClockState
 * @typedef {import('../wasm/quoridor-web.js').Rating} Rating
 *
 * @typedef {object} Setup What a new game starts from.
 * @property {string[]} [seats] `human`, `far`, `ai` or `ai:1` to `ai:8`, in turn order.
 * @property {string[]} [names]
 * @property {number | string | null} [size]
 * @property {number | string | number[] | null} [fences] One count for all, or one for each seat.
 * @property {string | null} [position] Takes the place of `size` and `fences`.
 * @property {string | null} [record] Moves played from there, or a whole record.
 * @property {TimeControl | null} [clock]
 * @property {boolean} [junior]
 *
 * @typedef {object} Snapshot All that is needed to take a game up again.
 * @property {string} record
 * @property {number} [undone] How many times Undo was used on the record, and Redo can be.
 * @property {string[]} seats
 * @property {number} ply The position shown.
 * @property {number[]} [resigned] Those who go out when their turn comes.
 * @property {ClockState | null} clock
 * @property {Setup} setup What "new game" starts again.
 *
 * @typedef {import('../engine/protocol.js').Report['lines'][number]} EngineLine
 * @typedef {Pick<import('../engine/client.js').EngineClient, 'search' | 'dispose'>} Engine
 * @typedef {import('../engine/wasm.js').Wasm} Wasm
 * @typedef {InstanceType<Wasm['Game']>} WasmGame
 */
export {};
