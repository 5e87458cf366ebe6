/** A game as a file to send: one card as a picture, or a card for each move as an animation. */

import { withGame } from '../game/records.js';
import { cardPainter } from './card-painter.js';
import { filmOf } from './film.js';
import { framesAt, framesOf } from './shown-line.js';

/** @import { Shareable, Tools } from './shareable.js' */
/** @typedef {{ site: string, signal: AbortSignal, onProgress: (share: number) => void }} Options */

/** @type {(tools: Tools, shareable: Shareable, options: Options) => Promise<File>} */
export async function pictureOf({ page, wasm }, shareable, { site }) {
  const { caption, result, puzzle, position, ply } = shareable;
  const [shown] = caption
    ? [{ view: withGame(wasm, { text: puzzle?.position ?? position }, (game) => game.view(false)), overlay: {} }]
    : framesAt(wasm, result ? { ...shareable, path: [] } : shareable, [result ? Infinity : ply]);
  const { canvas } = cardPainter(page, shareable, { site, density: 2 })(shown, true);
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  return new File([blob], 'quoridor.png', { type: 'image/png' });
}

/** @type {typeof pictureOf} */
export function animationOf({ page, wasm }, shareable, { site, ...options }) {
  // A variation does not lead to the game's result.
  const line = shareable.path.some(Boolean) ? { ...shareable, result: null } : shareable;
  return filmOf(framesOf(wasm, line), cardPainter(page, line, { site, density: 0.8 }), options);
}
