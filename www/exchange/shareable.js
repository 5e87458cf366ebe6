/** What a screen shows, in the forms in which it can be taken away. */

import { encodeLink, studyAddress } from '../game/link.js';
import { nameTag, recordOf, withTags } from '../game/records.js';
import { writeStudy } from '../game/studies/format.js';
import { FAR } from '../game/seats.js';
import { pathTo } from '../game/tree-paths.js';
import { identityTags } from '../store/identity.js';
import { characterName, levelName } from '../game/players.js';

/** @import { Seat } from '../game/seats.js' */

/**
 * @typedef {{ page: import('../page/page.js').Page, wasm: import('../game/types.js').Wasm }} Tools
 *
 * @typedef {object} Shareable
 * @property {string} record
 * @property {Record<string, string>} identity The tags by which another device knows the record again.
 * @property {string[]} moves Of the line that is followed, which may be a variation.
 * @property {number[]} path To the end of that line.
 * @property {number} ply How many of them are shown.
 * @property {string} position The one shown.
 * @property {string} playFrom Where a playable embed starts.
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
 * @property {{ title: string, text: string, address: import('../ui/address.js').Address }} [study] The study, or the
 *   analysis alone, and where it is read.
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
    path: pathTo(study.tree, study.line[study.line.length - 1]),
    ply: view.ply,
    position: view.position,
    playFrom: view.result ? controller.startPosition : view.position,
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

/**
 * The same as part of a study, which opens at the chapter and the position shown.
 * @type {(wasm: import('../game/types.js').Wasm, shown: Shareable, study: import('../game/studies/format.js').Contents,
 *   index: number) => Shareable}
 */
export function asStudy(wasm, shown, study, index) {
  const text = writeStudy(wasm, study);
  // An author who shares a whole study means it to be read from its beginning.
  const isWhole = study.title !== '';
  const place = isWhole ? {} : { moves: shown.moves.slice(0, shown.ply).join(' ') };
  const title = study.chapters[index].name || study.title;
  return { ...shown, result: null, study: { title, text, address: { ...studyAddress(text), ...place } } };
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
