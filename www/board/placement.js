/** Where a canvas lies on the screen. Pages scroll, zoom, scale and turn, so it is measured anew every time. */

import { create } from '../ui/view.js';

/** To be put beside the canvas: its own bounding box is the same whichever way up it is. */
export const cornerMarks = () => ['', 'right', 'down'].map((corner) => create('i', { class: `corner ${corner}` }));

/**
 * Takes a point of the layout to the viewport.
 * @type {(canvas: HTMLCanvasElement, layout: { width: number, height: number }) => DOMMatrix}
 */
export function placementOf(canvas, { width, height }) {
  const marks = [...(canvas.parentElement?.querySelectorAll('.corner') ?? [])];
  const [{ x, y }, right, down] = marks.map((mark) => mark.getBoundingClientRect());
  const axes = [(right.x - x) / width, (right.y - y) / width, (down.x - x) / height, (down.y - y) / height];
  return new DOMMatrix([...axes, x, y]);
}
