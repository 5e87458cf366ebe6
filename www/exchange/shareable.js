/** What a screen shows, in the forms in which it can be taken away. */

import { encodeLink } from '../game/link.js';
import { nameTag, recordOf, withTags } from '../game/records.js';
import { FAR } from '../game/seats.js';
import { identityTags } from '../store/identity.js';
import { characterName, levelName } from '../game/players.js';

/** @import { Seat } from '../game/seats.js' */

/**
 * @typedef {{ page: import('../page/page.js').Page, wasm: import('../game/types.js').Wasm }} Tools
 *
 * @typedef {object} Shareable
 * @property {string} record
 * @property {Record<string, string>} identity The tags by which another device knows the record again.
 * @property {string[]} moves
 * @property {number} ply How many of them are shown.
 * @property {string} position The one shown.
 * @property {string} playFrom Where a playable embed starts.
 * @property {() => string} qf
 * @property {Seat[]} seats
 * @property {string[]} names As in the record.
 * @property {import('../game/types.js').Result | null} result
 * @property {{ title: string, detail: string }} [caption] For a picture of the position alone, such as a puzzle's.
 * @property {number} [recipient] In play by links, the seat of the friend who moves next.
 * @property {string} clock Such as `5+3`, or empty.
 * @property {number} orientation The player shown at the bottom.
 * @property {boolean} junior
 * @property {import('../board/board.js').Board} board
 * @property {import('../ui/address.js').Address} [address] Of the screen itself, where that means the same on any
 *   device.
 * @property {{ position: string, solution: string }} [puzzle] The one that is set. Without a solution, the solver
 *   judges.
 * @property {() => string | null} [beginSharing] Readies the game for a friend elsewhere. May give the key of a remark.
 */

/**
 * A record has no seats to tell of its computers, so they get names.
 * @type {(t: import('../i18n/translate.js').Translate, seats: Seat[], names: string[]) => Record<string, string>}
 */
export const computerNames = (t, seats, names) =>
  Object.fromEntries(
    seats.flatMap(({ level }, index) =>
      level && !names[index] ? [[nameTag(index), `${characterName(t, level)} (${levelName(t, level)})`]] : [],
    ),
  );

/**
 * @param {Tools} tools
 * @param {import('../page/app-board.js').AppBoard} appBoard
 * @param {import('../store/entry.js').Entry | null} [entry] the one that the board shows a copy of
 * @returns {Shareable}
 */
export function shareableOf({ page, wasm }, { controller, board, junior, orientation, players }, entry = null) {
  const { view, status, study } = controller;
  const { seats, names } = players;
  const nextToMove = status.result ? [] : [status.turn, ...status.playing];
  return {
    record: withTags(wasm, controller.record, computerNames(page.t, seats, names)),
    identity: entry ? identityTags(entry) : {},
    moves: controller.history,
    ply: view.ply,
    position: view.position,
    playFrom: view.result ? controller.startPosition : view.position,
    qf: () => study.qf,
    seats,
    names,
    result: status.result,
    recipient: nextToMove.find((player) => seats[player - 1] === FAR),
    clock: controller.clocks?.control ?? '',
    orientation,
    junior,
    board,
  };
}

/** @type {(wasm: import('../game/types.js').Wasm, shareable: Shareable) => string} Of a link to the whole game. */
export const gameFragment = (wasm, { record, identity, recipient }) =>
  encodeLink({ kind: 'game', text: withTags(wasm, record, identity), player: recipient });

/**
 * Only a record can name an edition.
 * @type {(wasm: import('../game/types.js').Wasm, shown: Pick<Shareable, 'position' | 'junior'>) => string}
 */
export const positionFragment = (wasm, { position, junior }) =>
  encodeLink({ kind: 'position', text: junior ? recordOf(wasm, { position, junior }) : position });
