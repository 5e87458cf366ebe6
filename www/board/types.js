/** What the board is told. Players count from 1. */

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box */
/** @typedef {'south' | 'west' | 'north' | 'east'} Side */

/**
 * @typedef {object} View
 * @property {number} size
 * @property {string} [position]
 * @property {number} turn
 * @property {number} [ply]
 * @property {{ side: Side, pawn: string | null, fences: number, distance?: number | null }[]} players
 * @property {{ move: string, player: number | null }[]} fences
 * @property {{ move: string, kind: string, over: string | null }[]} pawnMoves
 * @property {string[]} fenceMoves
 * @property {boolean} mustPass
 * @property {{ move: string, player: number, from: string | null, kind: string } | null} lastMove
 * @property {{ winner: number | null, reason: string | null } | null} result
 */

/**
 * Why a move is illegal. `region` is what a fence would seal in.
 * @typedef {{ code: string, player?: number, region?: string[] }} Refusal
 */

/**
 * @typedef {object} Scene
 * @property {View | null} view
 * @property {import('../i18n/translate.js').Translate} t
 * @property {string} theme `auto`, `light`, `dark`, `contrast` or `junior`
 * @property {number} orientation the player shown at the bottom
 * @property {boolean} interactive whether the user may move now
 * @property {boolean} targets highlights the legal squares even when the user may not move
 * @property {'large' | 'slim' | null} banner how a result is shown: across the board, on its edge, or not
 * @property {boolean} [bare] hides the coordinates
 * @property {string[]} names
 * @property {number[] | null} ours the players whose moves a person makes at this screen; null for all
 * @property {string[]} notes a few small words beside each name
 * @property {() => { left: number[], running: number | null } | null} clocks read as they tick, in milliseconds
 * @property {string} help the key of the message that tells a screen reader which keys work
 * @property {number | null} thinking the player who is shown to be thinking
 * @property {number | null} waiting the only player at this screen, while another is to move
 * @property {(Presence | null)[]} presences
 */

/**
 * A character on its plate.
 * @typedef {{ face: import('../ui/view.js').View, mood?: 'glad' | 'sad', saying?: string }} Presence
 */

/**
 * Drawings laid over the position. `player` picks a colour; `weight`, from 0 to 1, fades.
 * @typedef {{ player?: number, colour?: string, weight?: number }} Ink
 * @typedef {object} Overlay
 * @property {(Ink & { at: string })[]} [squares] tinted squares
 * @property {(Ink & { squares: string[] })[]} [routes] dotted lines through squares
 * @property {(Ink & { from: string, to: string })[]} [arrows]
 * @property {(Ink & { move: string })[]} [fences] ghost fences
 * @property {(Ink & { at: string, text: string })[]} [labels] badges on a square or a fence
 */

/**
 * The move that the user is in the middle of making. Points are in board units.
 * @typedef {object} Intent
 * @property {string | null} [square] the square aimed at
 * @property {string | null} [fence] the fence previewed
 * @property {Point} [pawnAt] where the pawn is being dragged
 * @property {Point} [fenceAt] where a fence out of the rack is being dragged
 * @property {boolean} [inHand] a fence has been taken from the rack
 * @property {number} [holder] who holds it, if they are still waiting for their turn
 * @property {boolean} [pending] the square or the fence waits to be confirmed
 * @property {boolean} [grabbable] the pointer is over something that can be dragged
 * @property {boolean} [keyboard]
 * @property {string} [typed]
 */

export {};
