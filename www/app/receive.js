/** Opens whatever was pasted or dropped on the page. What cannot be read goes to the dialog, to be mended. */

import showOpen from './dialogs/open.js';
import { openText, readFile } from './records.js';
import { importLibrary, isLibraryFile } from './storage/library-file.js';
import { closeDialog } from './ui/dialog.js';

/**
 * @param {import('./app.js').App} app
 * @param {File | string} given
 */
export default async function receive(app, given) {
  if (given instanceof File && (await isLibraryFile(given))) {
    closeDialog();
    return importLibrary(app, given);
  }
  const text = given instanceof File ? await readFile(app, given) : given;
  try {
    openText(app, text, { reopen: () => showOpen(app, text) });
  } catch (error) {
    if (Object(error).code === 'too-large') throw error;
    showOpen(app, text);
  }
  return undefined;
}
