/** The three ways in to a live game or a tournament: its link, its code and a QR code. */

import { linkField, sendLink } from '../../exchange/send-link.js';
import { shownCode } from '../../game/live/server.js';
import { fragmentOf, isThisDevice, linkTo } from '../../ui/address.js';
import { button, field, hint, iconButton, select } from '../../ui/controls.js';
import { ICONS } from '../../ui/icons.js';
import { h } from '../../ui/view.js';

/** @import { View } from '../../ui/view.js' */

const ROUTES = { live: 'games', tournament: 'tournaments' };

/** @param {string} url */
const hostOf = (url) => new URL(url).hostname;

/** Where other devices open the site. A page at `localhost` has to ask its server. */
export class SiteAddress {
  #online;
  /**
   * Null until it is known.
   * @type {Pick<import('../../wasm/quoridor-web.js').About, 'addresses' | 'offered'> | null}
   */
  #about = isThisDevice(linkTo('')) ? null : { addresses: [] };

  /** @param {import('./online.js').Online} online */
  constructor(online) {
    this.#online = online;
    this.ready =
      this.#about ??
      online.page.run(async () => (this.#about = await online.server.about().catch(() => ({ addresses: [] }))));
  }

  /** Empty until it is known. */
  get url() {
    const { address } = this.#online.secrets.online.read();
    return this.#about
      ? (this.#about.addresses.find((url) => hostOf(url) === address) ?? this.#about.addresses[0] ?? linkTo(''))
      : '';
  }

  /** Whether the server waits to be told that other devices may come in. */
  get isShut() {
    return this.#about?.addresses.length === 0 && Boolean(this.#about.offered?.length);
  }

  /** @returns {View} A way to let the local network in, or to choose among this machine's addresses. */
  view() {
    const { t } = this.#online.page;
    const { addresses = [], offered = [] } = this.#about ?? {};
    if (addresses.length === 0) {
      const open = this.isShut && button(t('live.network'), () => this.#choose(offered[0]), { kind: 'primary' });
      return (
        isThisDevice(linkTo('')) &&
        h('div', { class: 'fields reach' }, hint(t(open ? 'live.only-here' : 'live.this-device')), open)
      );
    }
    /** @type {[string, string][]} */
    const choices = [...addresses.map(hostOf), ...offered].map((ip) => [ip, ip]);
    const choice = select(choices, hostOf(this.url), (chosen) => this.#choose(chosen));
    return choices.length > 1 && h('div', { class: 'reach' }, field(t('live.address'), choice));
  }

  /** @param {string} address one that is listened on, or one that is offered */
  async #choose(address) {
    const { server, secrets } = this.#online;
    if (this.#about?.offered?.includes(address)) this.#about = await server.post('server/network', { address });
    secrets.online.update({ address });
  }
}

/** @typedef {{ name: keyof typeof ROUTES, value: string }} Target */

/** @type {(online: import('./online.js').Online, site: SiteAddress, target: Target) => View} */
export const qrCode = ({ page, server }, { url, isShut }, { name, value }) =>
  url &&
  !isShut &&
  h('img', {
    class: 'qr',
    src: server.url(`${ROUTES[name]}/${value}/qr?${new URLSearchParams({ site: url })}`),
    alt: page.t('live.qr'),
  });

/** @type {(online: import('./online.js').Online, site: SiteAddress, target: Target) => View} */
export function invitation(online, site, target) {
  if (!site.url) return null;
  const { page } = online;
  const { t } = page;
  const url = site.url + fragmentOf(target);
  return h('div', { class: 'invitation' },
    site.view(),
    qrCode(online, site, target),
    h('p', {}, h('span', { class: 'hint' }, t('live.code')), h('strong', { class: 'code' }, shownCode(target.value))),
    h('div', { class: 'link' },
      linkField(t, url),
      'share' in navigator && iconButton(ICONS.share, t('share.send'), () => sendLink(page, { url, opens: true })),
    ),
    button(t('share.copy-link'), () => page.copy('link'), {
      icon: ICONS.link,
      kind: target.name === 'live' ? 'primary' : 'plain',
    }),
  );
}
