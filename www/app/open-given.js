/** Opens whatever was pasted or dropped on the page. What cannot be read goes to the dialog, to be mended. */

import { invitationIn } from '../game/link.js';
import { isBackup } from '../exchange/backup-file.js';
import { holdsMany, readFile } from '../exchange/reading.js';
import { parseFragment } from '../ui/address.js';
import showOpen, { bringMany } from './dialogs/open.js';
import { openText } from './open-text.js';

/**
 * @param {import('./intake.js').Tools} tools
 * @param {File[] | string} given
 */
export default async function openGiven(tools, given) {
  const { wasm, router } = tools;
  if (Array.isArray(given) && (given.length > 1 || (await isBackup(given[0])))) return bringMany(tools, given);
  const text = Array.isArray(given) ? await readFile(wasm, given[0]) : given;
  const address = invitationIn(text) ?? parseFragment(/^\S*?(#\S+)$/.exec(text)?.[1] ?? '');
  if (router.knows(address)) return router.go(address);
  try {
    return await openText(tools, text, { reopen: (first) => showOpen(tools, text, first) });
  } catch (error) {
    if (['too-large', 'load-failed'].includes(Object(error).code)) throw error;
    return holdsMany(error) ? bringMany(tools, Array.isArray(given) ? given : [text]) : showOpen(tools, text);
  }
}
