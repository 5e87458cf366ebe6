/** A game as a file to send: one card as a picture, or a card for each move as an animation. */

import { loadEngineWasm } from '../engine/on-page.js';
import { withGame, withRecord } from '../game/records.js';
import { inSlices } from '../store/in-slices.js';
import { cardPainter } from './card-painter.js';

/** @import { Shareable, Tools } from './shareable.js' */
/** @typedef {{ site: string, signal: AbortSignal, onProgress: (share: number) => void }} Options */

/** In hundredths of a second. */
const [MOVE_TIME, END_TIME] = [55, 400];
/** A longer game shows only some of its positions, so that its file can still be sent. */
const MOST_FRAMES = 200;

/** @type {(tools: Tools, shareable: Shareable, options: Options) => Promise<File>} */
export async function pictureOf({ page, wasm }, shareable, { site }) {
  const { caption, result, puzzle, position, record } = shareable;
  const shown = withGame(wasm, { text: caption ? (puzzle?.position ?? position) : record }, (game) => {
    if (!caption && !result) game.goTo(shareable.ply);
    return game.view(false);
  });
  const { canvas } = cardPainter(page, shareable, { site, density: 2 })(shown, true);
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  return new File([blob], 'quoridor.png', { type: 'image/png' });
}

/** @type {typeof pictureOf} */
export async function animationOf({ page, wasm }, shareable, { site, signal, onProgress }) {
  const { Film } = await loadEngineWasm();
  const views = withRecord(wasm, shareable.record, viewsThrough);
  const last = views.length - 1;
  const paint = cardPainter(page, shareable, { site, density: 0.8 });
  /** @param {number} frame */
  function imageOf(frame) {
    const pen = paint(views[frame], frame === last);
    const { width, height, data } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
    return { width, height, pixels: new Uint8Array(data.buffer) };
  }
  const ending = imageOf(last);
  const film = new Film(ending.width, ending.height, ending.pixels);
  // It opens on the result, which is also what a messenger shows before it plays.
  film.add(ending.pixels, MOVE_TIME);
  /** @param {number} frame */
  function add(frame) {
    signal.throwIfAborted();
    film.add(imageOf(frame).pixels, frame === last ? END_TIME : MOVE_TIME);
  }
  await inSlices([...views.keys()], add, onProgress);
  return new File([/** @type {BlobPart} */ (film.finish())], 'quoridor.gif', { type: 'image/gif' });
}

/** @param {import('../game/types.js').WasmGame} game From its start to its end. */
function viewsThrough(game) {
  const { ply: plies } = game.status();
  const count = Math.min(plies, MOST_FRAMES);
  return Array.from({ length: count + 1 }, (_, frame) => {
    game.goTo(Math.round((frame * plies) / count));
    return game.view(false);
  });
}
