/** Frames that point at the app's own page: the single file's, and those that the first release wrote. */

import { loadWasm } from '../../engine/wasm.js';
import { decodeLink } from '../../game/link.js';
import { isJunior, withGame } from '../../game/records.js';
import { codesOf, fitSeats } from '../../game/seats.js';
import { errorMessage } from '../../i18n/errors.js';
import { Words } from '../../i18n/words.js';
import { create } from '../../ui/view.js';
import { attributesIn, fillFrame } from './frame-page.js';

export default async function showFrame() {
  for (const sheet of document.querySelectorAll('link[rel=stylesheet], style')) sheet.remove();
  if (!location.hash.startsWith('#v=')) return fillFrame(attributesIn(location.hash));

  document.body.replaceChildren();
  const words = new Words('embed');
  await words.speak(navigator.languages);
  const { t } = words;
  try {
    const link = create('a', { href: location.href, target: '_blank' }, t('frame.open'));
    return fillFrame({ ...(await attributesOfLink(location.hash)), lang: t.language }, create('p', {}, link));
  } catch (error) {
    return fillFrame(null, create('p', { role: 'alert' }, errorMessage(t, error)));
  }
}

/** @param {string} fragment */
async function attributesOfLink(fragment) {
  const text = decodeLink(fragment)?.text ?? '';
  return withGame(await loadWasm(), { text }, (game) => ({
    'start-record': game.record(),
    'start-ply': 'end',
    'move-list': 'show',
    mode: game.status().result ? 'replay' : 'play',
    seats: codesOf(fitSeats([], game.players())).join(),
    theme: isJunior(game) ? 'junior' : 'auto',
  }));
}
