/** The markup that puts a game in another page. It is plain ASCII on one line, which no editor or encoding spoils. */

import { positionFragment } from './shareable.js';
import { encodeLink } from '../game/link.js';
import { codesOf, PERSON } from '../game/seats.js';
import { fragmentOf } from '../ui/address.js';

/** @import { Shareable } from './shareable.js' */
/** @typedef {Record<string, string>} Attributes An empty one is left out. */
/**
 * @typedef {object} Site Its addresses.
 * @property {string} app
 * @property {string} frame
 * @property {string} [script] None for the single file.
 */

/**
 * The attributes of each kind of embed that can be made of a shareable.
 * @param {Shareable} shareable
 * @returns {Record<string, Attributes>}
 */
export function embedsOf({ record, moves, ply, position, playFrom, seats, clock, orientation, junior, puzzle: given }) {
  const look = { theme: junior ? 'junior' : '', orientation: orientation > 1 ? String(orientation) : '' };
  const puzzle = { 'start-position': given?.position ?? position, solution: given?.solution ?? moves[ply] };
  return {
    replay: {
      mode: 'replay',
      'start-record': record.trim(),
      'start-ply': ply > 0 && ply < moves.length ? String(ply) : '',
      ...look,
    },
    play: {
      // A friend on another device becomes a second person at the reader's.
      seats: codesOf(seats.map((seat) => (seat.level ? seat : PERSON))).join(),
      'start-position': playFrom,
      clock,
      ...look,
    },
    diagram: { mode: 'diagram', 'start-position': position, ...look },
    ...((given || puzzle.solution) && { puzzle: { mode: 'puzzle', ...puzzle, theme: look.theme } }),
  };
}

/**
 * A frame works on any host, and the link under it wherever frames or scripts do not. The element holds both, and they
 * show only if its script cannot run.
 * @param {Attributes} attributes
 * @param {{ wasm: import('../game/types.js').Wasm, site: Site, withScript: boolean, t:
 *   import('../i18n/translate.js').Translate }} options
 */
export function snippet(attributes, { wasm, site, withScript, t }) {
  const src = site.frame + fragmentOf({ name: 'embed', ...attributes, lang: t.language });
  // The app has no address for a puzzle of the author's own.
  const href = attributes.mode === 'puzzle' ? src : site.app + inApp(wasm, attributes);
  const height = attributes.mode === 'diagram' ? '480' : '640';
  const frame =
    markup('iframe', { src, title: 'Quoridor', width: '100%', height, frameborder: '0', loading: 'lazy' }) +
    markup('p', {}, markup('a', { href }, escaped(t('frame.open'))));
  if (!withScript || !site.script) return frame;
  return markup('script', { type: 'module', src: site.script }) + markup('quoridor-game', attributes, frame);
}

/**
 * Where the app shows the same.
 * @type {(wasm: import('../game/types.js').Wasm, attributes: Attributes) => string}
 */
function inApp(wasm, { seats, theme, 'start-record': record, 'start-position': position }) {
  if (seats) return fragmentOf({ name: 'play', seats, position, edition: theme });
  return record
    ? encodeLink({ kind: 'game', text: record })
    : positionFragment(wasm, { position, junior: theme === 'junior' });
}

/** @param {string} text */
const escaped = (text) =>
  text.replace(/[^ -~]|[&"<>]/gu, (sign) => `&#${sign.codePointAt(0)};`).replaceAll('&#38;', '&amp;');

/** @type {(tag: string, attributes: Attributes, content?: string) => string} */
function markup(tag, attributes, content = '') {
  const pairs = Object.entries(attributes).flatMap(([name, value]) => (value ? ` ${name}="${escaped(value)}"` : []));
  return `<${tag}${pairs.join('')}>${content}</${tag}>`;
}
