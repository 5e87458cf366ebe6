/** The markup that puts a game in another page. It is plain ASCII on one line, which no editor or encoding spoils. */

import { positionFragment } from './shareable.js';
import { framesAt, isInVariation, puzzleOf } from './shown-line.js';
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
 * @type {(wasm: import('../game/types.js').Wasm, shareable: Shareable) => Record<string, Attributes>}
 */
export function embedsOf(wasm, shareable) {
  const { record, moves, ply, position, playFrom, seats, clock, orientation, junior, study, puzzle: given } = shareable;
  const look = { theme: junior ? 'junior' : '', orientation: orientation > 1 ? String(orientation) : '' };
  const { solution, answers } = puzzleOf(wasm, shareable);
  const puzzle = { 'start-position': given?.position ?? position, solution: given?.solution ?? solution };
  const [{ drawn }] = framesAt(wasm, shareable, [ply]);
  const onMainLine = ply > 0 && ply < moves.length ? String(ply) : '';
  return {
    ...(study?.title && { study: { mode: 'study', study: study.text.trim(), theme: look.theme } }),
    replay: {
      mode: 'replay',
      'start-record': record.trim(),
      'start-ply': isInVariation(shareable) ? moves.slice(0, ply).join(' ') : onMainLine,
      ...look,
    },
    play: {
      // A friend on another device becomes a second person at the reader's.
      seats: codesOf(seats.map((seat) => (seat.level ? seat : PERSON))).join(),
      'start-position': playFrom,
      clock,
      ...look,
    },
    diagram: { mode: 'diagram', 'start-position': position, 'start-record': drawn && `{${drawn.trim()}}`, ...look },
    ...((given || answers.length > 0) && { puzzle: { mode: 'puzzle', ...puzzle, theme: look.theme } }),
  };
}

/**
 * A frame works on any host, and the link under it wherever frames or scripts do not. The element holds both, and they
 * show only if its script cannot run.
 * @param {Attributes} attributes
 * @param {{ wasm: import('../game/types.js').Wasm, site: Site, withScript: boolean, study: Shareable['study'], t:
 *   import('../i18n/translate.js').Translate }} options
 */
export function snippet(attributes, { wasm, site, withScript, study, t }) {
  const src = site.frame + fragmentOf({ name: 'embed', ...attributes, lang: t.language });
  // The app has no address for a puzzle of the author's own.
  const isRead = study && ['study', 'replay'].includes(attributes.mode);
  const place = isRead ? fragmentOf(study.address) : inApp(wasm, attributes);
  const href = attributes.mode === 'puzzle' ? src : site.app + place;
  const height = attributes.mode === 'diagram' ? '480' : attributes.study ? '720' : '640';
  // A frame is painted opaque unless it has the colour scheme of the page in it, which cannot ask what that is.
  const look = { width: '100%', height, frameborder: '0', style: 'color-scheme: light' };
  const frame =
    markup('iframe', { src, title: 'Quoridor', ...look, loading: 'lazy' }) +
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
  return position
    ? positionFragment(wasm, { position, junior: theme === 'junior' })
    : encodeLink({ kind: 'game', text: record });
}

/** @param {string} text */
const escaped = (text) =>
  text.replace(/[^ -~]|[&"<>]/gu, (sign) => `&#${sign.codePointAt(0)};`).replaceAll('&#38;', '&amp;');

/** @type {(tag: string, attributes: Attributes, content?: string) => string} */
function markup(tag, attributes, content = '') {
  const pairs = Object.entries(attributes).flatMap(([name, value]) => (value ? ` ${name}="${escaped(value)}"` : []));
  return `<${tag}${pairs.join('')}>${content}</${tag}>`;
}
