/** Starting a tournament, finding one by its code, and going back to one's own. */

import { codeForm, faultView } from '../../page/online/forms.js';
import { tournamentTile } from '../../page/online/lists.js';
import { Request } from '../../page/online/request.js';
import { pageView, section } from '../../page/pages.js';
import { field, hint, onEnter, segments } from '../../ui/controls.js';
import { h } from '../../ui/view.js';
import { ClockFields } from '../../views/clock-fields.js';
import { nameInput } from '../../views/name-input.js';
import { tiles } from '../../views/tile.js';

const EDITIONS = ['classic', 'junior'];
const FORMATS = ['swiss', 'all-play-all'];

/**
 * @param {import('../../page/online/online.js').Online} online
 * @param {import('./tournament.js').Tools['stored']} stored
 * @param {AbortSignal} signal
 * @returns {import('../../page/screen.js').Screen}
 */
export function newTournament(online, stored, signal) {
  const { page, wasm, navigation, server, identity } = online;
  const draft = { ...stored.read(), name: '' };
  const clock = new ClockFields(wasm, draft.clock);
  const finding = codeForm(online, signal);
  /** @type {unknown} */
  let fault = null;
  const findServer = async () =>
    (fault = await server.about().then(() => null, (error) => error));

  const creating = new Request(async () => {
    const { name, edition, format } = draft;
    const setup = { edition, clock: clock.read() && clock.text };
    stored.update({ edition, format, clock: clock.text });
    await identity.enlist();
    const { code } = await server.post('tournaments', { name, format, setup, token: identity.token });
    await identity.refresh();
    if (!signal.aborted) navigation.push({ name: 'tournament', value: code });
  });

  function panel() {
    const { t } = page;
    if (fault) {
      const needed = Object(fault).code === 'no-server';
      return pageView(
        t('tournament'), 'tournament', needed ? hint(t('tournament.no-server')) : faultView(t, fault, findServer),
      );
    }
    /**
     * @type {(what: 'edition' | 'format', label: string, names: string[], words: string) =>
     *   import('../../ui/view.js').View}
     */
    const choice = (what, label, names, words) =>
      segments(
        t(label), names.map((name) => [name, t(`${words}.${name}`)]), draft[what], (name) => (draft[what] = name),
      );
    const own = identity.me?.tournaments.map((tournament) => tournamentTile(online, tournament)) ?? [];
    return pageView(
      t('tournament'),
      'tournament',
      h('div', { class: 'columns' },
        section(
          t('tournament.new'),
          h('div', { class: 'card fields form', onkeydown: onEnter(creating.submit) },
            field(t('tournament.name'), nameInput(draft.name, (name) => (draft.name = name))),
            choice('edition', 'edition', EDITIONS, 'edition'),
            clock.view(t),
            choice('format', 'tournament.format', FORMATS, 'tournament'),
            hint(t(`tournament.${draft.format}.how`)),
            creating.view(t, 'tournament.create'),
          ),
        ),
        section(
          t('tournament.find'),
          h('div', { class: 'card fields form', onkeydown: onEnter(finding.request.submit) },
            finding.view(),
            finding.request.view(t, 'live.join'),
          ),
        ),
      ),
      own.length > 0 && section(t('tournament.own'), tiles('', own)),
    );
  }
  return { panel, start: () => void page.run(findServer) };
}
