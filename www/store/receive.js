/** Takes a record or a link into the library: as a new entry, or as another copy of one that is there. */

import { withGame } from '../game/records.js';
import { codesOf, fitSeats, seatsAround } from '../game/seats.js';
import { broughtBack, byPeople, newEntry, summarised } from './entry.js';
import { takeIdentity, withoutComputerNames } from './identity.js';
import { inSlices } from './in-slices.js';
import { leads } from './merge.js';

/** @import { Entry, Summary } from './entry.js' */
/** @import { Games } from './games.js' */
/** @import { Wasm, WasmGame } from '../game/types.js' */
/** @typedef {{ identity: ReturnType<typeof takeIdentity>, copy: Entry }} Copy */

/**
 * @typedef {{ entry: Entry, isNew: boolean, outdated: boolean }} Received `outdated` if the library had a later copy.
 */

/**
 * @typedef {object} Origin
 * @property {boolean} [analysis] A new entry becomes an analysis,
 * @property {number | null} [player] or a game in which only this player is at this screen, or else everyone is.
 * @property {boolean} [refereed] It comes from the server on which it was played.
 */

/**
 * Throws as reading the text would, and then changes nothing.
 * @param {Games} games
 * @param {string} text A record or a position.
 * @param {{ linked?: boolean } & Origin} [options]
 * @returns {Promise<Received>}
 */
export async function receive(games, text, { linked = false, ...origin } = {}) {
  const { wasm } = games;
  const brought = withGame(wasm, { text }, (game) => copyOf(wasm, game, origin));
  const { identity, copy } = brought;
  const id = identity?.id ?? likeliestOriginal(await games.summaries(), copy.summary, linked)?.id;
  const [known] = id ? await games.latest([id]) : [];
  if (!known || 'deleted' in known) {
    const entry = known && identity ? broughtBack(copy, known) : copy;
    games.put(entry);
    return { entry, isNew: true, outdated: false };
  }
  const theirs = asCopyOf(wasm, known, brought);
  const entry = /** @type {Entry} */ (games.put(games.settle(known, theirs)));
  const isHeld = !known.summary.result || known.summary.line.startsWith(copy.line);
  return { entry, isNew: false, outdated: isHeld && copy.line !== known.summary.line && !leads(theirs, known) };
}

/**
 * Takes in many games at once, as `receive` takes one.
 * @param {Games} games
 * @param {Copy[]} copies
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<{ added: number, known: number }>}
 */
export async function receiveMany(games, copies, onProgress) {
  const { wasm } = games;
  /** @type {Map<string, Summary[]>} */
  const byLine = new Map();
  /** @param {Summary} summary */
  const index = (summary) => byLine.set(summary.line, [...(byLine.get(summary.line) ?? []), summary]);
  (await games.summaries()).forEach(index);
  // A list has the last to arrive at its top, so they arrive in the order in which they were played.
  const inOrder = [...copies].sort((a, b) => a.copy.summary.date.localeCompare(b.copy.summary.date));
  let created = Date.now() - copies.length;
  /** @type {(Copy & { id: string })[]} */
  const news = [];
  await inSlices(inOrder, ({ identity, copy }) => {
    const alike = byLine.get(copy.line) ?? [];
    const original = identity
      ? alike.find(({ id }) => id === identity.id)
      : likeliestOriginal(alike, copy.summary, false);
    if (original?.digest === copy.summary.digest) return;
    if (!original) index(copy.summary);
    const dated = { ...copy, created: ++created, summary: { ...copy.summary, created } };
    news.push({ id: original?.id ?? copy.id, identity, copy: dated });
  });
  const { added } = await games.takeIn(news, (one, ours) => (ours ? asCopyOf(wasm, ours, one) : one.copy), onProgress);
  return { added, known: copies.length - added };
}

/**
 * A game that has been read, as an entry that is in no library yet.
 * @type {(wasm: Wasm, game: WasmGame, origin?: Origin) => Copy}
 */
export function copyOf(wasm, game, { analysis = false, player = null, refereed = false } = {}) {
  const identity = takeIdentity(game);
  const players = game.players();
  const seats = player && player <= players ? seatsAround(player, players) : fitSeats([], players);
  const seating = analysis ? null : { seats: codesOf(seats), clock: null, setup: {} };
  const ending = refereed ? { time: Date.now(), where: /** @type {const} */ ('server') } : null;
  return { identity, copy: newEntry(wasm, { record: game.record(), seating, ending, ...identity }) };
}

/**
 * A record has less than an entry, so the rest is taken from ours.
 * @type {(wasm: Wasm, ours: Entry, brought: Copy) => Entry}
 */
function asCopyOf(wasm, ours, { identity, copy }) {
  const same = copy.line === ours.line;
  const changes = identity?.changes ?? 0;
  const isTakeBack = !same && changes > ours.changes && String(copy.summary.names) === String(ours.summary.names);
  // Moves that arrive from elsewhere were made on no clock of ours.
  const seating = ours.seating && { ...ours.seating, clock: same ? ours.seating.clock : null };
  return summarised(wasm, {
    ...copy,
    id: ours.id,
    // Where the counts tell nothing, other moves are what is wanted, and the same moves change nothing.
    changes: changes === ours.changes ? changes + (same ? -1 : 1) : changes,
    // A copy that brings no move of its own, such as one's own link, changes nothing about how the game was played.
    ...(ours.line.startsWith(copy.line) && { unrated: ours.unrated, takenBack: isTakeBack ? [ours.line] : [] }),
    record: withoutComputerNames(wasm, copy.record, ours),
    seating: copy.ending?.where === 'server' ? copy.seating : seating,
  });
}

/**
 * The entry that a copy without an identity is of: the very same game, or for a link the one that it answers.
 * In any doubt there is none, and both are kept.
 * @type {(summaries: Summary[], copy: Summary, linked: boolean) => Summary | null}
 */
function likeliestOriginal(summaries, copy, linked) {
  // Bare moves that come again are still the game in which the player has since put their name.
  const isBare = !copy.names.some(Boolean);
  /** @param {Summary} summary */
  const isSame = ({ line, date, names, timed, result }) =>
    line === copy.line && date === copy.date && !timed && (String(names) === String(copy.names) || (result && isBare));
  /** @param {Summary} summary */
  const isAnswered = ({ line, plies, date, names, seats }) =>
    seats !== null &&
    copy.line.startsWith(line) &&
    copy.plies - plies < names.length &&
    [date, ''].includes(copy.date) &&
    names.every((name, index) => [copy.names[index], ''].includes(name));

  const same = summaries.find(
    (summary) => isSame(summary) && (summary.seats || !copy.seats) && byPeople(summary) && !summary.chapter,
  );
  if (same || !linked) return same ?? null;
  const [nearest = null, next] = summaries
    .filter(isAnswered)
    .filter(byPeople)
    .sort((a, b) => b.plies - a.plies);
  return next && next.plies === nearest?.plies ? null : nearest;
}
