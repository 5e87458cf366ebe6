/** Opens whatever was pasted or dropped on the page. What cannot be read goes to the dialog, to be mended. */

import { invitationIn } from '../game/link.js';
import { importBackup, isBackup } from '../parts/backup-file.js';
import { parseFragment } from '../ui/address.js';
import { closeDialog } from '../ui/dialog.js';
import showOpen from './dialogs/open.js';
import { openText, readFile } from './open-text.js';

/**
 * @param {import('./intake.js').Tools} tools
 * @param {File | string} given
 */
export default async function openGiven(tools, given) {
  const { wasm, router } = tools;
  if (given instanceof File && (await isBackup(given))) {
    closeDialog();
    return importBackup(tools, given);
  }
  const text = given instanceof File ? await readFile(wasm, given) : given;
  const address = invitationIn(text) ?? parseFragment(/^\S*?(#\S+)$/.exec(text)?.[1] ?? '');
  if (router.knows(address)) return router.go(address);
  try {
    await openText(tools, text, { reopen: () => showOpen(tools, text) });
  } catch (error) {
    if (Object(error).code === 'too-large') throw error;
    await showOpen(tools, text);
  }
  return undefined;
}
