/**
 * Brings version 1 of the library out of `localStorage`. Nothing is removed there until it is safe elsewhere, and a
 * second run makes the same revisions as the first, so the page may close at any moment.
 */

import { withRecord } from '../game/records.js';
import { isId, nameFor, newEntry, readSaved } from './entry.js';
import { inSlices } from './in-slices.js';
import { notesFrom, startAnalysisId } from './notes.js';
import { readReview } from './review.js';
import { checkVersion, decodeSave, isListOf, parseJson, RELEASED_KEYS, saveFault } from './save-format.js';

/** @import { Wasm } from '../game/types.js' */
/** @import { Entry } from './entry.js' */

/**
 * @param {import('./games.js').Games} games
 * @param {import('./safe-storage.js').SafeStorage} storage
 * @param {(error: unknown) => void} onFault
 */
export default async function migrate(games, storage, onFault) {
  const { wasm } = games;
  /** Each entry, with the keys that it was made from. @type {Map<string, { entry: Entry, keys: string[] }>} */
  const found = new Map();
  /** @type {(start: string, read: (id: string, text: string) => Entry | null) => Promise<void>} */
  const readAll = (start, read) =>
    inSlices(storage.keys(start).sort(), (key) => {
      try {
        const entry = read(key.slice(start.length), storage.get(key) ?? '');
        if (entry) found.set(entry.id, { entry, keys: [key, ...(found.get(entry.id)?.keys ?? [])] });
        else storage.remove(key);
      } catch (error) {
        storage.setAsideIfRoom(key);
        onFault(saveFault(error));
      }
    });
  await readAll(RELEASED_KEYS.games, (id, text) => releasedGame(wasm, id, text));
  await readAll(RELEASED_KEYS.analyses, (id, text) =>
    releasedAnalysis(wasm, id, text, (game) => found.get(game)?.entry),
  );

  await games.putMany([...found.values()].map(({ entry }) => entry), { safe: true });
  for (const [id, { keys }] of found) if (games.isKept(id)) for (const key of keys) storage.remove(key);
}

/**
 * An entry for a save of version 1. Throws if it cannot be read.
 * @type {(wasm: Wasm, id: string, text: string) => Entry}
 */
export function releasedGame(wasm, id, text) {
  const { record, seats, clock, setup } = decodeSave(text);
  return /** @type {Entry} */ (
    readSaved(wasm, newEntry(wasm, { ...historyOf(id, text), record, seating: { seats, clock, setup } }))
  );
}

/** @type {(id: string, text: string) => Pick<Entry, 'id' | 'revisions' | 'created' | 'changes' | 'ending'>} */
function historyOf(id, text) {
  const created = Number(/^\d{1,14}/.exec(id)?.[0] ?? 0);
  return {
    id: isId(id) ? id : `released-${created}-${nameFor(id)}`,
    revisions: [nameFor(text)],
    created,
    changes: created,
    ending: { time: created, where: 'elsewhere' },
  };
}

/**
 * The game's entry with an analysis of it added, or else an entry for the analysis alone. Null if it holds no work.
 * @type {(wasm: Wasm, id: string, text: string, entryOf: (game: string) => Entry | undefined) => Entry | null}
 */
function releasedAnalysis(wasm, id, text, entryOf) {
  const { version, game, source, record, path, review } = parseJson(text) ?? {};
  checkVersion(version, 1);
  const findings = readReview(review);
  const played = entryOf(game);
  const written = withRecord(wasm, String(record), (read) => read.record());
  if (game && record === source && !findings) return null;

  const place = isListOf(path, 'number') ? path : [];
  if (played && played.summary.plies > 0) {
    try {
      const revisions = [nameFor(played.revisions[0] + text), ...played.revisions];
      return newEntry(wasm, {
        ...played,
        ...notesFrom(wasm, played, written, place),
        review: findings ?? played.review,
        revisions,
      });
    } catch {
      // No record can hold both, so the analysis stands alone.
    }
  }
  const alone = newEntry(wasm, {
    ...historyOf(id === game ? startAnalysisId(id) : id, text),
    record: written,
    seating: null,
  });
  return newEntry(wasm, { ...alone, ...notesFrom(wasm, alone, written, place), review: findings });
}
