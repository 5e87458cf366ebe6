/** The element's attributes, and how their text becomes settings. */

import { codedError } from '../ui/errors.js';
import { codesOf, parseSeats } from '../game/seats.js';
import { ownForm } from './foreign.js';

/** Changing one of these starts a new game. */
export const SETUP_ATTRIBUTES = ['seats', 'board-size', 'fences', 'start-position', 'start-record', 'clock'];
export const ATTRIBUTES = [
  ...SETUP_ATTRIBUTES,
  ...['mode', 'theme', 'orientation', 'persist', 'start-ply', 'move-list', 'autoplay', 'arrows', 'marks', 'solution'],
  'study',
];

/** The first choice is the default. */
export const MODES = /** @type {const} */ (['play', 'replay', 'analysis', 'diagram', 'puzzle', 'study']);
export const MOVE_LISTS = /** @type {const} */ (['auto', 'show', 'hide']);
export const THEMES = /** @type {const} */ (['auto', 'light', 'dark', 'junior', 'contrast']);

/** @param {string} attribute */
export const propertyOf = (attribute) => attribute.replace(/-(.)/, (_, letter) => letter.toUpperCase());

/**
 * An empty attribute counts as none, since templates often write one.
 * @type {(element: Element, name: string) => string | undefined}
 */
export const read = (element, name) => element.getAttribute(name)?.trim() || undefined;

/**
 * @template {string} Choice
 * @param {Element} element
 * @param {string} name
 * @param {readonly Choice[]} choices
 */
export function readChoice(element, name, choices) {
  const value = read(element, name) ?? choices[0];
  const choice = choices.find((known) => known === value.toLowerCase());
  if (choice) return choice;
  const detail = { value: value.slice(0, 60), choices: choices.join(', ') };
  throw codedError('bad-attribute', `"${detail.value}" is not one of ${detail.choices}`, detail);
}

/** @type {(value: string, example: string) => Error} For an attribute that has no list of choices. */
export const badValue = (value, example) =>
  codedError('bad-attribute', `"${value}" is not a value such as ${example}`, {
    where: 'like',
    value: value.slice(0, 60),
    example,
  });

/**
 * @param {import('../game/types.js').Wasm} wasm
 * @param {Element} element
 * @returns {import('../game/types.js').Setup}
 */
export function readSetup(wasm, element) {
  const [seats, size, fences, position, record, clock] = SETUP_ATTRIBUTES.map((name) => read(element, name));
  return {
    seats: seats ? codesOf(parseSeats(seats)) : undefined,
    size,
    fences,
    position,
    record: record && ownForm(wasm, record)[0],
    clock: clock ? wasm.parseClock(clock) : null,
  };
}
