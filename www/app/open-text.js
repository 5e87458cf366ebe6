/** Opens one record, position or link. */

import loadImporter from '../game/importer.js';
import { linkIn } from '../game/link.js';
import { describeReading, studiesAmong } from '../exchange/reading.js';
import { addressOf } from '../page/screen.js';
import { receive } from '../store/receive.js';
import { keepStudy } from '../store/studies.js';
import { closeDialog } from '../ui/dialog.js';

/** @import { Entry } from '../store/entry.js' */

/** @param {string} text What the link in a text holds, or null if it has none. */
export const linkedText = (text) => linkIn(text)?.text || null;

/**
 * Brings a record, a position or a link to the screen in view and says how it was read, or throws and changes nothing.
 * @param {import('./intake.js').Tools} tools
 * @param {string} given
 * @param {object} options
 * @param {string} [options.notation]
 * @param {boolean} [options.review]
 * @param {Entry} [options.misread] what an earlier reading of it added to the library
 * @param {(added?: Entry) => void} options.reopen offers another reading
 */
export async function openText({ page, wasm, games, router }, given, { notation, review = false, misread, reopen }) {
  const link = linkedText(given);
  const brought = link ? null : (await loadImporter()).readGame(given, notation);
  const [text, reading] = [brought?.record ?? String(link), { linked: link !== null }];
  const player = linkIn(given)?.player;
  const [study] = brought && !review ? studiesAmong(wasm, [brought]) : [];
  closeDialog();
  if (study) return void (await router.go({ name: 'study', value: (await keepStudy(games, study)).study }));

  /** For a screen that takes no games itself, and for a review, which has a screen of its own. */
  async function takeElsewhere() {
    const received = await receive(games, text, { ...reading, player });
    const address = { ...addressOf(received.entry.summary), face: link ? 'turn' : '' };
    if (review) await router.push({ name: 'analysis', value: address.value, tab: 'review', run: 'review' });
    else await router.go(address);
    return received;
  }
  const taken = await (review || !router.screen?.take ? takeElsewhere() : router.screen.take(text, reading));
  const isSame = taken?.entry.id === misread?.id;
  const left = misread && !isSame && (await games.get(misread.id));
  // Whoever has played on in it, or written in it, keeps it.
  if (left && left.record === misread.record) games.remove(left);
  const added = isSame ? misread : taken?.isNew ? taken.entry : undefined;
  const topic = 'arrival';
  page.withdraw('intake');
  if (taken?.outdated) page.toast(page.t('link.outdated'), { topic });
  else if (!brought) page.toast(page.t('link.opened-game'), { topic });
  else {
    const action = { label: page.t('open.change'), run: () => reopen(added) };
    page.toast(describeReading(page.t, brought), { topic, action });
  }
}
