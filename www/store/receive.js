/** Takes a record or a link into the library: as a new entry, or as another copy of one that is there. */

import { withGame } from '../game/records.js';
import { codesOf, fitSeats, seatsAround } from '../game/seats.js';
import { broughtBack, byPeople, newEntry, revised } from './entry.js';
import { takeIdentity, withoutComputerNames } from './identity.js';
import { inSlices } from './in-slices.js';
import { isLater, merged } from './merge.js';

/** @import { Entry, Summary } from './entry.js' */
/** @import { Games } from './games.js' */
/** @import { Wasm, WasmGame } from '../game/types.js' */
/** @typedef {{ identity: ReturnType<typeof takeIdentity>, copy: Entry }} Copy */

/**
 * Throws as reading the text would, and then changes nothing.
 * @param {Games} games
 * @param {string} text
 * @param {{ notation?: string, linked?: boolean, analysis?: boolean, player?: number | null }} [options] A new entry
 *   becomes an `analysis`, or a game in which only that `player` is at this screen, or else everyone is.
 * @returns {Promise<{ entry: Entry, outdated: boolean }>} `outdated` if the library had a later copy.
 */
export async function receive(games, text, { notation, linked = false, ...seating } = {}) {
  const { identity, copy } = withGame(games.wasm, { text, notation }, (game) => copyOf(games.wasm, game, seating));
  const id = identity?.id ?? likeliestOriginal(await games.summaries(), copy.summary, linked)?.id;
  return join(games, { identity, copy }, id);
}

/**
 * Takes in many games at once, as `receive` takes one.
 * @param {Games} games
 * @param {Copy[]} copies
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<{ added: number, known: number }>}
 */
export async function receiveMany(games, copies, onProgress) {
  const summaries = await games.summaries();
  const { length: before } = summaries;
  /** @type {Entry[]} */
  const added = [];
  /** @type {[Copy, string][]} */
  const joining = [];
  // A list has the last to arrive at its top, so they arrive in the order in which they were played.
  const inOrder = [...copies].sort((a, b) => a.copy.summary.date.localeCompare(b.copy.summary.date));
  let created = Date.now() - copies.length;
  /** @param {Copy} next */
  const sortOut = (next) => {
    const id = next.identity?.id ?? likeliestOriginal(summaries, next.copy.summary, false)?.id;
    const entry = newEntry(games.wasm, { ...next.copy, created: created++ });
    if (id) return void joining.push([{ ...next, copy: entry }, id]);
    added.push(entry);
    summaries.push(entry.summary);
  };
  await inSlices(inOrder, sortOut, onProgress);
  await games.putMany(added);
  if (added.length > 0) games.announce(added[added.length - 1]);
  for (const [index, [copy, id]] of joining.entries()) {
    if (index > 0) onProgress?.(index / joining.length);
    await join(games, copy, id);
  }
  const more = Math.min((await games.summaries()).length - before, copies.length);
  return { added: more, known: copies.length - more };
}

/**
 * A game that has been read, as an entry that is in no library yet.
 * @type {(wasm: Wasm, game: WasmGame, options?: { analysis?: boolean, player?: number | null }) => Copy}
 */
export function copyOf(wasm, game, { analysis = false, player = null } = {}) {
  const identity = takeIdentity(game);
  const players = game.players();
  const seats = player && player <= players ? seatsAround(player, players) : fitSeats([], players);
  const seating = analysis ? null : { seats: codesOf(seats), clock: null, setup: {} };
  return { identity, copy: newEntry(wasm, { record: game.record(), seating, closed: game.status().result !== null }) };
}

/**
 * Saves a copy, merged with the entry of that id if there is one.
 * @type {(games: Games, copy: Copy, id: string | undefined) => Promise<{ entry: Entry, outdated: boolean }>}
 */
async function join(games, { identity, copy }, id) {
  const { wasm } = games;
  const [known] = id ? await games.latest([id]) : [];
  /** @type {(entry: Entry, outdated?: boolean) => { entry: Entry, outdated: boolean }} */
  const keep = (entry, outdated = false) => {
    const saved = games.put(entry);
    return { entry: 'deleted' in saved ? entry : saved, outdated };
  };

  if (!known || 'deleted' in known) {
    const entry = identity ? newEntry(wasm, { ...copy, ...identity }) : copy;
    return keep(known && identity ? broughtBack(entry, known) : entry);
  }
  // Undo in a closed game is only a way of looking at it.
  const ours = known.closed ? newEntry(wasm, { ...known, undone: 0 }) : known;
  const same = copy.line === ours.line;
  const theirs = {
    ...copy,
    id: ours.id,
    played: identity?.played ?? ours.played,
    // A copy that brings no move of its own, such as one's own link, changes nothing about how the game was played.
    ...(ours.line.startsWith(copy.line) && { unrated: ours.unrated }),
    record: withoutComputerNames(wasm, copy.record, ours),
    // Moves that arrive from elsewhere were made on no clock of ours.
    seating: ours.seating && { ...ours.seating, clock: same ? ours.seating.clock : null },
  };
  // With no revision to tell them apart, moves that differ were changed by hand, and are what is wanted.
  const later = isLater(theirs, ours) || (!same && theirs.played > 0 && theirs.played === ours.played);
  try {
    const both = later ? merged(wasm, theirs, ours) : merged(wasm, ours, theirs);
    return keep(revised(wasm, { ...both, revisions: known.revisions }, {}), !later && !same);
  } catch {
    // It starts elsewhere, or no record can hold both.
    return keep(copy);
  }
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

  const same = summaries.find((summary) => isSame(summary) && (summary.seats || !copy.seats) && byPeople(summary));
  if (same || !linked) return same ?? null;
  const [nearest = null, next] = summaries
    .filter(isAnswered)
    .filter(byPeople)
    .sort((a, b) => b.plies - a.plies);
  return next && next.plies === nearest?.plies ? null : nearest;
}
