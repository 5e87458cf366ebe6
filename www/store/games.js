/**
 * The library. IndexedDB answers late, so each revision is first written to a journal in `localStorage`. If IndexedDB
 * is refused, the journal is the library; if both are, memory is, until the page closes.
 */

import { codedError } from '../ui/errors.js';
import { onDemand } from '../ui/on-demand.js';
import { broughtBack, deletionOf, readSaved } from './entry.js';
import { inSlices } from './in-slices.js';
import { Journal } from './journal.js';
import { covers, settle } from './merge.js';
import { RELEASED_KEYS, saveFault } from './save-format.js';

/** @import { Entry, Saved, Summary } from './entry.js' */

const migrate = onDemand(() => import('./migration.js'));

/** So many are read or written in one transaction, which the page cannot interrupt. */
const BATCH = 100;

/** @param {unknown} error A browser that forbids IndexedDB has no games in it. After any other failure it may. */
function unlessForbidden(error) {
  if (Object(error).code !== 'storage-forbidden') throw codedError('library-unreachable', 'The library does not open');
}

/**
 * Fires `saved`, whose `detail` is the revision, for each that is made in any tab; `beside`, with the entry, when a
 * copy has been kept beside its game; and `recovered` when a spell without storage ends.
 */
export class Games extends EventTarget {
  /** Whether IndexedDB was refused when the library was last listed. */
  unreachable = false;
  #database;
  #storage;
  #journal;
  #tabs;
  #onFault;
  /** Revisions that IndexedDB does not have yet. @type {Map<string, Saved>} */
  #waiting = new Map();
  /** The ids among them that the journal does not have, and why. @type {Map<string, unknown>} */
  #inMemory = new Map();
  #flushing = Promise.resolve();
  #failing = false;

