/**
 * Play now, at `#online`: one press finds a stranger of a near rating. With a `clock`, it is as if that were pressed.
 */

import { characterName, levelName } from '../../game/players.js';
import { faultView } from '../../page/online/forms.js';
import { keepLooking, openTiles } from '../../page/online/lists.js';
import onlineOf, { ONLINE_NEEDS } from '../../page/online/online.js';
import { PAGE_STYLES, pageView, section } from '../../page/pages.js';
import { challenge } from '../../page/screen.js';
import { duelsIn, nextLevel } from '../../progress/ladder.js';
import { button, hint, segments } from '../../ui/controls.js';
import { ICONS } from '../../ui/icons.js';
import { h, icon } from '../../ui/view.js';
import { portrait } from '../../views/portrait.js';
import { tile, TILE_STYLES, tiles } from '../../views/tile.js';

/** @import { Crowd, LiveGame, RatedPlayer } from '../../wasm/quoridor-web.js' */
/** @import { Screen, Visit } from '../../page/screen.js' */

const CLOCKS = ['3+2', '5+3', '10+0'];
const EDITIONS = ['classic', 'junior'];
const STYLES = [PAGE_STYLES, TILE_STYLES, ...ONLINE_NEEDS.styles, new URL('./online.css', import.meta.url)];

/** @type {(tools: import('../../page/online/online.js').Tools, visit: Visit) => Promise<Screen>} */
export default async function openPlayNow(tools, { address, replace, signal }) {
  const online = onlineOf(tools);
  const { page, navigation, server, identity, games, choices } = online;
  const [summaries] = await Promise.all([
    games.summaries(),
    page.prepare({ words: ['live', 'online'], styles: STYLES }),
  ]);
  replace({ name: 'online' });
  const level = nextLevel(duelsIn(summaries));
  let edition = address.edition === 'junior' ? 'junior' : EDITIONS[0];
  /** @type {{ best?: RatedPlayer[], crowd?: Crowd, open?: LiveGame[], fault?: unknown }} */
  const known = {};

  async function arrive() {
    known.fault = null;
    try {
      await server.about();
      known.best = await server.get('ratings');
    } catch (fault) {
      return void (known.fault = fault);
    }
    keepLooking(
      page,
      async () => ([known.crowd, known.open] = await Promise.all([server.get('seeks'), server.get('games')])),
      signal,
    );
    if (address.clock) await seek(address.clock);
  }

  /** @param {string} clock */
  async function seek(clock) {
    await identity.enlist(identity.me ? undefined : choices.read().name);
    goTo(await server.post('seeks', { clock, edition }, identity.token));
    await identity.refresh();
  }

  async function cancel() {
    goTo(await server.delete('seeks', identity.token));
    await identity.refresh();
  }

  /** @param {import('../../wasm/quoridor-web.js').Sought} sought */
  const goTo = ({ game }) => game && navigation.go({ name: 'live', value: game });

  function choice() {
    const { t } = page;
    /** @type {[string, string][]} */
    const editions = EDITIONS.map((name) => [name, t(`edition.${name}`)]);
    const clocks = CLOCKS.map((clock) =>
      button([h('strong', {}, clock), t(`online.${clock}`)], () => seek(clock), { kind: 'primary' }),
    );
    return [
      h('div', { key: 'clocks', class: 'clocks', role: 'group', 'aria-label': t('clock') }, clocks),
      h('div', { class: 'form' }, segments(t('edition'), editions, edition, (chosen) => (edition = chosen))),
    ];
  }

  /** @param {import('../../wasm/quoridor-web.js').SeekRequest} sought */
  function waiting(sought) {
    const { t } = page;
    const meanwhile = {
      picture: portrait(level),
      title: t('online.meanwhile', { name: characterName(t, level) }),
      detail: t('online.meanwhile.detail'),
      note: levelName(t, level),
    };
    return [
      h('div', { key: 'seeking', class: 'card seeking' },
        h('i'),
        h('p', { role: 'status' },
          h('strong', {}, t('online.seeking')),
          h('span', { class: 'hint' }, `${t(`edition.${sought.edition}`)} · ${sought.clock}`),
        ),
        button(t('live.withdraw'), cancel, { focus: true }),
      ),
      tiles('', tile(meanwhile, () => navigation.go(challenge(level, sought.edition === 'junior')))),
    ];
  }

  function ownCard() {
    const { t } = page;
    const { me } = identity;
    const name = me?.showsName && me.name ? me.name : me?.nickname;
    return h('div', { class: 'card fields' },
      me?.rated
        ? h('p', { class: 'own-rating' },
            h('strong', {}, me.rating),
            h('span', { class: 'hint' }, t('online.games', { count: me.rated })),
          )
        : hint(t('online.unrated')),
      hint(name ? t('online.known-as', { name }) : t('live.as-stranger')),
      button(t('device'), () => navigation.go({ name: 'device' })),
    );
  }

  /** @param {RatedPlayer[]} best */
  function ranking(best) {
    const { t } = page;
    if (best.length === 0) return h('p', { class: 'card hint' }, t('online.best.none'));
    const rows = best.map(({ id, name, rating }, index) =>
      h('tr', { key: id, 'aria-current': id === identity.me?.id },
        h('td', {}, index + 1),
        h('td', { class: 'who' }, h('bdi', {}, name)),
        h('td', {}, rating),
      ),
    );
    return h(
      'div', { class: 'card' }, h('table', { class: 'ranking', 'aria-label': t('online.best') }, h('tbody', {}, rows)),
    );
  }

  function panel() {
    const { t } = page;
    const { best, crowd, fault } = known;
    if (fault) {
      const friend = { picture: icon(ICONS.friend), title: t('friend'), detail: t('today.friend') };
      return pageView(
        t('online'),
        'online',
        faultView(t, fault, arrive),
        tiles('', tile(friend, () => navigation.go({ name: 'friend' }))),
      );
    }
    if (!best) return pageView(t('online'), 'online', hint(t('friend.looking'), { role: 'status' }));
    const sought = identity.me?.seek;
    const open = openTiles(online, known.open ?? []);
    return pageView(
      t('online'),
      'online',
      h('section', {}, hint(crowd ? t('online.crowd', crowd) : '…'), sought ? waiting(sought) : choice()),
      open.length > 0 && section(t('friend.lobby'), tiles('', open)),
      h('div', { class: 'columns' }, section(t('online.own'), ownCard()), section(t('online.best'), ranking(best))),
    );
  }
  return { panel, start: () => void page.run(arrive) };
}
