/** The three ways of playing a friend, each as a form. */

import { isCode, noSuchGame, readCode } from '../../../game/live/server.js';
import { todayTag, withTags } from '../../../game/records.js';
import { codesOf, seatsAround } from '../../../game/seats.js';
import { startGame } from '../../../game/setup.js';
import { addressOf } from '../../../page/screen.js';
import { newEntry } from '../../../store/entry.js';
import { field, hint, textInput, toggle } from '../../../ui/controls.js';
import { h } from '../../../ui/view.js';
import { ClockFields } from '../../../views/clock-fields.js';
import { lobby } from './game-lists.js';
import { Request } from './request.js';
import { setupFields } from './setup-fields.js';

/** @import { Friend } from './friend.js' */
/** @typedef {{ view: () => import('../../../ui/view.js').View, request: Request, label: string }} Pane */

/** @type {(friend: Friend) => Pane} */
export function invitePane(friend) {
  const {
    page: { t },
    wasm,
    navigation,
    server,
    seats,
    choices,
    about,
    signal,
  } = friend;
  const fields = setupFields(friend);
  const clock = new ClockFields(wasm, choices.read().clock);
  let open = Boolean(about?.lobby) && choices.read().open;
  const request = new Request(async () => {
    const { name, player, ...setup } = fields.read();
    const timed = clock.read() !== null;
    choices.update({ clock: clock.text, open });
    const { code } = await server.create({ ...setup, clock: timed ? clock.text : null, open });
    await server.join(code, { name, player, token: await seats.claim(code) });
    if (!signal.aborted) navigation.go({ name: 'live', value: code });
  });
  const view = () => [
    fields.view(),
    clock.view(t),
    about?.lobby && toggle(t('friend.open'), open, (on) => (open = on)),
  ];
  return { view, request, label: 'friend.create' };
}

/** @type {(friend: Friend) => Pane} */
export function joinPane(friend) {
  const {
    page: { t },
    navigation,
    server,
    about,
    signal,
  } = friend;
  const openGames = about?.lobby && lobby(friend);
  let typed = '';
  const request = new Request(async () => {
    const code = readCode(typed);
    if (!isCode(code)) throw noSuchGame();
    await server.game(code);
    if (!signal.aborted) navigation.go({ name: 'live', value: code });
  });
  const props = { class: 'code', placeholder: '7KQM-X2PD', autocapitalize: 'characters' };
  const view = () => [
    field(t('live.code'), textInput(typed, (text) => (typed = text), props)),
    hint(t('friend.code-hint')),
    openGames && openGames(),
  ];
  return { view, request, label: 'friend.find' };
}

/** @type {(friend: Friend) => Pane} */
export function linksPane(friend) {
  const {
    page: { t },
    wasm,
    navigation,
    games,
  } = friend;
  const fields = setupFields(friend);
  const request = new Request(() => {
    const { name, player, edition, players, size, fences } = fields.read();
    const seats = seatsAround(player, players);
    const setup = {
      seats: codesOf(seats),
      names: seats.map(({ here }) => (here ? name : '')),
      size,
      fences,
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
