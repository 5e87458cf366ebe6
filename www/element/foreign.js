/** JSON, web addresses and other programs' tags, whose reader an element fetches only when it is given one. */

import { fetched } from '../ui/on-demand.js';

/** @import { Wasm } from '../game/types.js' */

/** @type {import('../game/importer.js').Importer | undefined} */
let importer;

/** @type {(wasm: Wasm, text?: string) => Promise<unknown> | null} What must be waited for before `ownForm`. */
export const readerFor = (wasm, text = '') =>
  importer || !wasm.isForeign(text)
    ? null
    : fetched(import('../game/importer.js')).then(async (load) => (importer = await load()));

/** @type {(wasm: Wasm, text: string, notation?: string) => [text: string, notation?: string]} */
export const ownForm = (wasm, text, notation) =>
  importer && wasm.isForeign(text) ? [importer.readGame(text, notation).record] : [text, notation];
