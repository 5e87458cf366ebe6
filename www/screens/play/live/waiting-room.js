/** Before play begins: a way to join for a newcomer, the invitation for those who have, and who has arrived. */

import { levelOf, nameOf } from '../../../page/online/describe.js';
import { invitation } from '../../../page/online/invitation.js';
import { Request } from '../../../page/online/request.js';
import { button, hint, onEnter } from '../../../ui/controls.js';
import { h } from '../../../ui/view.js';
import { badge } from '../../../views/emblem.js';
import { nameInput } from '../../../views/name-input.js';

/**
 * @type {(live: import('./live.js').Live) => (game: import('../../../wasm/quoridor-web.js').LiveGame) =>
 *   import('../../../ui/view.js').View}
 */
export function waitingRoom(live) {
  const { page, session, appBoard, choices, identity, site } = live;
  let { name } = choices.read();
  const joining = new Request(() => {
    if (session.game?.setup.open) return session.join();
    choices.update({ name: name.trim() });
    return session.join(name.trim());
  });

  return (game) => {
    const { t } = page;
    const { player, code } = session;
    const arrivals = game.players.map((seat, index) =>
      h('li', { class: !seat && 'free' },
        badge(appBoard.controller.view.players[index].side, appBoard.junior),
        h('bdi', {}, seat ? nameOf(t, game, index + 1) : t('live.free')),
        h('span', { class: 'hint' },
          index + 1 === player
            ? t('you')
            : seat && !levelOf(game, index + 1) && t(seat.connected ? 'live.here' : 'live.stepped-out'),
        ),
      ),
    );
    const named = game.setup.open
      ? !identity.me?.showsName && hint(t('live.as-stranger'))
      : h('label', { class: 'stacked' },
          t('live.name'),
          nameInput(name, (typed) => (name = typed)),
        );
    return h('div', { class: 'waiting-room' },
      player && invitation(live, site, { name: 'live', value: code }),
      !player && h('div', { class: 'fields', onkeydown: onEnter(joining.submit) }, named, joining.view(t, 'live.join')),
      h('ul', { class: 'arrivals', 'aria-label': t('count') }, arrivals),
      player && button(t('live.leave'), () => session.act('leave'), { kind: 'quiet' }),
    );
  };
}
