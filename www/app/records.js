/** Records as the player brings them and takes them away. Reading and writing are Rust's. */

import { gameError } from '../game/errors.js';
import { decodeLink } from '../game/link.js';
import { levelOf } from '../game/seats.js';
import { openLinked } from './intake.js';
import { levelName } from './players.js';
import { dropEarlierCopy } from './storage/library.js';
import { withGame } from './storage/saved-game.js';
import { closeDialog } from './ui/dialog.js';

/** @import { App } from './app.js' */
/** @import { Notation, Reading } from '../game/types.js' */

/** @type {Notation[]} */
export const NOTATIONS = ['modern', 'barricade', 'glendenning', 'upper', 'qtp', 'qf'];

/** @param {string} text What a pasted link holds, or null if the text is no link. */
export const linkedText = (text) => (/^\s*\S*#v=\S*\s*$/.test(text) && decodeLink(text.trim())?.text) || null;

/**
 * @param {App} app
 * @param {File} file
 * @returns {Promise<string>}
 */
export async function readFile({ wasm }, file) {
  if (file.size > wasm.maxRecordBytes()) throw gameError('too-large', 'The file is too large');
  return wasm.decodeFile(new Uint8Array(await file.arrayBuffer()));
}

/** @type {(app: App, reading: Reading) => string} */
export const describeReading = ({ t }, { notation, players, size }) =>
  t('open.reading', { notation: t(`notation.${notation}`), players, size });

/**
 * Brings a record, a position or a link to the board and says how it was read, or throws and changes nothing.
 * @param {App} app
 * @param {string} text
 * @param {{ notation?: Notation, reopen: () => void }} options `reopen` offers another reading
 */
export function openText(app, text, { notation, reopen }) {
  const linked = linkedText(text);
  if (linked) {
    openLinked(app, linked);
    closeDialog();
    app.toast(app.t('link.opened-game'));
    return;
  }
  const reading = app.controller.load(text, { notation, seats: ['human', 'human'], clock: null });
  app.run(() => dropEarlierCopy(app, { shorter: false }));
  closeDialog();
  app.toast(describeReading(app, reading), { action: { label: app.t('open.change'), run: reopen } });
}

/**
 * A board's record, by default the one in view. Computers get names, as a record has no seats to tell of them.
 * @param {App} app
 */
export function recordToShare({ shown, wasm, t }, controller = shown.controller) {
  return withGame(wasm, { text: controller.record }, (game) => {
    controller.seats.map(levelOf).forEach((level, index) => {
      if (!level || controller.names[index]) return;
      game.setTag(`Player${index + 1}`, `${t('computer')} (${levelName(t, level)})`);
    });
    return game.record();
  });
}
