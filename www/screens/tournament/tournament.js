/** Tournaments. `#tournament` starts or finds one, and `#tournament=CODE` hosts, joins or follows it. */

import { faultView } from '../../page/online/forms.js';
import onlineOf from '../../page/online/online.js';
import { pageView } from '../../page/pages.js';
import { hint } from '../../ui/controls.js';
import { entrantView } from './entrant.js';
import { Followed, TOURNAMENT_NEEDS } from './follow.js';
import { hostView } from './host.js';
import { newTournament } from './new-tournament.js';

/** @import { Screen, Visit } from '../../page/screen.js' */
/**
 * @typedef {import('../../page/online/online.js').Tools & { stored: import('../../store/store.js').Values['tournament']
 *   }} Tools
 */

const CLOCKS_MS = 1000;

/** @type {(tools: Tools, visit: Visit) => Promise<Screen>} */
export default async function openTournament(tools, visit) {
  const online = onlineOf(tools);
  const { page, identity } = online;
  await page.prepare(TOURNAMENT_NEEDS);
  if (!visit.address.value) return newTournament(online, tools.stored, visit.signal);

  const own = () => identity.me?.tournaments.find(({ code }) => code === visit.address.value?.toUpperCase());
  const followed = new Followed(online, visit, () => Boolean(own()?.host));
  const [hosting, playing] = [hostView(followed), entrantView(followed)];
  const clocks = setInterval(() => own()?.host && followed.now?.setup.clock && page.redraw(), CLOCKS_MS);
  visit.signal.addEventListener('abort', () => clearInterval(clocks));

  function panel() {
    const { t } = page;
    const { now, feed } = followed;
    const title = now?.name || t('tournament');
    if (feed.failure)
      return pageView(title, 'tournament', faultView(t, feed.failure, () => feed.connect()));
    // Until the server has said who this device is, it might be shown the wrong part.
    const isKnown = identity.me || !identity.token || identity.feed.failure;
    if (!now || !isKnown)
      return pageView(
        title, 'tournament', hint(t(feed.offline ? 'live.trying' : 'live.connecting'), { role: 'status' }),
      );
    return pageView(
      title,
      'tournament',
      feed.offline && hint(t('live.reconnecting'), { role: 'status', class: 'problem' }),
      own()?.host ? hosting(now) : playing(now, own()?.player ?? null),
    );
  }
  return { panel, isJunior: () => followed.now?.setup.edition === 'junior' };
}
