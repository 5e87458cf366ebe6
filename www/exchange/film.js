/** Pictures as an animated GIF. */

import { loadEngineWasm } from '../engine/on-page.js';
import { inSlices } from '../store/in-slices.js';

/** @import { Frame } from './shown-line.js' */

/** In hundredths of a second. */
const TIME = { move: 55, drawing: 200, end: 400 };

/**
 * @param {Frame[]} frames
 * @param {(frame: Frame, isEnd: boolean) => CanvasRenderingContext2D} paint
 * @param {{ signal: AbortSignal, onProgress: (share: number) => void }} options
 */
export async function filmOf(frames, paint, { signal, onProgress }) {
  const { Film } = await loadEngineWasm();
  const last = frames.length - 1;
  /** @param {number} index */
  function imageOf(index) {
    const pen = paint(frames[index], index === last);
    const { width, height, data } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
    return { width, height, pixels: new Uint8Array(data.buffer) };
  }
  const { width, height, pixels } = imageOf(last);
  // The palette must have the colours of the drawings too.
  const drawn = [...frames.keys()].filter((index) => frames[index].drawn).slice(0, 4);
  const sample = new Uint8Array(pixels.length * (drawn.length + 1));
  [pixels, ...drawn.map((index) => imageOf(index).pixels)].forEach((one, place) => sample.set(one, place * one.length));
  const film = new Film(width, height, sample);
  // It opens on the result, which is also what a messenger shows before it plays.
  film.add(pixels, TIME.move);
  /** @param {number} index */
  function add(index) {
    signal.throwIfAborted();
    film.add(imageOf(index).pixels, index === last ? TIME.end : frames[index].drawn ? TIME.drawing : TIME.move);
  }
  await inSlices([...frames.keys()], add, onProgress);
  return new File([/** @type {BlobPart} */ (film.finish())], 'quoridor.gif', { type: 'image/gif' });
}
