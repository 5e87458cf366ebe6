/** Lets a finger scroll the page across a board, until the reader taps it to play. */

import { create } from '../ui/view.js';
import { watchVisibility } from '../ui/visibility.js';

/** In pixels. */
const SWIPE = 80;

export class TouchGate {
  invitation = create('div', { class: 'invitation', 'aria-hidden': 'true' });
  #element;
  #board;
  #position;

  /**
   * @param {HTMLElement} element
   * @param {HTMLElement} board
   * @param {() => string} position the one shown
   */
  constructor(element, board, position) {
    this.#position = position;
    this.#element = element;
    this.#board = board;
    board.append(this.invitation);
  }

  /** @param {AbortSignal} signal leaves every touch to the board */
  watch(signal) {
    const element = this.#element;
    let playing = false;
    const show = () => this.#board.classList.toggle('resting', !playing && canScroll(element));
    /** @param {boolean} chosen */
    const choose = (chosen) => {
      playing = chosen;
      show();
    };
    let pressed = { y: 0, position: '' };
    /** @param {PointerEvent} event */
    const press = (event) => {
      pressed = { y: event.y, position: this.#position() };
      choose(playing && event.composedPath().includes(element));
    };
    /** @param {PointerEvent} event A long swipe that has moved nothing was meant to scroll, so the next one will. */
    const lift = ({ y }) => choose(Math.abs(y - pressed.y) < SWIPE || this.#position() !== pressed.position);
    addEventListener('pointerdown', press, { signal, capture: true });
    // A swipe that scrolls ends in `pointercancel` instead.
    element.addEventListener('pointerup', lift, { signal });
    // All that a frame hears of a touch on the article round it.
    addEventListener('blur', () => choose(false), { signal });
    const isVisible = watchVisibility(element, () => choose(playing && isVisible()), signal);
    const resizes = new ResizeObserver(show);
    for (const box of [element, document.documentElement, document.body]) if (box) resizes.observe(box);
    signal.addEventListener('abort', () => {
      resizes.disconnect();
      choose(true);
    });
  }
}

/**
 * Whether a swipe could move anything. A frame cannot see the page round it, and supposes so.
 * @param {Element | null} box
 * @returns {boolean}
 */
function canScroll(box) {
  if (!box) return window !== top;
  const scrolls = box === document.scrollingElement || /auto|scroll/.test(getComputedStyle(box).overflowY);
  const above = box.assignedSlot ?? box.parentElement ?? Object(box.parentNode).host ?? null;
  return (scrolls && box.scrollHeight > box.clientHeight + 1) || canScroll(above);
}
