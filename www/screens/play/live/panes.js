/** The three ways of playing a friend, each as a form. */

import { todayTag, withTags } from '../../../game/records.js';
import { codesOf, seatsAround } from '../../../game/seats.js';
import { startGame } from '../../../game/setup.js';
import { codeForm } from '../../../page/online/forms.js';
import { keepLooking, openTiles } from '../../../page/online/lists.js';
import { Request } from '../../../page/online/request.js';
import { addressOf } from '../../../page/screen.js';
import { newEntry } from '../../../store/entry.js';
import { hint, toggle } from '../../../ui/controls.js';
import { h } from '../../../ui/view.js';
import { ClockFields } from '../../../views/clock-fields.js';
import { tiles } from '../../../views/tile.js';
import { setupFields } from './setup-fields.js';

/** @import { Friend } from './friend.js' */
/** @typedef {{ view: () => import('../../../ui/view.js').View, request: Request, label: string }} Pane */

/** @type {(friend: Friend) => Pane} */
export function invitePane(friend) {
  const { page, wasm, navigation, server, identity, choices, about, signal } = friend;
  const { t } = page;
  const fields = setupFields(friend, { computers: true });
  const clock = new ClockFields(wasm, choices.read().clock, { days: true });
  let open = Boolean(about?.lobby) && choices.read().open;
  const request = new Request(async () => {
    const { name, player, ...setup } = fields.read();
    const timed = clock.read() !== null;
    choices.update({ clock: clock.text, open });
    await identity.enlist(name);
    const { code } = await server.post('games', { ...setup, clock: timed ? clock.text : null, open });
    await server.post(`games/${code}/players`, { name: open ? null : name, player, token: identity.token });
    if (!signal.aborted) navigation.go({ name: 'live', value: code });
  });
  const view = () => [
    fields.view(),
    clock.view(t),
    about?.lobby && toggle(t('friend.open'), open, (on) => (open = on)),
    open && !identity.me?.showsName && hint(t('live.as-stranger')),
  ];
  return { view, request, label: 'friend.create' };
}

/** @type {(friend: Friend) => Pane} */
export function joinPane(friend) {
  const { page, server, about, signal } = friend;
  const { t } = page;
  const { view, request } = codeForm(friend, signal);
  /** @type {import('../../../wasm/quoridor-web.js').LiveGame[] | null} */
  let games = null;
  /** @type {(list: Element, shown: AbortSignal) => unknown} */
  const made = (_, shown) => keepLooking(page, async () => (games = await server.get('games')), shown);

  function lobby() {
    const open = openTiles(friend, games ?? []);
    return h('section', { class: 'fields lobby', made },
      h('h3', {}, t('friend.lobby')),
      open.length > 0 ? tiles('', open) : games && hint(t('friend.lobby-empty')),
    );
  }
  return { view: () => [view(), hint(t('friend.code-hint')), about?.lobby && lobby()], request, label: 'friend.find' };
}

/** @type {(friend: Friend) => Pane} */
export function linksPane(friend) {
  const {
    page: { t },
    wasm,
    navigation,
    games,
  } = friend;
  const fields = setupFields(friend, { computers: false });
  const request = new Request(() => {
    const { name, player, edition, seats: all, size, fences, position } = fields.read();
    const seats = seatsAround(player, all.length);
    const setup = {
      seats: codesOf(seats),
      names: seats.map(({ here }) => (here ? name : '')),
      size,
      fences,
      position,
      junior: edition === 'junior',
    };
    const game = startGame(wasm, setup);
    const entry = newEntry(wasm, {
      record: withTags(wasm, game.record(), todayTag()),
      seating: { seats: setup.seats, clock: null, setup },
    });
    game.free();
    games.put(entry);
    navigation.go(addressOf(entry.summary));
  });
  const steps = ['move', 'send', 'open'].map((step) => h('li', {}, t(`friend.links.${step}`)));
  return { view: () => [h('ol', { class: 'how' }, steps), fields.view()], request, label: 'start' };
}
