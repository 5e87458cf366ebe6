/** Before play begins: a way to join for a newcomer, the invitation for those who have, and who has arrived. */

import { emblem } from '../../views/emblem.js';
import { nameInput } from '../../game/players.js';
import { button } from '../../ui/controls.js';
import { h } from '../../ui/dom.js';
import { nameOf } from './describe.js';
import { requestForm } from './form.js';
import { invitation } from './invitation.js';

/** @import { Live } from './live.js' */

/** @param {Live} live */
export function waitingRoom(live) {
  const { page, session, appBoard } = live;
  const wayIn = h('div');
  const list = h('ul', { class: 'arrivals' });
  const leaving = h('div');
  /** What the fields were built for. They are not built again under someone who is typing. */
  let built = '';

  async function build() {
    const { player } = session;
    const leave = button(page.t('live.leave'), () => page.run(() => session.leave()), { kind: 'quiet' });
    leaving.replaceChildren(player ? leave : '');
    wayIn.replaceChildren();
    const content = player ? await invitation(live) : joinForm(live);
    if (player === session.player) wayIn.replaceChildren(content);
  }

  appBoard.watch(() => {
    if (session.game?.status !== 'waiting') return;
    const wanted = `${session.player} ${page.t.language}`;
    if (wanted !== built) page.run(build);
    built = wanted;
    list.setAttribute('aria-label', page.t('count'));
    list.replaceChildren(...arrivals(live, session.game));
  });
  return h('div', { class: 'waiting-room' }, wayIn, list, leaving);
}

/** @type {(live: Live, game: import('../../game/live/server.js').Game) => HTMLElement[]} */
function arrivals({ page: { t }, session, appBoard }, game) {
  return game.players.map((seat, index) => {
    const note = index + 1 === session.player ? t('you') : seat && t(seat.connected ? 'live.here' : 'live.stepped-out');
    return h(
      'li',
      { class: seat ? '' : 'free' },
      h('span', { class: 'badge' }, emblem(appBoard.controller.view.players[index].side, appBoard.junior)),
      h('bdi', {}, seat ? nameOf(t, game, index + 1) : t('live.free')),
      h('span', { class: 'hint' }, note ?? ''),
    );
  });
}

/** @param {Live} live */
function joinForm({ page, session, choices }) {
  const name = nameInput(choices.read().name);
  const { form, submit, problem } = requestForm(page, page.t('live.join'), () => {
    choices.update({ name: name.value.trim() });
    return session.join(name.value.trim());
  });
  form.append(h('label', { class: 'stacked' }, page.t('live.name'), name), submit, problem);
  return form;
}
