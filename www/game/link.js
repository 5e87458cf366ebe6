// A game or a position in a link's fragment: `#v=1&game=LENGTH.TEXT` or `#v=1&position=LENGTH.TEXT`.
// The text is URL-safe base 64, which no chat program rewrites. The length shows when a link was cut
// short, which would otherwise open as a shorter game. In play by links, `for=PLAYER` names the seat
// of whoever gets it. A study is at `#study&v=1&text=LENGTH.TEXT`.

import { parseFragment } from '../ui/address.js';
import { codedError } from '../ui/errors.js';

/** @typedef {{ kind: 'game' | 'position', text: string, player?: number }} Linked `text` is a record or a position. */

const VERSION = 1;
/** Enough for the largest record. */
const LONGEST_FRAGMENT = 1_500_000;

/**
 * @param {Linked} linked
 * @returns {string} The fragment, with its `#`.
 */
export function encodeLink({ kind, text, player }) {
  return `#v=${VERSION}${player ? `&for=${player}` : ''}&${kind}=${pack(text)}`;
}

/** @type {(text: string) => import('../ui/address.js').Address} Of a study that is in no library. */
export const studyAddress = (text) => ({ name: 'study', v: String(VERSION), text: pack(text) });

/** @param {import('../ui/address.js').Address} address Throws as `decodeLink` does. */
export const studyIn = ({ v, text }) => unpack(Number(v), text ?? '');

/** @param {string} text */
function pack(text) {
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte));
  const code = btoa(bytes.join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${code.length}.${code}`;
}

/** @type {(version: number, packed: string) => string} */
function unpack(version, packed) {
  if (packed.length > LONGEST_FRAGMENT) throw codedError('too-large', 'The link is too long', { limit: 2 ** 20 });
  if (version > VERSION) throw codedError('link-too-new', 'The link comes from a newer version', { version });
  // Punctuation that a sentence puts after the link is left out.
  const [, length, code] = /^(\d+)\.([\w-]+)/.exec(packed) ?? [];
  const text = version === VERSION && code?.length === Number(length) ? decodeText(code) : null;
  if (text === null) throw codedError('link-damaged', 'The link is damaged or cut short');
  return text;
}

/**
 * Throws `link-damaged`, `link-too-new` or `too-large`. The text still has to be loaded, which checks it.
 * @param {string} link A fragment, or a whole address.
 * @returns {Linked | null} Null if the fragment is about something else.
 */
export function decodeLink(link) {
  const fragment = link.slice(link.indexOf('#') + 1);
  if (!fragment.startsWith('v=')) return null;
  const fields = new URLSearchParams(fragment);
  const kind = fields.has('game') ? 'game' : 'position';
  const text = unpack(Number(fields.get('v')), fields.get(kind) ?? '');
  const player = fields.get('for') ?? '';
  return { kind, text, ...(/^[1-4]$/.test(player) && { player: Number(player) }) };
}

/**
 * The link in a message, such as a chat's. A record may quote one in a comment or a tag, and is then no message.
 * @param {string} text
 * @returns {Linked | null}
 */
export function linkIn(text) {
  const found = [...text.matchAll(/#v=\S*/g)].at(-1);
  if (!found) return null;
  const before = text.slice(0, found.index);
  const isQuoted = before.lastIndexOf('{') > before.lastIndexOf('}') || /\[\w+ "[^"]*$/.test(before.slice(-500));
  return isQuoted ? null : decodeLink(found[0]);
}

/**
 * The address of the live game, tournament, study, replay or puzzle in a message. One in a record is only a note.
 * @type {(text: string) => import('../ui/address.js').Address | null}
 */
export function invitationIn(text) {
  if (/[{"]/.test(text)) return null;
  const [invitation] = /#(live|tournament)=\w{8}\b|#(study&v=|watch[=&]|puzzles=)\S*[^\s.,!?]/.exec(text) ?? [];
  return invitation ? parseFragment(invitation) : null;
}

/** @param {string} code */
function decodeText(code) {
  try {
    const bytes = Uint8Array.from(atob(code.replaceAll('-', '+').replaceAll('_', '/')), (c) => c.charCodeAt(0));
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return null;
  }
}
