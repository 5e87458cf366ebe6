/** Starts a game from the position shown. The analysis stays on its shelf, and the old game in the library. */

import { LEVELS, levelName } from '../../app/players.js';
import { button, emblem, field, segments, select } from '../../app/ui/controls.js';
import { h } from '../../board/dom.js';

/** @param {import('./desk.js').Desk} desk */
export function playFromHere({ app, t, controller: { view }, junior }) {
  const dialog = app.dialog(t('play-on'), 'play-on');
  const last = app.stored('analysis', { opponent: 'ai:4' });
  let you = String(view.turn);

  /** @type {import('../../app/ui/controls.js').Choice[]} */
  const players = view.players.flatMap(({ pawn, side }, index) => {
    const name = view.players.length > 2 ? String(index + 1) : t('player', { number: index + 1 });
    return pawn ? [[String(index + 1), h('span', { class: 'named' }, emblem(side, junior), name)]] : [];
  });
  /** @type {[string, string][]} */
  const levels = LEVELS.map((level) => [`ai:${level}`, `${level} · ${levelName(t, level)}`]);
  const opponent = select([...levels, ['human', t('play-on.human')]], last.read().opponent);

  function start() {
    last.update({ opponent: opponent.value });
    const seats = view.players.map((_, index) => (String(index + 1) === you ? 'human' : opponent.value));
    app.newGame({ position: view.position, seats }, { junior });
    dialog.close();
    app.element.focus();
  }

  const side = segments(t('play-on.you'), players, you, (player) => (you = player));
  dialog.body.append(
    h('div', { class: 'fields' }, side, field(t('play-on.against'), opponent)),
    h('p', { class: 'hint' }, t('play-on.hint')),
  );
  const play = button(t('play-on.start'), () => app.run(start), { kind: 'primary' });
  dialog.footer.append(play);
  play.focus();
}
