/** The whole library as one file: `{ format, version, games: [{ id, save }], unreadable: [{ key, text }] }`. */

import { gameError } from '../../game/errors.js';
import { encodeSave } from '../../game/save-format.js';
import { inSlices } from '../in-slices.js';
import { download } from '../ui/files.js';
import { withProgress } from '../ui/progress.js';
import { addEntry, readEntry, readLibrary } from './library.js';
import { timeOf } from './saved-game.js';

const FORMAT = 'quoridor-library';
const VERSION = 1;
/** Several times what a browser lets a page store. */
const LARGEST_MEGABYTES = 20;

/** @param {File} file */
export const isLibraryFile = async (file) => /^\s*\{\s*"format"/.test(await file.slice(0, 100).text());

/** @param {import('../app.js').App} app */
export async function exportLibrary(app) {
  const { entries, unreadable } = await readLibrary(app);
  const library = {
    format: FORMAT,
    version: VERSION,
    games: entries.map(({ id, snapshot }) => ({ id, save: JSON.parse(encodeSave(snapshot)) })),
    unreadable: unreadable.map((key) => ({ key, text: app.storage.get(key) })),
  };
  download('quoridor-library', 'json', new Blob([JSON.stringify(library, null, 1)], { type: 'application/json' }));
}

/**
 * Adds the file's games to the library, and changes none that is there.
 * @param {import('../app.js').App} app
 * @param {File} file
 */
export async function importLibrary(app, file) {
  const games = await gamesIn(file);
  const { wasm, t } = app;
  /** @param {import('./library.js').Entry} entry */
  const identity = ({ id, snapshot }) => `${timeOf(id)} ${snapshot.record}`;
  const known = new Set((await readLibrary(app)).entries.map(identity));
  const counts = { added: 0, known: 0, damaged: 0 };
  /** @param {(typeof games)[number]} game */
  const take = (game) => {
    const entry = readEntry(wasm, String(game?.id), JSON.stringify(game?.save));
    if (!entry) counts.damaged++;
    else if (known.has(identity(entry))) counts.known++;
    else {
      known.add(identity(entry));
      addEntry(app, entry);
      counts.added++;
    }
  };
  await withProgress(app, t('library.importing'), (show) => inSlices(games, take, show));
  const told = Object.entries(counts).filter(([kind, count]) => count > 0 || kind === 'added');
  app.toast(told.map(([kind, count]) => t(`library.${kind}`, { count })).join(' '), { fault: counts.damaged > 0 });
}

/**
 * @param {File} file
 * @returns {Promise<({ id?: unknown, save?: unknown } | null)[]>}
 */
async function gamesIn(file) {
  if (file.size > LARGEST_MEGABYTES * 2 ** 20) {
    throw gameError('library-too-large', 'The library is too large', { limit: LARGEST_MEGABYTES });
  }
  const library = await file.text().then(JSON.parse).catch(() => null);
  if (library?.format === FORMAT && library.version > VERSION) {
    throw gameError('library-too-new', 'The library comes from a newer version');
  }
  if (library?.format !== FORMAT || library.version !== VERSION || !Array.isArray(library.games)) {
    throw gameError('library-damaged', 'The file is not a library, or is damaged');
  }
  return library.games;
}
