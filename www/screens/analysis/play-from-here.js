/** Starts a game from the position shown. The analysis and the old game stay in the library. */

import { PERSON, seatOf, SEATS } from '../../game/seats.js';
import { emblem } from '../../views/emblem.js';
import { facePicker } from '../../views/face-picker.js';
import { edition } from '../../page/screen.js';
import { button, fields, hint, segments } from '../../ui/controls.js';
import { h } from '../../ui/view.js';

/** @param {import('./session.js').Analysis} analysis */
export function playFromHere({ page, t, navigation, choices, controller: { view }, junior }) {
  let you = String(view.turn);
  let { opponent } = choices.read();

  /** @type {import('../../ui/controls.js').Choice[]} */
  const players = view.players.flatMap(({ pawn, side }, index) => {
    const name = view.players.length > 2 ? String(index + 1) : t('player', { number: index + 1 });
    return pawn ? [[String(index + 1), h('span', { class: 'named' }, emblem(side, junior), name)]] : [];
  });

  function start() {
    choices.update({ opponent });
    const seats = view.players.map((_, index) => (String(index + 1) === you ? PERSON.code : opponent));
    navigation.go({ name: 'play', seats: seats.join(), position: view.position, ...edition(junior) });
  }

  const invite = () => navigation.go({ name: 'friend', position: view.position, player: you, ...edition(junior) });

  page.dialog('play-on', () => {
    const side = segments(t('play-on.you'), players, you, (player) => (you = player));
    const against = facePicker(
      t, t('play-on.against'), SEATS, seatOf(opponent) ?? PERSON, ({ code }) => (opponent = code),
    );
    return {
      title: t('play-on'),
      body: [fields(side, against), hint(t('play-on.hint'))],
      footer: [
        button(t('friend'), invite, { kind: 'quiet' }),
        button(t('play-on.start'), start, { kind: 'primary', focus: true }),
      ],
    };
  });
}
