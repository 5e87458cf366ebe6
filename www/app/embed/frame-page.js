/** A page that is nothing but a board. It has no notices, no service worker, and no way to the reader's library. */

import '../../quoridor.js';
import { ATTRIBUTES } from '../../element/attributes.js';
import { create } from '../../ui/view.js';
import { adoptStyles } from '../../ui/styles.js';

const STYLES = new URL('./frame-page.css', import.meta.url);

/**
 * @param {string} fragment
 * @returns {Record<string, string>}
 */
export function attributesIn(fragment) {
  const fields = [...new URLSearchParams(fragment.slice(1))];
  const attributes = Object.fromEntries(fields.filter(([name]) => name === 'lang' || ATTRIBUTES.includes(name)));
  // In an address, the plus of a clock that was typed by hand reads as a space.
  attributes.clock &&= attributes.clock.replace(/(\d) (\d)/, '$1+$2');
  // Frames share the site's storage, where the app has keys of its own.
  attributes.persist &&= `frame/${attributes.persist}`;
  return attributes;
}

/**
 * @param {Record<string, string> | null} attributes null for no board
 * @param {Node[]} below
 */
export function fillFrame(attributes, ...below) {
  document.documentElement.lang = attributes?.lang || navigator.language;
  const board = attributes ? [create('quoridor-game', attributes)] : [];
  adoptStyles(document, STYLES);
  document.body.replaceChildren(...board, ...below);
  // The address stays as it came, so that Back and a reload show the same game.
  addEventListener('hashchange', () => location.reload());
}
