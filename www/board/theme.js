/** The woods and paints of each theme, and the host's changes to them. */

import { parseColour } from './colour.js';
import { SIDES } from './grid.js';

/** @typedef {import('./colour.js').Colour} Colour */
/** @typedef {import('./types.js').Side} Side */
/**
 * @typedef {object} Palette
 * @property {boolean} junior
 * @property {boolean} flat in strong lines and plain colours, for print and projectors
 * @property {Colour} backdrop shown only in an exported image
 * @property {Colour} frame
 * @property {Colour} tile
 * @property {Colour} fence
 * @property {Colour[]} players in turn order
 */

/** Paints are by side (south, west, north, east), so that a duel is always blue against red. */
const LACQUERS = ['#4aa8f5', '#f7c440', '#f76a55', '#4fd0a0'];

/** @type {Record<string, { backdrop: string, frame: string, tile: string, fence: string, paints: string[] }>} */
const THEMES = {
  light: { backdrop: '#efe6d6', frame: '#66361b', tile: '#9a5c30', fence: '#f6dfb2', paints: LACQUERS },
  dark: { backdrop: '#1b1714', frame: '#402617', tile: '#643f27', fence: '#ebd2a4', paints: LACQUERS },
  contrast: {
    backdrop: '#ffffff',
    frame: '#ffffff',
    tile: '#ffffff',
    fence: '#000000',
    paints: ['#0050d0', '#ffd400', '#c80000', '#00a86b'],
  },
  junior: {
    backdrop: '#e4f0d0',
    frame: '#d9a562',
    tile: '#63a24e',
    fence: '#fff3da',
    paints: ['#6db9ff', '#c79bff', '#ff8a80', '#ff9a1f'],
  },
};

/** Each can be set by the host as the CSS custom property `--quoridor-NAME`. */
export const RESTYLABLE = ['frame', 'tile', 'fence', 'player-1', 'player-2', 'player-3', 'player-4'];

export const darkScheme = () => matchMedia('(prefers-color-scheme: dark)');

/** @param {string} name */
const themeNamed = (name) => THEMES[name] ?? THEMES[darkScheme().matches ? 'dark' : 'light'];

/**
 * The CSS colour of the player who sits at a side.
 * @param {string} theme
 * @param {Side} side
 */
export const playerColour = (theme, side) => themeNamed(theme).paints[SIDES.indexOf(side)];

/**
 * @param {string} name
 * @param {Side[]} sides in turn order
 * @param {(name: string) => string} restyled the host's colour for one of `RESTYLABLE`, or ''
 * @returns {Palette}
 */
export function paletteOf(name, sides, restyled) {
  const theme = themeNamed(name);
  return {
    junior: name === 'junior',
    flat: name === 'contrast',
    backdrop: parseColour(theme.backdrop),
    frame: parseColour(restyled('frame') || theme.frame),
    tile: parseColour(restyled('tile') || theme.tile),
    fence: parseColour(restyled('fence') || theme.fence),
    players: sides.map((side, index) => parseColour(restyled(`player-${index + 1}`) || playerColour(name, side))),
  };
}
