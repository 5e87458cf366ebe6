/** The canvas on the page, and all that the page can change about it: size, sharpness, colours and focus. */

import { create } from '../../ui/view.js';
import { cornerMarks } from '../placement.js';
import { darkScheme, RESTYLABLE } from '../theme.js';

export class Surface {
  canvas = create('canvas', { width: '0', height: '0' });
  #probes = RESTYLABLE.map((title) => create('i', { class: 'probe', title, 'aria-hidden': 'true' }));
  element = create('div', { class: 'surface' }, this.canvas, ...this.#probes, ...cornerMarks());
  /** In CSS pixels, before any transform; zero while hidden. */
  size = { width: 0, height: 0 };
  #changed;
  /** Reading a probe makes the browser work out the page's styles. @type {Map<string, string>} */
  #colours = new Map();
  #watching = new AbortController();
  #resizes = new ResizeObserver(([{ contentRect }]) => {
    this.size = { width: contentRect.width, height: contentRect.height };
    this.#changed();
  });

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = () => {
      this.#colours.clear();
      changed();
    };
    const { element } = this;
    element.addEventListener('transitionend', this.#changed);
    // Browsers show a ring whenever a script moves the focus, but only a user of keys wants one.
    let pressed = false;
    /** @param {boolean} on */
    const ring = (on) => element.classList.toggle('keyboard', on);
    element.addEventListener('pointerdown', () => ring(!(pressed = true)), { capture: true });
    element.addEventListener('focus', () => ring(!pressed && element.matches(':focus-visible')));
    element.addEventListener('blur', () => (pressed = false));
    element.addEventListener('keydown', ({ key }) => /^(Arrow|.$)/.test(key) && ring(true));
  }

  watch() {
    this.#watching = new AbortController();
    this.#resizes.observe(this.element);
    darkScheme().addEventListener('change', this.#changed, { signal: this.#watching.signal });
    this.#watchDensity();
    this.#watchMagnification();
  }

  unwatch() {
    this.#watching.abort();
    this.#resizes.disconnect();
    this.size = { width: 0, height: 0 };
  }

  /** Takes the size now, for a caller who cannot wait for the next frame. */
  measure() {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (Math.abs(width - this.size.width) < 1 && Math.abs(height - this.size.height) < 1) return;
    this.size = { width, height };
    this.#changed();
  }

  /**
   * The host's colour for one of `RESTYLABLE`, or '' where it has set none.
   * @param {string} name
   */
  restyled(name) {
    const colour = this.#colours.get(name) ?? getComputedStyle(this.#probes[RESTYLABLE.indexOf(name)]).color;
    this.#colours.set(name, colour);
    return colour === 'rgba(0, 0, 0, 0)' ? '' : colour;
  }

  /** A magnified board may fill the screen, so it must let two fingers zoom out again. */
  #watchMagnification() {
    const follow = () => this.element.classList.toggle('magnified', (visualViewport?.scale ?? 1) > 1.01);
    visualViewport?.addEventListener('resize', follow, { signal: this.#watching.signal });
    follow();
  }

  #watchDensity() {
    const changed = () => {
      this.#watchDensity();
      this.#changed();
    };
    const options = { once: true, signal: this.#watching.signal };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, options);
  }
}
