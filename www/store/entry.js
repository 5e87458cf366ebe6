/** An entry of the library: a game or an analysis, with all that belongs to it. Entries are never changed in place. */

import { namesIn, withRecord } from '../game/records.js';
import { parseSeats } from '../game/seats.js';
import { labelsIn } from '../game/studies/format.js';
import { hasReasons, readReview } from './review.js';
import { checkSeating, checkVersion, damagedSave, isListOf } from './save-format.js';

/** @import { Result, Wasm, WasmGame } from '../game/types.js' */

/**
 * @typedef {object} Content
 * @property {string} record The moves as they were played, with every variation, mark and comment.
 * @property {number} undone How many times Undo was used on the record, and Redo can be.
 * @property {import('./save-format.js').Seating | null} seating Null for an analysis, which nobody plays.
 * @property {Ending | null} ending Null until it has a result.
 * @property {Unrated | null} unrated The first thing that kept it from counting on the ladder.
 * @property {{ line: string, path: number[], plies: number } | null} analysis Null until it has been worked on.
 *   `line` was made the main line there; `path` leads to the last edit, made when the game had `plies` moves.
 * @property {import('./review.js').StoredReview | null} review
 *
 * @typedef {object} Ending
 * @property {number} time By this device's clock. It orders the games for the rating, and never two copies of one.
 * @property {(typeof VENUES)[number]} where `server` is the record of a live game, as its referee gave it.
 *
 * @typedef {object} History
 * @property {number} version
 * @property {string} id Its identity, on every device.
 * @property {string[]} revisions The name of this revision, and then those that it was made from.
 * @property {number} created
 * @property {number} changes Counts the changes to its moves, result and names, on whichever device they were made.
 * @property {string[]} takenBack The last few lines that it had and no longer has.
 *
 * @typedef {object} Summary What a list needs. A finished game stays finished here while it is only undone.
 * @property {string} id
 * @property {number} created
 * @property {number} [ended] A summary that version 2 wrote has neither this nor a digest.
 * @property {string} [digest] The same for the same record.
 * @property {string[] | null} seats
 * @property {boolean} timed
 * @property {string[]} names
 * @property {string} date
 * @property {string} opening Its name, or empty.
 * @property {string} line
 * @property {number} plies
 * @property {Result | null} result
 * @property {'rating' | 'ladder' | null} counts What a result against a computer counts for. The levels' strengths are
 *   measured on the classic board, so Junior climbs the ladder and is not rated.
 * @property {ChapterPlace} [chapter] Of an analysis that is part of a study.
 * @property {boolean} analysed
 * @property {boolean} reviewed All of its moves have verdicts, with their reasons.
 * @property {boolean} blank Nothing has happened in it, so no list shows it.
 *
 * @typedef {ReturnType<typeof labelsIn> & { study: string, order: number }} ChapterPlace
 *
 * @typedef {Content & History & { line: string, summary: Summary }} Entry `line` is where it stands after its undos.
 * @typedef {Pick<History, 'version' | 'id' | 'revisions'> & { deleted: number }} Deletion It came after so many
 *   changes.
 * @typedef {Entry | Deletion} Saved
 */

/**
 * `elsewhere` is for a game that was not seen being played: one that was opened, or kept by version 1. A `copy` went
 * another way than a game that has ended.
 */
const UNRATED = /** @type {const} */ (['undo', 'hint', 'start', 'seat', 'elsewhere', 'copy']);
const VENUES = /** @type {const} */ (['here', 'elsewhere', 'server']);
/** @typedef {(typeof UNRATED)[number]} Unrated */

/** @type {(stored: unknown) => Unrated | null} */
export const readUnrated = (stored) =>
  stored === null ? null : (UNRATED.find((why) => why === stored) ?? 'elsewhere');

const VERSION = 3;
/** A copy that is further behind than this is merged instead of simply replaced, which loses nothing. */
export const REVISIONS_KEPT = 40;
export const TAKEN_BACK_KEPT = 8;

const randomName = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

export const newId = () => `${Date.now()}-${randomName()}`;

/** @param {unknown} id Long enough not to be another program's running number. */
export const isId = (id) => typeof id === 'string' && /^[\w-]{12,96}$/.test(id);