  /**
   * @param {import('../game/types.js').Wasm} wasm
   * @param {object} parts
   * @param {Pick<import('./database.js').Database, 'get' | 'summaries' | 'page' | 'update'>} parts.database
   * @param {import('./safe-storage.js').SafeStorage} parts.storage
   * @param {import('./tabs.js').Tabs} parts.tabs
   * @param {(error: unknown) => void} parts.onFault Told of unreadable saves, and once of each spell without storage.
   */
  constructor(wasm, { database, storage, tabs, onFault }) {
    super();
    this.wasm = wasm;
    this.#database = database;
    this.#storage = storage;
    this.#journal = new Journal(wasm, storage, onFault);
    this.#tabs = tabs;
    this.#onFault = onFault;
    tabs.listen((message) => message.type === 'saved' && this.#hear(message.saved));
  }

  /** Whether something would be gone after a reload. */
  get failing() {
    return this.#failing;
  }

  /** Takes up what a crash left in the journal, and what an earlier version stored. */
  async recover() {
    this.#readJournal();
    if (Object.values(RELEASED_KEYS).some((start) => this.#storage.keys(start).length > 0)) {
      await migrate(this, this.#storage, this.#onFault).catch(this.#onFault);
    }
    this.#flush();
  }

  /**
   * @param {string} id
   * @returns {Promise<Entry | null>} Rejects with `library-unreachable`; or with `save-damaged` or `save-too-new`, and
   *   leaves such a save as it is.
   */
  async get(id) {
    const [saved] = await this.latest([id], (error) => {
      throw saveFault(error);
    });
    if (!saved) await this.#database.get([]).catch(unlessForbidden);
    return saved && !('deleted' in saved) ? saved : null;
  }

  /**
   * @param {string[]} ids
   * @param {(error: unknown) => void} [onUnreadable]
   * @returns {Promise<(Saved | null)[]>} Deletions too.
   */
  async latest(ids, onUnreadable = () => {}) {
    // Taken before as well: it may be written, and so no longer wait, just after it was looked for.
    const waited = ids.map((id) => this.#waiting.get(id));
    const stored = await this.#database.get(ids).catch(() => []);
    return ids.map((id, index) =>
      this.#settle(
        this.#read(stored[index], onUnreadable), this.#journal.read(id), waited[index], this.#waiting.get(id),
      ),
    );
  }

  /** @returns {Promise<Summary[]>} Newest first. */
  async summaries() {
    this.#readJournal();
    const waiting = [...this.#waiting.values()];
    const stored = await this.#database.summaries().catch(() => null);
    this.unreachable = stored === null;
    const all = new Map(stored?.map((summary) => [summary.id, summary]));
    for (const saved of [...waiting, ...this.#waiting.values()]) {
      if ('deleted' in saved) all.delete(saved.id);
      else all.set(saved.id, saved.summary);
    }
    return [...all.values()].filter(({ blank }) => !blank).sort((a, b) => b.created - a.created);
  }

  /**
   * @returns {AsyncGenerator<Entry | { key: string, text: string }>} Every entry, and whatever is stored as one and is
   *   none. Throws `library-unreachable` rather than leave any out.
   */
  async *everything() {
    this.#readJournal();
    const waiting = new Map(this.#waiting);
    for (let after = ''; ;) {
      const page = (await this.#database.page(after).catch(unlessForbidden)) ?? [];
      if (page.length === 0) break;
      [after] = page[page.length - 1];
      for (const [key, stored] of page) {
        const read = this.#read(stored);
        const saved = read?.id === key ? this.#settle(read, waiting.get(key)) : null;
        if (!saved) yield { key, text: JSON.stringify(stored) };
        else if (!('deleted' in saved)) yield saved;
        if (saved) waiting.delete(key);
      }
    }
    for (const saved of waiting.values()) if (!('deleted' in saved)) yield saved;
  }

  /**
   * Deletes it with its notes and its review, and gives a way to bring them back.
   * @type {(entry: Entry) => () => void}
   */
  remove(entry) {
    const deletion = deletionOf(entry);
    this.put(deletion);
    return () => void this.put(broughtBack(entry, deletion));
  }

  /**
   * @param {Saved} revision It outlives the tab when this returns.
   * @returns {Saved} The latest now, which may hold another tab's work too.
   */
  put(revision) {
    const saved = this.#queue(revision);
    this.#toJournal(saved);
    this.#announce(saved);
    this.#flush();
    return saved;
  }

  /**
   * As `put`, for more than the journal should be asked to hold. They go there only if IndexedDB is refused.
   * @param {Saved[]} revisions
   * @param {{ safe?: boolean }} [options] `safe` ones are still stored elsewhere, and need no journal at all.
   */
  async putMany(revisions, { safe = false } = {}) {
    for (const revision of revisions) {
      const { id } = this.#queue(revision);
      if (!safe) this.#inMemory.set(id, null);
    }
    await this.#flush();
  }

  /**
   * Takes in many copies, a batch at a time, and counts what came of them. Whoever brings a game that they have deleted
   * wants it back.
   * @template {{ id: string }} Copy
   * @param {Copy[]} copies
   * @param {(copy: Copy, ours: Entry | null) => Entry} entryOf
   * @param {(share: number) => void} [onProgress]
   */
  async takeIn(copies, entryOf, onProgress) {
    const counts = { added: 0, updated: 0, known: 0 };
    for (let start = 0; start < copies.length; start += BATCH) {
      if (start > 0) onProgress?.(start / copies.length);
      const batch = copies.slice(start, start + BATCH);
      const stored = await this.latest(batch.map(({ id }) => id));
      /** @type {Map<string, Saved>} */
      const taken = new Map();
      /** @type {Saved[]} */
      const updated = [];
      await inSlices([...batch.entries()], ([index, copy]) => {
        const ours = taken.get(copy.id) ?? stored[index];
        if (!ours || 'deleted' in ours) {
          taken.set(copy.id, ours ? broughtBack(entryOf(copy, null), ours) : entryOf(copy, null));
          return counts.added++;
        }
        const both = this.settle(ours, entryOf(copy, ours));
        if (isSameContent(both, ours)) return counts.known++;
        taken.set(copy.id, both);
        updated.push(both);
        return counts.updated++;
      });
      await this.putMany([...taken.values()]);
      // No screen shows a game that is new, and one notice has the lists read again.
      for (const saved of updated.length > 0 ? updated : [...taken.values()].slice(-1)) this.#announce(saved);
    }
    return counts;
  }

  /** @param {string} id Whether its latest revision is in IndexedDB or in the journal. */
  isKept(id) {
    const [waiting, journalled] = [this.#waiting.get(id), this.#journal.read(id)];
    return !waiting || (journalled !== null && covers(journalled, waiting));
  }

  /** @param {Saved} revision */
  #queue(revision) {
    const { id } = revision;
    const saved = this.#settle(this.#journal.read(id), this.#waiting.get(id), revision) ?? revision;
    this.#waiting.set(id, saved);
    return saved;
  }

  /** Writes all that waits. Revisions that come meanwhile wait for the next turn. */
  #flush() {
    return (this.#flushing = this.#flushing.then(async () => {
      const revisions = [...this.#waiting.values()];
      if (revisions.length === 0) return;
      try {
        const written = await this.#database.update(revisions, (revision, stored, setAside) => {
          return this.#settle(this.#read(stored, setAside), revision) ?? revision;
        });
        written.forEach((saved, index) => this.#written(saved, revisions[index]));
        this.#setFailing(false);
      } catch {
        this.#fallBackOnJournal();
      }
    }));
  }

  #fallBackOnJournal() {
    for (const [id, saved] of this.#waiting) if (this.#inMemory.has(id) && !this.#toJournal(saved)) break;
    const [fault] = [...this.#inMemory.values()].filter(Boolean);
    if (fault && !this.#failing) this.#onFault(fault);
    this.#setFailing(Boolean(fault));
  }

  /** @param {boolean} failing */
  #setFailing(failing) {
    if (this.#failing && !failing) this.dispatchEvent(new Event('recovered'));
    this.#failing = failing;
  }

  /** @param {Saved} saved */
  #toJournal(saved) {
    try {
      this.#journal.write(saved);
      this.#inMemory.delete(saved.id);
      return true;
    } catch (error) {
      this.#inMemory.set(saved.id, error);
      return false;
    }
  }

  /** Another tab may have written there, and crashed. */
  #readJournal() {
    for (const saved of this.#journal.ids.flatMap((id) => this.#journal.read(id) ?? [])) this.#queue(saved);
  }

  /** @type {(saved: Saved, revision: Saved) => void} */
  #written(saved, revision) {
    const { id } = saved;
    if (covers(saved, this.#waiting.get(id) ?? saved)) {
      this.#waiting.delete(id);
      this.#inMemory.delete(id);
    }
    const journalled = this.#journal.read(id);
    if (journalled && covers(saved, journalled)) this.#journal.remove(id);
    if (saved !== revision) this.#announce(saved);
  }

  /** @param {Saved} saved Tells every screen and tab that shows it. */
  #announce(saved) {
    this.#tabs.tell({ type: 'saved', saved });
    this.dispatchEvent(new CustomEvent('saved', { detail: saved }));
  }

  /** @param {unknown} told by another tab, which may be of another version */
  #hear(told) {
    const saved = this.#read(told);
    if (!saved) return;
    if (this.#waiting.has(saved.id)) this.#queue(saved);
    this.dispatchEvent(new CustomEvent('saved', { detail: saved }));
  }

  /** @type {(...copies: (Saved | null | undefined)[]) => Saved | null} */
  #settle(...copies) {
    const [first = null, ...others] = copies.flatMap((copy) => copy ?? []);
    return first && others.reduce((saved, other) => this.settle(saved, other), first);
  }

  /** @type {(first: Saved, second: Saved) => Saved} */
  settle(first, second) {
    return settle(this.wasm, first, second, (copy) => queueMicrotask(() => this.#keepBeside(copy)));
  }

  /** @param {Entry} copy */
  async #keepBeside(copy) {
    this.put(copy);
    const [saved] = await this.latest([copy.id]);
    if (saved && 'deleted' in saved) this.put(broughtBack(copy, saved));
    this.dispatchEvent(new CustomEvent('beside', { detail: copy }));
  }

  /** @type {(stored: unknown, onUnreadable?: (error: unknown) => void) => Saved | null} */
  #read(stored, onUnreadable) {
    try {
      return stored === undefined ? null : readSaved(this.wasm, stored);
    } catch (error) {
      onUnreadable?.(error);
      return null;
    }
  }
}

/** @type {(saved: Saved, entry: Entry) => boolean} */
const isSameContent = (saved, entry) =>
  'deleted' in saved ||
  /** @type {const} */ (['record', 'undone', 'unrated', 'ending', 'review']).every(
    (part) => saved[part] === entry[part] || JSON.stringify(saved[part]) === JSON.stringify(entry[part]),
  );
