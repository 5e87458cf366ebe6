/** The three ways of playing a friend, each as a form. */

import { editionTag, todayTag } from '../../game/records.js';
import { codesOf, seatsAround } from '../../game/seats.js';
import { startGame } from '../../game/setup.js';
import { clockFields } from '../../views/clock-fields.js';
import { addressOf } from '../../page/screen.js';
import { newEntry } from '../../store/entry.js';
import { field, toggle } from '../../ui/controls.js';
import { h } from '../../ui/dom.js';
import { requestForm } from './form.js';
import { lobby } from './game-lists.js';
import { isCode, noSuchGame, readCode } from '../../game/live/server.js';
import { setupFields } from './setup-fields.js';

/** @import { Friend } from './friend.js' */

/** @param {Friend} friend */
export function invitePane(friend) {
  const { page, navigation, server, seats, choices, about, signal } = friend;
  const { t } = page;
  const fields = setupFields(friend);
  const clock = clockFields(t, choices.read().clock);
  let open = Boolean(about?.lobby) && choices.read().open;
  const pane = requestForm(page, t('friend.create'), async () => {
    const { name, player, ...setup } = fields.read();
    const timed = clock.read() !== null;
    choices.update({ clock: clock.text(), open });
    const { code } = await server.create({ ...setup, clock: timed ? clock.text() : null, open });
    await server.join(code, { name, player, token: seats.claim(code) });
    if (!signal.aborted) navigation.go({ name: 'live', value: code });
  });
  pane.form.append(fields.element, ...clock.elements);
  if (about?.lobby) pane.form.append(toggle(t('friend.open'), open, (on) => (open = on)));
  return pane;
}

/** @param {Friend} friend */
export function joinPane(friend) {
  const { page, navigation, server, about, signal } = friend;
  const { t } = page;
  const typed = h('input', { type: 'text', class: 'code', placeholder: '7KQM-X2PD', autocapitalize: 'characters' });
  Object.assign(typed, { autocomplete: 'off', spellcheck: false });
  const pane = requestForm(page, t('friend.find'), async () => {
    const code = readCode(typed.value);
    if (!isCode(code)) throw noSuchGame();
    await server.game(code);
    if (!signal.aborted) navigation.go({ name: 'live', value: code });
  });
  pane.form.append(field(t('live.code'), typed), h('p', { class: 'hint' }, t('friend.code-hint')));
  if (about?.lobby) pane.form.append(lobby(friend));
  return pane;
}

/** @param {Friend} friend */
export function linksPane(friend) {
  const { page, wasm, navigation, games } = friend;
  const { t } = page;
  const fields = setupFields(friend);
  const pane = requestForm(page, t('start'), () => {
    const { name, player, edition, players, size, fences } = fields.read();
    const seats = seatsAround(player, players);
    const setup = { seats: codesOf(seats), names: seats.map(({ here }) => (here ? name : '')), size, fences };
    const { game } = startGame(wasm, setup);
    const tags = { ...todayTag(), ...editionTag(edition === 'junior') };
    for (const [tag, value] of Object.entries(tags)) game.setTag(tag, value);
    const entry = newEntry(wasm, { record: game.record(), seating: { seats: setup.seats, clock: null, setup } });
    game.free();
    games.put(entry);
    navigation.go(addressOf(entry.summary));
  });
  const steps = ['move', 'send', 'open'].map((step) => h('li', {}, t(`friend.links.${step}`)));
  pane.form.append(h('ol', { class: 'how' }, ...steps), fields.element);
  return pane;
}
