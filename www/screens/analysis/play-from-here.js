/** Starts a game from the position shown. The analysis and the old game stay in the library. */

import { computer, LEVELS, PERSON } from '../../game/seats.js';
import { emblem } from '../../views/emblem.js';
import { seatName } from '../../game/players.js';
import { edition } from '../../page/screen.js';
import { button, field, segments, select } from '../../ui/controls.js';
import { h } from '../../ui/dom.js';

/** @type {(analysis: import('./session.js').Analysis, last: import('./panel.js').Choices) => void} */
export function playFromHere({ page, t, navigation, controller: { view }, junior }, last) {
  const dialog = page.dialog(t('play-on'), 'play-on');
  let you = String(view.turn);

  /** @type {import('../../ui/controls.js').Choice[]} */
  const players = view.players.flatMap(({ pawn, side }, index) => {
    const name = view.players.length > 2 ? String(index + 1) : t('player', { number: index + 1 });
    return pawn ? [[String(index + 1), h('span', { class: 'named' }, emblem(side, junior), name)]] : [];
  });
  /** @type {[string, string][]} */
  const levels = LEVELS.map(computer).map((seat) => [seat.code, seatName(t, seat)]);
  const opponent = select([...levels, [PERSON.code, t('play-on.human')]], last.read().opponent);

  function start() {
    last.update({ opponent: opponent.value });
    const seats = view.players.map((_, index) => (String(index + 1) === you ? PERSON.code : opponent.value));
    navigation.go({ name: 'play', seats: seats.join(), position: view.position, ...edition(junior) });
  }

  const side = segments(t('play-on.you'), players, you, (player) => (you = player));
  dialog.body.append(
    h('div', { class: 'fields' }, side, field(t('play-on.against'), opponent)),
    h('p', { class: 'hint' }, t('play-on.hint')),
  );
  const play = button(t('play-on.start'), () => page.run(start), { kind: 'primary' });
  dialog.footer.append(play);
  play.focus();
}
