/** The faces of the eight levels, as flat shapes on a grid of 64, back to front. */

import { h, memo } from '../ui/view.js';

/** @typedef {Record<string, string>} Shape The attributes of a path. */

const INK = '#2b1a10';
const CREAM = '#fff6e4';
const PINK = '#f59f98';
const GOLD = '#f7c440';

/** @type {(x: number, y: number, width: number, height?: number) => string} By its centre and its radii. */
const oval = (x, y, width, height = width) =>
  `M${x - width} ${y}a${width} ${height} 0 1 0 ${2 * width} 0a${width} ${height} 0 1 0 ${-2 * width} 0`;

/** @type {(fill: string, d: string) => Shape} */
const patch = (fill, d) => ({ fill, d });

/** @type {(d: string, stroke?: string, width?: number) => Shape} */
const line = (d, stroke = INK, width = 1.3) => ({ d, stroke, fill: 'none', 'stroke-width': String(width) });

/** @type {(...shapes: Shape[]) => Shape[]} Those of the left side, and their mirror images. */
const pair = (...shapes) => shapes.flatMap((shape) => [shape, { ...shape, transform: 'matrix(-1 0 0 1 64 0)' }]);

/** @type {(x: number, y: number, size?: number) => Shape[]} */
const eyes = (x, y, size = 2.6) =>
  pair(patch(INK, oval(x, y, size, size * 1.15)), patch('#fff', oval(x + size / 4, y - size / 2.4, size / 2.8)));

/** @param {string} fur */
const shoulders = (fur) => patch(fur, oval(32, 66, 20, 16));

/** @param {number} y of the nose */
const muzzle = (y) => [line(`M32 ${y}v3q-2 3-5 1m5-1q2 3 5 1`), patch(INK, `M29 ${y - 1}q3-2 6 0q-1 3-3 3t-3-3`)];

