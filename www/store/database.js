/**
 * IndexedDB: the library's whole entries; their summaries, so that a list reads no game; and a copy of each small
 * value.
 */

import { codedError } from '../ui/errors.js';

/** @import { Saved, Summary } from './entry.js' */

const NAME = 'quoridor';
const VERSION = 2;
const [ENTRIES, SUMMARIES, VALUES] = ['entries', 'summaries', 'values'];
/** Some browsers never answer a request to open. The game must start all the same. */
const PATIENCE_MS = 4000;
const PAGE = 500;

/** Every method rejects if the browser fails, and with `storage-forbidden` if it allows no IndexedDB here at all. */
export class Database {
  /** @type {Promise<IDBDatabase> | null} */
  #connection = null;

  constructor() {
    this.#connect().catch(() => {});
  }

  /** @type {(ids: string[]) => Promise<unknown[]>} Whatever is stored, or `undefined`. */
  get(ids) {
    return this.#use([ENTRIES], 'readonly', (entries) => Promise.all(ids.map((id) => answerTo(entries.get(id)))));
  }

  /** @returns {Promise<Summary[]>} */
  summaries() {
    return this.#use([SUMMARIES], 'readonly', (summaries) => answerTo(summaries.getAll()));
  }

  /** @param {string} after The next few of all that is stored as an entry. */
  page(after) {
    return this.#use([ENTRIES], 'readonly', (entries) => pairsIn(entries, IDBKeyRange.lowerBound(after, true)));
  }

  values() {
    return this.#use([VALUES], 'readonly', (values) => pairsIn(values, null));
  }

  /** @type {(key: string, text: string) => Promise<unknown>} Resolves once it is on disk. */
  putValue(key, text) {
    return this.#use([VALUES], 'readwrite', (values) => {
      values.put(text, key);
      return endOf(values.transaction);
    });
  }

  /**
   * Reads and writes in one transaction, so that no other tab comes between.
   * @param {Saved[]} revisions
   * @param {(revision: Saved, stored: unknown, setAside: () => void) => Saved} settle gives what is to be stored
   * @returns {Promise<Saved[]>} Resolves once they are on disk.
   */
  update(revisions, settle) {
    return this.#use([ENTRIES, SUMMARIES], 'readwrite', async (entries, summaries) => {
      const written = revisions.map(async (revision) => {
        const { id } = revision;
        const stored = await answerTo(entries.get(id));
        const saved = settle(revision, stored, () => entries.put(stored, `aside:${id}:${Date.now()}`));
        entries.put(saved, id);
        if ('summary' in saved) summaries.put(saved.summary, id);
        else summaries.delete(id);
        return saved;
      });
      return (await Promise.all([Promise.all(written), endOf(entries.transaction)]))[0];
    });
  }

  /**
   * Safari drops the connections of a page that has been in the background, so a failure is tried again on a new one.
   * @type {<T>(names: string[], mode: IDBTransactionMode, work: (...stores: IDBObjectStore[]) => Promise<T>) =>
   *   Promise<T>}
   */
  async #use(names, mode, work) {
    /** @param {IDBDatabase} connection */
    const attempt = async (connection) => {
      // What is written here is then dropped from `localStorage`, so it must really be on disk.
      const transaction = connection.transaction(names, mode, { durability: 'strict' });
      return work(...names.map((name) => transaction.objectStore(name)));
    };
    const connection = await this.#connect();
    return attempt(connection).catch(() => {
      this.#drop(connection);
      return this.#connect().then(attempt);
    });
  }

  /** @param {IDBDatabase} connection */
  #drop(connection) {
    connection.close();
    this.#connection = null;
  }

  #connect() {
    return (this.#connection ??= new Promise((resolve, reject) => {
      const request = indexedDB.open(NAME, VERSION);
      const timer = setTimeout(() => reject(new Error('IndexedDB does not answer')), PATIENCE_MS);
      request.onupgradeneeded = () => {
        const { result: connection } = request;
        for (const name of [ENTRIES, SUMMARIES, VALUES]) {
          if (!connection.objectStoreNames.contains(name)) connection.createObjectStore(name);
        }
      };
      request.onerror = () => {
        this.#connection = null;
        reject(request.error);
      };
      request.onsuccess = () => {
        const connection = request.result;
        // A later version, in another tab, cannot change the stores while this one holds them.
        connection.onversionchange = connection.onclose = () => this.#drop(connection);
        clearTimeout(timer);
        this.#connection = Promise.resolve(connection);
        resolve(connection);
      };
    }).catch((error) => {
      const isForbidden = ['SecurityError', 'InvalidStateError', 'ReferenceError', 'TypeError'].includes(error?.name);
      throw isForbidden ? codedError('storage-forbidden', 'The browser allows no IndexedDB here') : error;
    }));
  }
}

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBTransaction} transaction */
const endOf = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });

/** @type {(store: IDBObjectStore, range: IDBKeyRange | null) => Promise<[key: string, stored: unknown][]>} */
async function pairsIn(store, range) {
  const [keys, values] = await Promise.all([
    answerTo(store.getAllKeys(range, PAGE)),
    answerTo(store.getAll(range, PAGE)),
  ]);
  return keys.map((key, index) => [String(key), values[index]]);
}