/** @param {string} text A short name that is the same for the same text. */
export function nameFor(text) {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** @param {Pick<History, 'revisions'>} saved */
const nextRevisions = ({ revisions }) => [randomName(), ...revisions].slice(0, REVISIONS_KEPT);

/**
 * An entry that has not been saved yet.
 * @param {Wasm} wasm
 * @param {Pick<Content, 'record' | 'seating'> & Partial<Content & History>} fields
 * @returns {Entry}
 */
export function newEntry(wasm, fields) {
  const history = { version: VERSION, id: newId(), revisions: [randomName()], created: Date.now(), changes: 1 };
  const content = { undone: 0, ending: null, analysis: null, review: null, unrated: readUnrated(undefined) };
  return summarised(wasm, { ...history, takenBack: [], ...content, ...fields });
}

/**
 * @param {Entry} entry Whether it is a game with a result. Its moves, result, rating and review then stay as they are.
 */
export const isFinal = ({ seating, summary }) => seating !== null && summary.result !== null;

/**
 * The next revision of an entry. A result that it gains was reached here.
 * @type {(wasm: Wasm, entry: Entry, changes: Partial<Content>) => Entry}
 */
export function revised(wasm, entry, changes) {
  const ending = entry.ending ?? { time: Date.now(), where: /** @type {const} */ ('here') };
  const next = summarised(wasm, { ...entry, ending, ...changes, revisions: nextRevisions(entry) });
  if (next.line === entry.line && String(next.summary.names) === String(entry.summary.names)) return next;
  const takenBack = next.line.startsWith(entry.line) ? entry.takenBack : [entry.line, ...entry.takenBack];
  return { ...next, changes: entry.changes + 1, takenBack: takenBack.slice(0, TAKEN_BACK_KEPT) };
}

/** @type {(entry: Entry) => Deletion} */
export const deletionOf = (entry) => ({
  version: VERSION,
  id: entry.id,
  revisions: nextRevisions(entry),
  deleted: entry.changes,
});

/** @type {(entry: Entry, deletion: Deletion) => Entry} */
export const broughtBack = (entry, deletion) => ({ ...entry, revisions: nextRevisions(deletion) });

/**
 * Works out whatever follows from an entry's record. Throws if that cannot be read.
 * @type {(wasm: Wasm, entry: Content & History) => Entry}
 */
export const summarised = (wasm, entry) =>
  withRecord(wasm, entry.record, (game) => {
    const [whole, opening] = [stateOf(game), game.opening() ?? ''];
    for (let count = 0; count < entry.undone && game.undo(); count++);
    const present = entry.undone > 0 ? stateOf(game) : whole;
    const shown = whole.result ? whole : present;
    const { id, created, seating } = entry;
    const analysed = !seating || entry.analysis !== null || entry.review !== null;
    const blank = !analysed && shown.plies === 0 && !shown.result && !game.setup().position;
    const ending = whole.result && (entry.ending ?? { time: Date.now(), where: /** @type {const} */ ('elsewhere') });
    const study = !seating && game.tag('StudyId');
    const about = {
      ...(study && { chapter: { study, order: Number(game.tag('ChapterOrder')) || 0, ...labelsIn(game) } }),
      ...(ending && { ended: ending.time }),
      digest: nameFor(entry.record),
      seats: seating?.seats ?? null,
      timed: Boolean(seating?.clock),
      names: namesIn(game),
      date: game.tag('Date') ?? '',
      opening,
      reviewed: hasReasons(entry.review) && String(entry.review?.moves) === String(playedIn(shown).moves),
      counts: entry.unrated ? null : countsFor(game, shown),
    };
    return { ...entry, ending, line: present.line, summary: { id, created, ...about, ...shown, analysed, blank } };
  });

/** @type {(game: WasmGame, state: Pick<Summary, 'plies' | 'result'>) => Summary['counts']} */
function countsFor(game, { plies, result }) {
  const { standard, edition } = game.setup();
  // Someone who gives up before their own first move only wanted another game.
  const loser = result?.winner ? 3 - result.winner : 0;
  if (!standard || game.players() !== 2 || plies < loser) return null;
  return edition === 'junior' ? 'ladder' : 'rating';
}

/** @param {WasmGame} game Its `line` begins with that of every earlier state of the game, and of no other. */
function stateOf(game) {
  const { ply, result } = game.status();
  const parts = [game.startPosition(), ...game.mainLine(), ...(result ? [`${result.winner} ${result.reason}`] : [])];
  return { line: parts.map((part) => `${part},`).join(''), plies: ply, result };
}

/** @param {Summary} summary Whether everyone in it is a person at this screen, as in a game that was brought. */
export const byPeople = ({ seats }) => !seats || parseSeats(seats).every(({ here }) => here);

/** @param {Pick<Summary, 'line' | 'plies'>} summary */
export function playedIn({ line, plies }) {
  const [position, ...moves] = line.split(',', plies + 1);
  return { position, moves };
}

/**
 * Checks something that was stored or brought as an entry. Throws `save-too-new`, or whatever is wrong with it.
 * @type {(wasm: Wasm, stored: any) => Saved}
 */
export function readSaved(wasm, found) {
  const stored = found?.version === 2 ? fromVersion2(found) : found;
  checkVersion(stored?.version, VERSION);
  const { version, id, revisions, deleted, created, changes, takenBack, record, undone, ending, analysis, review } =
    stored;
  if (!isId(id) || !isListOf(revisions, 'string') || revisions.length === 0) throw damagedSave();
  if (typeof deleted === 'number') return { version, id, revisions, deleted };
  const whole =
    typeof record === 'string' &&
    isListOf(takenBack, 'string') &&
    [created, changes, undone].every(Number.isSafeInteger);
  if (!whole) throw damagedSave();
  const seating = stored.seating === null ? null : checkSeating(stored.seating);
  const entry = summarised(wasm, {
    ...{ version, id, revisions, created, changes, takenBack, record, undone, seating },
    ending: Number.isFinite(ending?.time) && VENUES.includes(ending.where) ? ending : null,
    unrated: readUnrated(stored.unrated),
    analysis: typeof analysis?.line === 'string' && isListOf(analysis.path, 'number') ? analysis : null,
    review: readReview(review),
  });
  if (seating && parseSeats(seating.seats).length !== entry.summary.names.length) throw damagedSave();
  return entry;
}

/**
 * Its `played` was a time that only grew, and so serves as a count. It rated games in the order in which they began,
 * and
 * that rating stands.
 * @param {any} stored
 */
function fromVersion2({ played, closed, ...same }) {
  const where = closed && same.unrated ? 'elsewhere' : 'here';
  return { ...same, version: VERSION, changes: played, ending: { time: same.created, where } };
}
