/** The library in IndexedDB: whole entries, and beside them their summaries, so that a list reads no game. */

/** @import { Saved, Summary } from './entry.js' */

const NAME = 'quoridor';
const VERSION = 1;
const [ENTRIES, SUMMARIES] = ['entries', 'summaries'];
/** Some browsers never answer a request to open. The game must start all the same. */
const PATIENCE_MS = 4000;
const PAGE = 500;

/** Every method rejects if the browser refuses. The next one tries again. */
export class Database {
  /** @type {Promise<IDBDatabase> | null} */
  #connection = null;

  constructor() {
    this.#connect().catch(() => {});
  }

  /** @type {(ids: string[]) => Promise<unknown[]>} Whatever is stored, or `undefined`. */
  async get(ids) {
    const entries = (await this.#begin([ENTRIES])).objectStore(ENTRIES);
    return Promise.all(ids.map((id) => answerTo(entries.get(id))));
  }

  /** @returns {Promise<Summary[]>} */
  async summaries() {
    return answerTo((await this.#begin([SUMMARIES])).objectStore(SUMMARIES).getAll());
  }

  /** @returns {AsyncGenerator<[key: string, stored: unknown][]>} All that is stored, a page at a time. */
  async *pages() {
    for (let after = ''; ;) {
      const entries = (await this.#begin([ENTRIES])).objectStore(ENTRIES);
      const range = IDBKeyRange.lowerBound(after, true);
      const [keys, values] = await Promise.all([
        answerTo(entries.getAllKeys(range, PAGE)),
        answerTo(entries.getAll(range, PAGE)),
      ]);
      if (keys.length === 0) return;
      yield keys.map((key, index) => [String(key), values[index]]);
      after = String(keys.at(-1));
    }
  }

  /**
   * Reads and writes in one transaction, so that no other tab comes between.
   * @param {Saved[]} revisions
   * @param {(revision: Saved, stored: unknown, setAside: () => void) => Saved} settle gives what is to be stored
   * @returns {Promise<Saved[]>} Resolves once they are on disk.
   */
  async update(revisions, settle) {
    const transaction = await this.#begin([ENTRIES, SUMMARIES], 'readwrite');
    const [entries, summaries] = [ENTRIES, SUMMARIES].map((name) => transaction.objectStore(name));
    /** @type {Saved[]} */
    const settled = [];
    for (const revision of revisions) {
      const { id } = revision;
      const request = entries.get(id);
      request.onsuccess = () => {
        try {
          const saved = settle(revision, request.result, () =>
            entries.put(request.result, `aside:${id}:${Date.now()}`),
          );
          entries.put(saved, id);
          if ('summary' in saved) summaries.put(saved.summary, id);
          else summaries.delete(id);
          settled.push(saved);
        } catch {
          transaction.abort();
        }
      };
    }
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(settled);
      transaction.onabort = () => reject(transaction.error);
    });
  }

  /** @type {(names: string[], mode?: IDBTransactionMode) => Promise<IDBTransaction>} */
  async #begin(names, mode = 'readonly') {
    const connection = await this.#connect();
    try {
      // What is written here is then dropped from `localStorage`, so it must really be on disk.
      return connection.transaction(names, mode, { durability: 'strict' });
    } catch (error) {
      this.#connection = null;
      throw error;
    }
  }

  #connect() {
    return (this.#connection ??= new Promise((resolve, reject) => {
      const request = indexedDB.open(NAME, VERSION);
      const timer = setTimeout(() => reject(new Error('IndexedDB does not answer')), PATIENCE_MS);
      request.onupgradeneeded = () => [ENTRIES, SUMMARIES].forEach((name) => request.result.createObjectStore(name));
      request.onerror = () => {
        this.#connection = null;
        reject(request.error);
      };
      request.onsuccess = () => {
        const connection = request.result;
        // A later version, in another tab, cannot change the stores while this one holds them.
        connection.onversionchange = connection.onclose = () => {
          connection.close();
          this.#connection = null;
        };
        clearTimeout(timer);
        this.#connection = Promise.resolve(connection);
        resolve(connection);
      };
    }));
  }
}

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
