/** Mice and cheese. */

import { css, glare, mix, shadow } from '../colour.js';
import { blend, emblem, fill, fillWithShadow, oval, polyline, stroke } from './canvas.js';

/** @typedef {import('./canvas.js').Pen} Pen */
/** @typedef {import('../colour.js').Colour} Colour */

const PINK = [255, 176, 186];
const CHEESE = [255, 205, 56];
const INK = '#2b1a1c';

/**
 * A mouse sitting on the origin. Its hat and its bib have the shape of its side's emblem.
 * @type {(pen: Pen, side: import('../types.js').Side, fur: Colour) => void}
 */
export function paintMouse(pen, side, fur) {
  /** @type {(x: number, y: number, radius: number, squashed: number, colour: Colour) => void} */
  const ball = (x, y, radius, squashed, colour) => {
    oval(pen, x, y, radius, squashed);
    stroke(pen, css(colour, -0.55), 0.018);
    const lit = pen.createRadialGradient(x - radius * 0.35, y - squashed * 0.45, 0, x, y, radius * 1.2);
    fill(pen, blend(lit, css(colour, 0.5), css(colour, 0.05), css(colour, -0.3)));
  };
  /** @param {(sign: number) => void} paint */
  const pair = (paint) => [-1, 1].forEach(paint);

  pen.beginPath();
  pen.moveTo(0.15, 0.04);
  pen.bezierCurveTo(0.55, 0.1, 0.26, -0.2, 0.44, -0.27);
  stroke(pen, css(PINK, -0.45), 0.052);
  stroke(pen, css(PINK), 0.034);

  ball(0, -0.09, 0.25, 0.235, fur);
  oval(pen, 0, -0.04, 0.15, 0.15);
  fill(pen, css(fur, 0.78));
  emblem(pen, side, { x: 0, y: -0.02 }, 0.075);
  fill(pen, css(fur, -0.35));
  pair((sign) => {
    ball(sign * 0.14, 0.13, 0.08, 0.045, PINK);
    ball(sign * 0.165, -0.11, 0.045, 0.04, PINK);
    ball(sign * 0.245, -0.56, 0.165, 0.165, fur);
    oval(pen, sign * 0.245, -0.555, 0.11);
    fill(pen, css(PINK, 0.3));
  });

  ball(0, -0.385, 0.235, 0.2, fur);
  oval(pen, 0, -0.3, 0.115, 0.085);
  fill(pen, css(fur, 0.78));
  pair((sign) => {
    oval(pen, sign * 0.09, -0.42, 0.034, 0.044);
    fill(pen, INK);
    oval(pen, sign * 0.09 - 0.01, -0.437, 0.013);
    fill(pen, '#fff');
    pen.beginPath();
    pen.arc(sign * 0.028, -0.295, 0.028, 0.2, Math.PI - 0.2);
    stroke(pen, INK, 0.011);
    for (const droop of [-0.04, 0.01, 0.06]) {
      polyline(pen, [
        { x: sign * 0.12, y: -0.315 + droop / 4 },
        { x: sign * 0.33, y: -0.32 + droop },
      ]);
      stroke(pen, glare(0.9), 0.009);
    }
  });
  ball(0, -0.335, 0.035, 0.026, mix(PINK, [220, 60, 90], 0.55));
  if (side !== 'south') paintHat(pen, side, fur);
}

/** @type {(pen: Pen, side: import('../types.js').Side, fur: Colour) => void} */
function paintHat(pen, side, fur) {
  const felt = mix(fur, [40, 20, 70], 0.55);
  pen.save();
  pen.translate(0, -0.68);
  pen.scale(side === 'north' ? 0.85 : 1, side === 'north' ? 1.3 : 1.05);
  emblem(pen, side, { x: 0, y: 0 }, 0.14);
  stroke(pen, glare(1), 0.035);
  fill(pen, blend(pen.createLinearGradient(-0.12, 0, 0.12, 0), css(felt, 0.25), css(felt, -0.15)));
  pen.restore();
  oval(pen, 0, -0.555, side === 'east' ? 0.07 : 0.15, 0.028);
  stroke(pen, css(felt, -0.2), 0.018);
  fill(pen, glare(1));
}

/** @type {(pen: Pen, at: import('../types.js').Point, size: number) => void} */
export function paintCheese(pen, at, size) {
  /** @param {number[][]} corners */
  const face = (...corners) => {
    polyline(
      pen,
      corners.map(([x, y]) => ({ x, y })),
    );
    pen.closePath();
  };
  pen.save();
  pen.translate(at.x, at.y);
  pen.scale(size, size);
  face([-0.52, -0.02], [0.2, -0.42], [0.52, -0.14], [0.52, 0.26], [-0.52, 0.36]);
  fillWithShadow(pen, css(CHEESE), { colour: shadow(0.55), blur: 0.12, x: 0.04, y: 0.06 });
  stroke(pen, css(CHEESE, -0.45), 0.05);
  fill(pen, blend(pen.createLinearGradient(-0.5, 0, 0.5, 0.3), css(CHEESE), css(mix(CHEESE, [240, 150, 20], 0.5))));
  face([-0.52, -0.02], [0.2, -0.42], [0.52, -0.14]);
  fill(pen, css(CHEESE, 0.5));
  for (const [x, y, radius, squash] of [
    [-0.28, 0.18, 0.08, 1],
    [0.06, 0.08, 0.1, 1],
    [0.35, 0.11, 0.065, 1],
    [0.14, -0.23, 0.09, 0.5],
  ]) {
    oval(pen, x, y, radius, radius * squash);
    fill(pen, css(mix(CHEESE, [200, 110, 0], 0.65)));
  }
  pen.restore();
}
