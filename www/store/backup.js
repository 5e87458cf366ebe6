/** Everything that the app keeps, as one file. docs/storage.md has its format. */

import { codedError } from '../ui/errors.js';
import { readSaved, summarised } from './entry.js';
import { inSlices } from './in-slices.js';
import { releasedGame } from './migration.js';
import { SECRET_KEYS } from './online-secrets.js';
import { parseJson, RELEASED_KEYS } from './save-format.js';
import { DEFAULTS, MERGES } from './values.js';

/** @import { Entry } from './entry.js' */
/**
 * @typedef {{ games: import('./games.js').Games, store: Pick<import('./store.js').Store, 'values' | 'local'> }} Kept
 */
/** @typedef {{ added: number, updated: number, known: number, damaged: number }} Counts */

const FORMAT = 'quoridor-library';
const VERSION = 3;
/** About three times what 10,000 reviewed games take. */
const LARGEST_MEGABYTES = 400;
const PROGRESS_EVERY = 200;

/** @param {Blob} file */
export const isBackup = async (file) => /^\s*\{\s*"format"/.test(await file.slice(0, 100).text());

/** @param {Kept['store']} store The keys of whatever has been set aside, but for secrets. */
export const setAsideKeys = ({ local }) => local.keys('aside:').filter((key) => !key.includes(SECRET_KEYS));

/**
 * @param {Kept} kept
 * @param {(share: number) => void} [onProgress]
 */
export async function writeBackup({ games, store }, onProgress) {
  const { length: total } = await games.summaries();
  const values = Object.fromEntries(Object.entries(store.values).map(([key, value]) => [key, value.chosen]));
  // A save of version 1 that could be neither read nor set aside is still under its own key.
  const stranded = Object.values(RELEASED_KEYS).flatMap((start) => store.local.keys(start));
  const unreadable = [...setAsideKeys(store), ...stranded].map((key) => ({ key, text: store.local.get(key) }));
  const lines = [];
  for await (const found of games.everything()) {
    if (lines.length % PROGRESS_EVERY === PROGRESS_EVERY - 1) onProgress?.(lines.length / total);
    if ('key' in found) unreadable.push(found);
    else if (!found.summary.blank)
      lines.push(
        `${lines.length > 0 ? ',' : ''}\n${JSON.stringify({ ...found, line: undefined, summary: undefined })}`,
      );
  }
  const head = JSON.stringify({ format: FORMAT, version: VERSION, values, unreadable }).slice(0, -1);
  return new Blob([head, ',"games":[', ...lines, '\n]}\n'], { type: 'application/json' });
}

/**
 * Merges a backup of any version into what is here. Nothing that is here is lost.
 * @param {Kept} kept
 * @param {Blob} file
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<Counts>}
 */
export async function readBackup(kept, file, onProgress) {
  const { games } = kept;
  const backup = await contentOf(file);
  const read =
    backup.version === 1
      ? await releasedReader(games)
      : (/** @type {unknown} */ stored) => readSaved(games.wasm, stored);
  /** @type {Entry[]} */
  const copies = [];
  let damaged = 0;
  /** @param {unknown} stored */
  const readOne = (stored) => {
    try {
      const saved = read(stored);
      if (!('deleted' in saved)) copies.push(saved);
    } catch {
      damaged++;
    }
  };
  await inSlices(backup.games, readOne, (share) => onProgress?.(share / 2));
  const counts = await games.takeIn(copies, (copy) => copy, (share) => onProgress?.(0.5 + share / 2));
  mergeValues(kept.store, Object(backup.values));
  return { ...counts, damaged };
}

/**
 * Version 1 gave an imported game a new id, but kept the millisecond in which it was begun.
 * @param {Kept['games']} games
 * @returns {Promise<(stored: any) => Entry>}
 */
async function releasedReader(games) {
  const { wasm } = games;
  const ids = new Map(
    (await games.summaries()).flatMap(({ id, created, seats }) => (seats && created ? [[created, id]] : [])),
  );
  return (stored) => {
    const entry = releasedGame(wasm, String(stored.id), JSON.stringify(stored.save));
    return summarised(wasm, { ...entry, id: ids.get(entry.created) ?? entry.id });
  };
}

/** @type {(store: Kept['store'], values: Record<string, unknown>) => void} */
function mergeValues(store, values) {
  for (const [key, defaults] of Object.entries(DEFAULTS)) {
    /** @type {import('./value.js').Value<Record<string, unknown>>} */
    const value = Reflect.get(store.values, key);
    const theirs = value.fitting(Object(values[key]));
    if (Object.keys(theirs).length === 0) continue;
    value.update({ ...theirs, ...value.chosen, ...MERGES[key]?.(value.read(), { ...defaults, ...theirs }) });
  }
}

/**
 * @param {Blob} file
 * @returns {Promise<{ version: number, games: unknown[], values?: unknown }>}
 */
async function contentOf(file) {
  if (file.size > LARGEST_MEGABYTES * 2 ** 20) {
    throw codedError('library-too-large', 'The backup is too large', { limit: LARGEST_MEGABYTES });
  }
  const backup = parseJson(await file.text());
  if (backup?.format === FORMAT && backup.version > VERSION) {
    throw codedError('library-too-new', 'The backup comes from a newer version');
  }
  if (backup?.format !== FORMAT || ![1, 2, VERSION].includes(backup.version) || !Array.isArray(backup.games)) {
    throw codedError('library-damaged', 'The file is not a backup, or is damaged');
  }
  return backup;
}
