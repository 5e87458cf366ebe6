/** The board as an image to keep or send. */

import { css, inkOn } from './colour.js';
import { blank, fill, FONT, rounded } from './paint/canvas.js';
import { paintFrame, backdropOf } from './paint/frame.js';
import { piecesOf } from './pieces.js';

export const SNAPSHOT_SIZE = { width: 1080, height: 720 };
const DENSITY = 2;

/**
 * Fills a canvas with the board at rest.
 * @type {(pen: CanvasRenderingContext2D, stage: import('./stage.js').Stage, overlay: import('./types.js').Overlay) =>
 *   void}
 */
export function paintStill(pen, stage, overlay) {
  const { width, height } = pen.canvas;
  pen.fillStyle = css(stage.palette.backdrop);
  pen.fillRect(0, 0, width, height);
  pen.drawImage(backdropOf(stage, width, height), 0, 0);
  paintFrame(pen, { stage, overlay, intent: {}, refusal: null, targets: false }, piecesOf(stage, {}, false));
}

/**
 * @param {import('./stage.js').Stage} stage
 * @param {import('./types.js').Overlay} overlay
 * @param {string[]} names
 * @returns {Promise<Blob>} a PNG
 */
export function snapshot(stage, overlay, names) {
  const { layout, palette } = stage;
  const pen = blank(layout.width * DENSITY, layout.height * DENSITY);
  paintStill(pen, stage, overlay);

  // On the page the plates are text above the canvas, so here they are painted in.
  pen.scale(DENSITY, DENSITY);
  pen.font = `600 17px ${FONT}`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  layout.trays.forEach(({ plate }, index) => {
    rounded(pen, plate, 9);
    fill(pen, css(palette.players[index]));
    pen.fillStyle = inkOn(palette.players[index]);
    pen.fillText(names[index], plate.x + plate.width / 2, plate.y + plate.height / 2, plate.width - 16);
  });
  return new Promise((resolve, reject) => {
    pen.canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The image could not be made.'))));
  });
}
