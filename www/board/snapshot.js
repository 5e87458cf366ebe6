/** The board as an image to keep or send. */

import { css, inkOn } from './colour.js';
import { fill, FONT, rounded } from './paint/canvas.js';
import { paintFrame, backdropOf } from './paint/frame.js';
import { piecesOf } from './pieces.js';

/**
 * Fills a canvas with the board at rest.
 * @param {CanvasRenderingContext2D} pen
 * @param {import('./stage.js').Stage} stage
 * @param {import('./types.js').Overlay} overlay
 * @param {{ names?: string[], background?: boolean }} [options] The names go on the trays, if the stage has any.
 */
export function paintStill(pen, stage, overlay, { names = [], background = true } = {}) {
  const { layout, palette } = stage;
  const { width, height } = pen.canvas;
  pen.fillStyle = css(palette.backdrop);
  pen[background ? 'fillRect' : 'clearRect'](0, 0, width, height);
  pen.drawImage(backdropOf(stage, width, height), 0, 0);
  paintFrame(pen, { stage, overlay, intent: {}, refusal: null, targets: false }, piecesOf(stage, {}, false));

  // On the page the plates are text above the canvas, so here they are painted in.
  pen.save();
  pen.scale(width / layout.width, height / layout.height);
  Object.assign(pen, { font: `600 17px ${FONT}`, textAlign: 'center', textBaseline: 'middle' });
  layout.trays.forEach(({ plate }, index) => {
    rounded(pen, plate, 9);
    fill(pen, css(palette.players[index]));
    pen.fillStyle = inkOn(palette.players[index]);
    pen.fillText(names[index], plate.x + plate.width / 2, plate.y + plate.height / 2, plate.width - 16);
  });
  pen.restore();
}
