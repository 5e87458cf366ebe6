/** Records as the player brings them. Reading them is Rust's. */

import { linkIn } from '../game/link.js';
import { withGame } from '../game/records.js';
import { addressOf } from '../parts/screen.js';
import { receive } from '../store/receive.js';
import { closeDialog } from '../ui/dialog.js';
import { codedError } from '../ui/errors.js';

/** @import { Wasm, WasmGame } from '../game/types.js' */

/** @param {string} text What the link in a text holds, or null if it has none. */
export const linkedText = (text) => linkIn(text)?.text || null;

/** @type {(wasm: Wasm, file: File) => Promise<string>} */
export async function readFile(wasm, file) {
  if (file.size > wasm.maxRecordBytes()) throw codedError('too-large', 'The file is too large');
  return wasm.decodeFile(new Uint8Array(await file.arrayBuffer()));
}

/** @type {(t: import('../i18n/translate.js').Translate, game: WasmGame) => string} */
export function describeReading(t, game) {
  const [notation, players, { size }] = [t(`notation.${game.notation()}`), game.players(), game.setup()];
  const notices = game.notices().map(({ code, number, first, last }) => {
    const key = code === 'skipped-text' && number > 1 ? 'skipped-more' : code;
    return t(`notice.${key}`, { number, first, last });
  });
  return [t('open.reading', { notation, players, size }), notices.join(' ')].filter(Boolean).join('. ');
}

/**
 * Brings a record, a position or a link to the screen in view and says how it was read, or throws and changes nothing.
 * @param {import('./intake.js').Tools} tools
 * @param {string} given
 * @param {{ notation?: string, review?: boolean, reopen: () => void }} options `reopen` offers another reading
 */
export async function openText({ page, wasm, games, router }, given, { notation, review = false, reopen }) {
  const link = linkedText(given);
  const [text, reading] = [link ?? given, { notation: link ? undefined : notation, linked: link !== null }];
  const player = linkIn(given)?.player;
  const described = withGame(wasm, { text, ...reading }, (game) => describeReading(page.t, game));
  closeDialog();

  /** For a screen that takes no games itself, and for a review, which has a screen of its own. */
  async function takeElsewhere() {
    const received = await receive(games, text, { ...reading, player });
    const address = { ...addressOf(received.entry.summary), face: link ? 'turn' : '' };
    if (review) router.push({ name: 'analysis', value: address.value, tab: 'review', run: 'review' });
    else router.go(address);
    return received;
  }
  const taken = await (review || !router.screen?.take ? takeElsewhere() : router.screen.take(text, reading));
  const topic = 'arrival';
  page.withdraw('intake');
  if (taken?.outdated) page.toast(page.t('link.outdated'), { topic });
  else if (link) page.toast(page.t('link.opened-game'), { topic });
  else page.toast(described, { topic, action: { label: page.t('open.change'), run: reopen } });
}
