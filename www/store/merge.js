/** The one policy for two copies of a game, whether they come from two tabs, a link, a record or a backup. */

import { mergeRecords, withRecord } from '../game/records.js';
import { nameFor, REVISIONS_KEPT, summarised, TAKEN_BACK_KEPT } from './entry.js';

/** @import { Wasm } from '../game/types.js' */
/** @import { Entry, Saved } from './entry.js' */

/** @type {(saved: Saved, other: Saved) => boolean} Whether the first is the second, or was made from it. */
export const covers = (saved, other) => saved.revisions.includes(other.revisions[0]);

/**
 * A revision replaces those that it was made from. Two that have parted are merged, and every tab merges them alike.
 * @param {Wasm} wasm
 * @param {Saved} one
 * @param {Saved} another
 * @param {(entry: Entry) => void} keepApart Gets the earlier copy, under another id, if no record can hold both.
 * @returns {Saved}
 */
export function settle(wasm, one, another, keepApart) {
  if (covers(one, another)) return one;
  if (covers(another, one)) return another;
  const [a, b] = one.revisions[0] < another.revisions[0] ? [one, another] : [another, one];
  const both = a.revisions.flatMap((name, index) => [name, b.revisions[index] ?? name]).concat(b.revisions);
  const revisions = [nameFor(`${a.revisions[0]} ${b.revisions[0]}`), ...new Set(both)].slice(0, REVISIONS_KEPT);
  // Only a move made after a deletion outweighs it.
  if ('deleted' in a) return { ...('played' in b && b.played > a.deleted ? b : a), revisions };
  if ('deleted' in b) return { ...(a.played > b.deleted ? a : b), revisions };

  const [later, earlier] = isLater(b, a) ? [b, a] : [a, b];
  try {
    return { ...merged(wasm, later, earlier), revisions };
  } catch {
    keepApart(summarised(wasm, { ...earlier, id: `${earlier.id.slice(0, 80)}-${earlier.revisions[0]}` }));
    return { ...later, revisions };
  }
}

/**
 * A copy that goes on from another is the later one, unless the other has taken those very moves back.
 * @type {(entry: Entry, other: Entry) => boolean}
 */
export function isLater(entry, other) {
  const goesOn = entry.line !== other.line && entry.line.startsWith(other.line);
  return entry.played > other.played || (goesOn && !other.takenBack.some((line) => line.startsWith(entry.line)));
}

/**
 * The later copy gives the main line and the result. The earlier one's moves and notes are all kept.
 * @type {(wasm: Wasm, later: Entry, earlier: Entry) => Entry}
 */
export function merged(wasm, later, earlier) {
  const record = mergeRecords(wasm, later.record, earlier.record);
  const [plies, laterPlies] = [record, later.record].map((text) => withRecord(wasm, text, (game) => game.status().ply));
  const dropped = later.line.startsWith(earlier.line) ? [] : [earlier.line];
  const reviews = [later.review, earlier.review].flatMap((review) => review ?? []);
  return summarised(wasm, {
    ...later,
    record,
    // A game that was taken back to its start has no move to hang a variation on, so the other's moves wait for Redo.
    undone: later.undone + plies - laterPlies,
    seating: later.seating ?? earlier.seating,
    closed: later.closed && (earlier.closed || later.summary.counts !== null),
    // Of two copies that went different ways, one had its moves taken back.
    unrated: later.unrated ?? earlier.unrated ?? (dropped.length > 0 ? 'undo' : null),
    analysis: later.analysis ?? earlier.analysis,
    review: reviews.find(({ moves }) => moves.length === plies) ?? reviews[0] ?? null,
    created: Math.min(later.created, earlier.created),
    played: Math.max(later.played, earlier.played),
    takenBack: [...new Set([...dropped, ...later.takenBack, ...earlier.takenBack])].slice(0, TAKEN_BACK_KEPT),
  });
}