/** @type {Record<string, { sky: string, shapes: () => (Shape | Shape[])[] }>} In the order of the levels. */
const FACES = {
  chick: {
    sky: '#a9dcf5',
    shapes: () => [
      line('M32 19q-1-7-6-8m6 8q0-7 2-10m-2 10q3-5 7-5', '#f2b92c', 2.6),
      patch('#ffd84d', oval(32, 38, 21, 20)),
      eyes(23.5, 34, 3),
      pair(patch('#ffab70', oval(17.5, 41, 3.6, 2.6))),
      patch('#d9661f', 'M27.5 41h9L32 46.5z'),
      patch('#f58a2e', 'M26 40q6-7 12 0q-6 4-12 0'),
      patch(CREAM, 'M8 48l7 5 5-5 6 6 6-5 6 5 6-6 5 5 7-5v16H8z'),
    ],
  },
  hare: {
    sky: '#bfe39a',
    shapes: () => [
      shoulders('#b98c5e'),
      pair(patch('#cfa373', 'M23 28C14 14 17 3 22 4s9 12 8 23z'), patch(PINK, 'M25 24C20 16 20 9 22 8s5 8 5 16z')),
      patch('#dcb384', oval(32, 39, 17, 16)),
      patch('#e5483c', 'M17.5 29q14.5-5 29 0l1.7 4.5q-16.2-5-32.4 0zM47 30l9-5 1 5-8 2 7 4-3 3z'),
      patch(CREAM, oval(32, 47, 9, 7)),
      eyes(24.5, 38.5),
      patch('#fff', 'M29.8 47.5h4.4v4.5h-4.4z'),
      muzzle(43.5),
    ],
  },
  hedgehog: {
    sky: '#ffd9a0',
    shapes: () => [
      pair(patch('#5e3c26', 'M33 5l-6 7-7-4-1 8-9-1 2 9-8 3 6 6-6 7 7 3-3 8 8 1v12h17z')),
      pair(patch('#82573a', 'M33 13l-5 5-6-2v6l-7 1 2 6-5 4 5 4-3 7 19 8z')),
      shoulders('#e2bd8e'),
      pair(patch('#e2bd8e', oval(18, 29, 4))),
      patch('#f6dcb4', 'M32 29C24 19 15 28 16 40c1 9 9 15 16 15s15-6 16-15c1-12-8-21-16-11'),
      pair(patch(PINK, oval(21, 44, 3, 2)), line('M21.5 32.5l6 2')),
      eyes(25, 38.5, 2.4),
      patch(INK, oval(32, 44.5, 3.2, 2.5)),
      line('M28 49.5q5 2.5 8.5-1'),
    ],
  },
  cat: {
    sky: '#f9c3c9',
    shapes: () => [
      shoulders('#76828f'),
      pair(patch('#8794a3', 'M13 32Q11 16 15 10q9 3 14 11z'), patch(PINK, 'M17 26q-1-7 0-11q5 3 7 7z')),
      patch('#9aa7b5', oval(32, 36, 21, 17)),
      line('M32 20v7m-5-6.5l1 5m9-5l-1 5', '#6a7684', 2),
      patch(CREAM, oval(32, 44.5, 10, 7.5)),
      pair(patch('#cdeb7a', oval(23, 35, 4.4, 4.2)), line('M20 43L8 41m12 5L9 48', CREAM, 1)),
      eyes(23.3, 35, 2.4),
      muzzle(41.5),
      patch(GOLD, oval(32, 56, 3)),
    ],
  },
  beaver: {
    sky: '#9fdcd2',
    shapes: () => [
      shoulders('#3d6fb0'),
      pair(patch('#6f4223', oval(13.5, 29, 4.5))),
      patch('#96602f', oval(32, 38, 19, 17)),
      patch(GOLD, 'M15 26a17 16 0 0 1 34 0z'),
      line('M13 26h38M32 10.5v9', '#dd9f1c', 3.4),
      eyes(23.5, 34.5, 2.4),
      patch('#fff', 'M28 46h8v6q0 2-2 2h-4q-2 0-2-2z'),
      line('M32 47v7', '#c9b9a0', 0.8),
      pair(patch('#e0b884', oval(26.8, 44, 6.4, 4.8))),
      patch(INK, oval(32, 40.5, 4, 2.8)),
    ],
  },
  fox: {
    sky: '#3f7d62',
    shapes: () => [
      shoulders('#d2621f'),
      patch(CREAM, oval(32, 60, 8, 12)),
      pair(patch('#dd6a22', 'M13 31Q10 15 14 7q11 4 16 14z'), patch('#4a2a18', 'M17 25q-2-7-1-12q5 3 8 8z')),
      patch(CREAM, 'M7 39l8-10h34l8 10Q46 50 32 54Q18 50 7 39'),
      pair(patch('#f2822f', 'M32.3 18Q14 18 8 37q16-2 21 12h3.3z')),
      eyes(23.5, 34, 2.3),
      pair(line('M19 30.5l8 2.5', INK, 1.6)),
      patch(INK, oval(32, 49, 3.6, 2.7)),
    ],
  },
  badger: {
    sky: '#8f7cc4',
    shapes: () => [
      shoulders('#4b4a55'),
      pair(patch(CREAM, oval(16, 19, 6)), patch('#35323a', oval(16.5, 19.5, 3.8))),
      patch(CREAM, 'M32 14C17 14 10 27 10 38q8 15 22 17q14-2 22-17c0-11-7-24-22-24'),
      pair(patch('#35323a', 'M27 14.5q-7 1.5-11 7Q14 38 27 48q3-14 0-33.5')),
      pair(patch('#fff', oval(23, 33, 3.4)), line(oval(23, 33, 6), GOLD, 1.5)),
      line('M29 32q3-2 6 0', GOLD, 1.5),
      eyes(23.3, 33, 2),
      patch(INK, oval(32, 47.5, 4.6, 3.2)),
      pair(patch('#d8433a', 'M32.5 59l-9-4v8z')),
    ],
  },
  owl: {
    sky: '#27345e',
    shapes: () => [
      shoulders('#6d4a30'),
      line('M23 58l3 3 3-3m6 0l3 3 3-3', '#d9b98c'),
      pair(patch('#8c6240', 'M32.3 20Q18 21 9 14q0 8 3 13c-6 16 4 28 20.3 28z')),
      pair(patch('#f3e0bd', oval(23, 37, 10.5)), patch('#f5a623', oval(23, 37, 6.2))),
      eyes(23.3, 37, 3.3),
      pair(patch('#5a3a22', 'M32.3 36Q26 30 11 26q14-3 21.3 4z')),
      patch('#e08a1e', 'M32 39l3.4 4L32 50l-3.4-7z'),
      patch(GOLD, 'M23 21L21 8l6 5 5-8 5 8 6-5-2 13z'),
      patch('#d8433a', oval(32, 16.5, 1.8)),
    ],
  },
};

/** @param {number} level */
export function shapesOf(level) {
  const { sky, shapes } = Object.values(FACES)[level - 1];
  return [patch(sky, 'M0 0h64v64H0z'), ...shapes().flat()];
}

/** @param {number} level */
export const portrait = (level) =>
  memo([level], () =>
    h('svg', { class: 'portrait', viewBox: '0 0 64 64', 'aria-hidden': true },
      shapesOf(level).map((shape) => h('path', shape)),
    ),
  );
