/** A backup as the player sees it: a file to download, and one to bring, with its progress and its counts. */

import { readBackup, writeBackup } from '../store/backup.js';
import { askToKeepStorage } from '../store/store.js';
import { download } from '../ui/files.js';
import { withProgress } from '../ui/progress.js';

export { isBackup } from '../store/backup.js';

/** @typedef {import('../store/backup.js').Kept & { page: import('../page/page.js').Page }} Tools */

/** @param {Tools} tools */
export async function exportBackup(tools) {
  const { page } = tools;
  const file = await withProgress(page, page.t('library.exporting'), (show) => writeBackup(tools, show));
  download('quoridor-library', 'json', file);
}

/** @type {(tools: Tools, file: File) => Promise<void>} */
export async function importBackup(tools, file) {
  const { page } = tools;
  const counts = await withProgress(page, page.t('library.importing'), (show) => readBackup(tools, file, show));
  askToKeepStorage();
  // The backup may have brought settings.
  await page.set({});
  const told = Object.entries(counts).filter(([kind, count]) => count > 0 || kind === 'added');
  page.toast(told.map(([kind, count]) => page.t(`library.${kind}`, { count })).join(' '), {
    fault: counts.damaged > 0,
  });
}
