/** The one policy for two copies of a game, whether they come from two tabs, a link, a record or a backup. */

import { mergeRecords, withRecord } from '../game/records.js';
import { isFinal, nameFor, REVISIONS_KEPT, summarised, TAKEN_BACK_KEPT } from './entry.js';

/** @import { Wasm } from '../game/types.js' */
/** @import { Entry, Saved } from './entry.js' */

/** @type {(saved: Saved, other: Saved) => boolean} Whether the first is the second, or was made from it. */
export const covers = (saved, other) => saved.revisions.includes(other.revisions[0]);

/**
 * A revision replaces those that it was made from, and two that have parted are merged. But a result is final: whatever
 * the second says, that of the first stays, unless the second is a server's record.
 * @param {Wasm} wasm
 * @param {Saved} first the one that was here before
 * @param {Saved} second
 * @param {(copy: Entry) => void} keepBeside Gets a copy that the outcome does not hold, under an id of its own.
 * @returns {Saved}
 */
export function settle(wasm, first, second, keepBeside) {
  if (covers(first, second)) return first;
  if (covers(second, first) && ('deleted' in first || 'deleted' in second || keepsResult(second, first))) return second;
  // Only a change made after a deletion outweighs it.
  if ('deleted' in first)
    return inBothNames('changes' in second && second.changes > first.deleted ? second : first, first, second);
  if ('deleted' in second) return inBothNames(first.changes > second.deleted ? first : second, first, second);

  const [lead, other] = leads(second, first) ? [second, first] : [first, second];
  const both = isFinal(lead) && !lead.summary.line.startsWith(other.summary.line) ? null : merged(wasm, lead, other);
  if (!both) keepBeside(besideOf(wasm, lead, other));
  return inBothNames(both ?? lead, lead, other);
}

/**
 * A revision that covers both, named alike in every tab.
 * @type {(outcome: Saved, one: Saved, another: Saved) => Saved}
 */
function inBothNames(outcome, { revisions: ones }, { revisions: others }) {
  const both = ones.flatMap((name, index) => [name, others[index] ?? name]).concat(others);
  return { ...outcome, revisions: [nameFor(`${ones[0]} ${others[0]}`), ...new Set(both)].slice(0, REVISIONS_KEPT) };
}

/** @type {(later: Entry, earlier: Entry) => boolean} */
function keepsResult(later, earlier) {
  /** @param {Entry} entry */
  const outcome = ({ summary, ending, unrated, review }) =>
    JSON.stringify([summary.line, summary.seats, ending, unrated, earlier.summary.reviewed && review]);
  return !isFinal(earlier) || outcome(later) === outcome(earlier);
}

/** @type {(second: Entry, first: Entry) => boolean} Whether the second gives the main line and the result. */
export function leads(second, first) {
  const [rank, firstRank] = [second, first].map((one) =>
    isFinal(one) ? 1 + Number(one.ending?.where === 'server') : 0,
  );
  if (rank > 0 || firstRank > 0) return rank > firstRank;
  /** @type {(entry: Entry, other: Entry) => boolean} */
  const goesOn = (entry, other) => entry.line !== other.line && entry.line.startsWith(other.line);
  /** @type {(entry: Entry, other: Entry) => boolean} */
  const tookBack = (entry, other) =>
    entry.changes >= other.changes && entry.takenBack.some((line) => line.startsWith(other.line));
  if (goesOn(second, first)) return !tookBack(first, second);
  if (goesOn(first, second)) return tookBack(second, first);
  return second.changes === first.changes ? second.revisions[0] < first.revisions[0] : second.changes > first.changes;
}

/**
 * The other's moves and notes are all kept. Null if no record can hold both.
 * @type {(wasm: Wasm, lead: Entry, other: Entry) => Entry | null}
 */
function merged(wasm, lead, other) {
  let record;
  try {
    record = mergeRecords(wasm, lead.record, other.record);
  } catch {
    return null;
  }
  const [plies, leadPlies] = [record, lead.record].map((text) => withRecord(wasm, text, (game) => game.status().ply));
  const dropped = isFinal(lead) || lead.line.startsWith(other.line) ? [] : [other.line];
  const reviewed = [lead, other].find(({ summary }) => summary.reviewed && summary.line === lead.summary.line);
  return summarised(wasm, {
    ...lead,
    record,
    // A game that was taken back to its start has no move to hang a variation on, so the other's moves wait for Redo.
    undone: lead.undone + plies - leadPlies,
    seating: lead.seating ?? other.seating,
    // Of two copies that went different ways, one had its moves taken back.
    unrated: isFinal(lead) ? lead.unrated : (lead.unrated ?? other.unrated ?? (dropped.length > 0 ? 'undo' : null)),
    analysis: lead.analysis ?? other.analysis,
    review: reviewed?.review ?? lead.review ?? other.review,
    created: Math.min(lead.created, other.created),
    changes: Math.max(lead.changes, other.changes),
    takenBack: [...new Set([...dropped, ...lead.takenBack, ...other.takenBack])].slice(0, TAKEN_BACK_KEPT),
  });
}

/**
 * It is named after the move at which it parted, so that later copies that went the same way find it. One game counts
 * only once.
 * @type {(wasm: Wasm, lead: Entry, other: Entry) => Entry}
 */
function besideOf(wasm, lead, other) {
  const [ours, theirs] = [lead, other].map(({ summary }) => summary.line.split(','));
  const parting = theirs.findIndex((step, index) => step !== ours[index]);
  const id = `${other.id.slice(0, 80)}-${nameFor(parting < 0 ? other.record : String(theirs.slice(0, parting + 1)))}`;
  const unrated = other.unrated ?? (isFinal(other) || lead.summary.counts ? 'copy' : null);
  return summarised(wasm, { ...other, id, unrated });
}
