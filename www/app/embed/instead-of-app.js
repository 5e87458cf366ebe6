/** Frames that point at the app's own page: the single file's, and those that the first release wrote. */

import { loadWasm } from '../../engine/wasm.js';
import { decodeLink } from '../../game/link.js';
import { isJunior, namesIn, withGame } from '../../game/records.js';
import { codesOf, computer, PERSON } from '../../game/seats.js';
import { errorMessage } from '../../i18n/errors.js';
import { Words } from '../../i18n/words.js';
import { h } from '../../ui/dom.js';
import { attributesIn, fillFrame } from './frame-page.js';

/** A link has no seats, but the first release named each computer in these words. */
const COMPUTER_NAME = /^(?:Computer|Ordinateur|컴퓨터) \((.+)\)$/;
const LEVEL_NAMES = [
  ['Playful', 'Beginner', 'Casual', 'Regular', 'Club', 'Strong', 'Expert', 'Master'],
  ['Éveil', 'Débutant', 'Détente', 'Habitué', 'Club', 'Fort', 'Expert', 'Maître'],
  ['새싹', '입문', '초급', '중급', '동호인', '상급', '고수', '명인'],
];

export default async function showFrame() {
  for (const sheet of document.querySelectorAll('link[rel=stylesheet], style')) sheet.remove();
  if (!location.hash.startsWith('#v=')) return fillFrame(attributesIn(location.hash));

  document.body.replaceChildren();
  const words = new Words('embed');
  await words.speak(navigator.languages);
  const { t } = words;
  try {
    const link = h('a', { href: location.href, target: '_blank' }, t('frame.open'));
    return fillFrame({ ...(await attributesOfLink(location.hash)), lang: t.language }, h('p', {}, link));
  } catch (error) {
    return fillFrame(null, h('p', { role: 'alert' }, errorMessage(t, error)));
  }
}

/** @param {string} fragment */
async function attributesOfLink(fragment) {
  const text = decodeLink(fragment)?.text ?? '';
  return withGame(await loadWasm(), { text }, (game) => {
    const seats = namesIn(game).map(seatNamed);
    return {
      'start-record': game.record(),
      'start-ply': 'end',
      'move-list': 'show',
      mode: game.status().result ? 'replay' : 'play',
      seats: codesOf(seats).join(),
      orientation: String(Math.max(0, seats.indexOf(PERSON)) + 1),
      theme: isJunior(game) ? 'junior' : 'auto',
    };
  });
}

/** @param {string} name */
function seatNamed(name) {
  const levelName = COMPUTER_NAME.exec(name)?.[1] ?? '';
  const level = Math.max(...LEVEL_NAMES.map((names) => names.indexOf(levelName))) + 1;
  return level > 0 ? computer(level) : PERSON;
}
