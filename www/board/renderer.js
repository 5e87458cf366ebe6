/** Keeps a canvas up to date, and draws only while something is changing. */

import { Motion } from './motion.js';
import { forgetPictures } from './paint/canvas.js';
import { CONFETTI_TIME } from './paint/confetti.js';
import { paintFrame, tableOf } from './paint/frame.js';
import { piecesOf } from './pieces.js';

/** Browsers refuse larger canvases, phones first. */
const MOST_PIXELS = 16e6;

const reducedMotion = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

export class Renderer {
  #canvas;
  #motion = new Motion();
  /** @type {import('./paint/frame.js').Picture | null} */
  #picture = null;
  #request = 0;
  #confettiStart = -Infinity;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    canvas.addEventListener('contextrestored', () => {
      forgetPictures();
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
    if (!reducedMotion()) this.#confettiStart = performance.now() + delay;
  }

  /** Drops the picture, and the memory that it takes. */
  clear() {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    this.#picture = null;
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
    const [width, height] = [stage.layout.width, stage.layout.height].map((length) => Math.round(length * density) || 1);
    if (this.#canvas.width !== width || this.#canvas.height !== height) Object.assign(this.#canvas, { width, height });

    const now = performance.now();
    const confetti = (now - this.#confettiStart) / CONFETTI_TIME;
    pen.clearRect(0, 0, width, height);
    pen.drawImage(tableOf(stage, width, height), 0, 0);
    paintFrame(pen, this.#picture, this.#motion.at(now), confetti);
    if (this.#motion.remaining(now) > 0 || confetti < 1) this.#schedule();
  }
}
