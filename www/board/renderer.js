/** Keeps a canvas up to date, and draws only while something is changing. */

import { boundsOf, damage, overlaps } from './damage.js';
import { boxInUnits, toPixels } from './layout.js';
import { Motion } from './motion.js';
import { forgetPictures, grown } from './paint/canvas.js';
import { CONFETTI_TIME } from './paint/confetti.js';
import { paintFrame, backdropOf } from './paint/frame.js';
import { piecesOf } from './pieces.js';

/** Browsers refuse larger canvases, phones first. */
const MOST_PIXELS = 16e6;

const reducedMotion = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

export class Renderer {
  #canvas;
  #motion = new Motion();
  /** @type {import('./paint/frame.js').Picture | null} */
  #picture = null;
  /** @type {import('./damage.js').Drawn | null} what the canvas holds */
  #drawn = null;
  #request = 0;
  #confettiStart = -Infinity;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    canvas.addEventListener('contextrestored', () => {
      forgetPictures();
      this.#drawn = null;
      this.#schedule();
    });
  }

  /**
   * @param {import('./paint/frame.js').Picture} picture
   * @param {boolean} animate
   * @returns {number} milliseconds until the pieces have arrived
   */
  show(picture, animate) {
    const now = performance.now();
    if (!animate || reducedMotion() || picture.stage.key !== this.#picture?.stage.key) this.#motion.reset();
    this.#picture = picture;
    this.#motion.aim(piecesOf(picture.stage, picture.intent, picture.refusal !== null), now);
    this.#schedule();
    return this.#motion.remaining(now);
  }

  /** @param {number} delay in milliseconds */
  celebrate(delay) {
    if (reducedMotion()) return;
    this.#confettiStart = performance.now() + delay;
    this.#drawn = null;
  }

  /** Drops the picture, and the memory that it takes. */
  clear() {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    this.#picture = this.#drawn = null;
    this.#canvas.width = this.#canvas.height = 0;
  }

  #schedule() {
    this.#request ||= requestAnimationFrame(() => this.draw());
  }

  /** Draws at once what was to be drawn in the next frame. */
  draw() {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    const pen = this.#canvas.getContext('2d');
    if (!this.#picture || !pen) return;
    const { stage } = this.#picture;
    const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / stage.layout.width / stage.layout.height));
    const [width, height] = [stage.layout.width, stage.layout.height].map(
      (length) => Math.round(length * density) || 1,
    );
    if (this.#canvas.width !== width || this.#canvas.height !== height) {
      Object.assign(this.#canvas, { width, height });
      this.#drawn = null;
    }

    const now = performance.now();
    const confetti = (now - this.#confettiStart) / CONFETTI_TIME;
    const next = { picture: this.#picture, pieces: this.#motion.at(now) };
    const changed = this.#drawn ? damage(this.#drawn, next) : 'all';
    if (changed.length > 0) repaint(pen, next, changed, confetti);
    // Confetti goes anywhere, so the frame after it starts afresh.
    this.#drawn = confetti < 1 ? null : next;
    if (this.#motion.remaining(now) > 0 || confetti < 1) this.#schedule();
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {import('./damage.js').Drawn} next
 * @param {import('./types.js').Box[] | 'all'} changed
 * @param {number} confetti
 */
function repaint(pen, { picture, pieces }, changed, confetti) {
  const { layout } = picture.stage;
  const { width, height } = pen.canvas;
  const parts = changed === 'all' ? [boxInUnits(layout, { ...layout, x: 0, y: 0 })] : changed;
  const density = width / layout.width;
  pen.save();
  pen.beginPath();
  for (const part of parts) {
    // Whole pixels, or the edge of the part would show as a seam.
    const corner = toPixels(layout, part);
    const [x, y] = [corner.x, corner.y].map((value) => Math.floor(value * density) - 1);
    const [wide, tall] = [part.width, part.height].map((value) => Math.ceil(value * layout.pitch * density) + 4);
    pen.rect(x, y, wide, tall);
  }
  pen.clip();
  pen.clearRect(0, 0, width, height);
  pen.drawImage(backdropOf(picture.stage, width, height), 0, 0);
  const reached = pieces.filter((piece) => parts.some((part) => overlaps(boundsOf(piece), grown(part, 0.3))));
  paintFrame(pen, picture, reached, confetti);
  pen.restore();
}
