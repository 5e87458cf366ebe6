/**
 * The plain data that the controller hands out. Players count from 1.
 *
 * @typedef {'play' | 'replay' | 'analysis'} Mode
 * @typedef {'modern' | 'barricade' | 'glendenning' | 'upper' | 'qtp' | 'qf'} Notation
 * @typedef {'step' | 'jump' | 'side-step'} PawnMoveKind
 * @typedef {'' | '!' | '?' | '!!' | '??' | '!?' | '?!'} Mark
 *
 * @typedef {object} Result
 * @property {number | null} winner Null in a draw.
 * @property {'goal' | 'resign' | 'time' | 'repetition' | null} reason Null where a record gave none.
 *
 * @typedef {object} View Everything that a board needs to draw the position shown.
 * @property {number} size
 * @property {string} position
 * @property {number} turn
 * @property {number} ply
 * @property {number} node The id of this position in the tree.
 * @property {{ side: 'south' | 'west' | 'north' | 'east', pawn: string | null, fences: number, distance: number | null }[]} players
 * @property {{ move: string, player: number | null }[]} fences
 * @property {{ move: string, kind: PawnMoveKind, over: string | null }[]} pawnMoves
 * @property {string[]} fenceMoves
 * @property {boolean} mustPass
 * @property {{ move: string, player: number, from: string | null, kind: PawnMoveKind | 'fence' | 'pass' | 'out' } | null} lastMove
 * @property {Result | null} result
 *
 * @typedef {object} Status Where the game itself stands, whichever position is shown.
 * @property {number} node The id of the main line's last position.
 * @property {number} ply
 * @property {number} turn
 * @property {number[]} playing The players who are not out.
 * @property {boolean} mustPass
 * @property {boolean} repeated The position stands for the third time.
 * @property {boolean} canRedo
 * @property {Result | null} result
 *
 * @typedef {object} TreeNode A position in the tree of variations. The start has id 0 and no move.
 * @property {number} id
 * @property {number | null} parent
 * @property {number[]} children The first continues the line; the others are variations.
 * @property {string | null} move
 * @property {number | null} player Who made the move.
 * @property {number} ply
 * @property {number} round
 * @property {Mark} mark
 * @property {string} comment
 * @property {string} preface A comment before the move that opens a variation.
 *
 * @typedef {{ code: string, message: string, player?: number, region?: string[] } & Record<string, unknown>} Refusal
 * @typedef {Error & { code: string, detail: Record<string, unknown> }} GameError
 * @typedef {{ notation: Notation, players: number, size: number }} Reading How a text was understood.
 * @typedef {{ base: number, increment: number }} TimeControl In seconds.
 *
 * @typedef {object} Setup What a new game starts from.
 * @property {string[]} [seats] `human`, `ai` or `ai:1` to `ai:8`, in turn order.
 * @property {string[]} [names]
 * @property {number | string | null} [size]
 * @property {number | string | number[] | null} [fences] One count for all, or one for each seat.
 * @property {string | null} [position] Takes the place of `size` and `fences`.
 * @property {string | null} [record] Moves played from there, or a whole record.
 * @property {TimeControl | null} [clock]
 *
 * @typedef {object} LoadOptions The first three say how to read a text; the rest change along with the game.
 * @property {Notation | null} [notation]
 * @property {number} [players]
 * @property {number} [size]
 * @property {string[]} [seats]
 * @property {TimeControl | null} [clock]
 * @property {Mode} [mode]
 *
 * @typedef {object} AnalyseOptions
 * @property {number} [movetime] In milliseconds.
 * @property {number} [lines]
 * @property {boolean} [infinite] Think until aborted.
 * @property {AbortSignal} [signal]
 * @property {(lines: EngineLine[]) => void} [onProgress]
 *
 * @typedef {object} Snapshot All that is needed to take a game up again.
 * @property {string} record
 * @property {string[]} seats
 * @property {number} ply The position shown.
 * @property {(TimeControl & { left: number[] }) | null} clock `left` is in milliseconds.
 * @property {Setup} setup What "new game" starts again.
 *
 * @typedef {import('../engine/protocol.js').Report['lines'][number]} EngineLine
 * @typedef {Pick<import('../engine/client.js').EngineClient, 'search' | 'dispose'>} Engine
 * @typedef {import('../engine/wasm.js').Wasm} Wasm
 * @typedef {InstanceType<Wasm['Game']>} WasmGame
 */
export {};
