/** The three ways in to a live game: its link, its code and a QR code. */

import { linkField, sendLink } from '../../../exchange/send-link.js';
import { shownCode } from '../../../game/live/server.js';
import { fragmentOf, isThisDevice, linkTo } from '../../../ui/address.js';
import { button, hint, iconButton } from '../../../ui/controls.js';
import { ICONS } from '../../../ui/icons.js';
import { h } from '../../../ui/view.js';

/** @import { Live } from './live.js' */

/** @param {Live['server']} server The site's address, as another device would open it. */
export async function siteAddress(server) {
  const own = linkTo('');
  if (!isThisDevice(own)) return own;
  const about = await server.about().catch(() => null);
  return about?.addresses[0] ?? own;
}

/** @param {Live} live */
export function invitation({ page, server, site, session: { code } }) {
  if (!site) return null;
  const { t } = page;
  const url = site + fragmentOf({ name: 'live', value: code });
  return h('div', { class: 'invitation' },
    h('img', { src: server.qrAddress(code, site), alt: t('live.qr') }),
    h('p', {}, h('span', { class: 'hint' }, t('live.code')), h('strong', {}, shownCode(code))),
    h('div', {},
      linkField(t, url),
      'share' in navigator && iconButton(ICONS.share, t('share.send'), () => sendLink(page, { url, opens: true })),
    ),
    button(t('share.copy-link'), () => page.copy('link'), { icon: ICONS.link, kind: 'primary' }),
    isThisDevice(site) && hint(t('live.this-device')),
  );
}

/** @param {Live} live */
export function showInvitation(live) {
  const { t } = live.page;
  live.page.dialog('brief', () => ({
    title: t('live.invite'),
    body: [h('p', {}, t('live.invite.watch')), invitation(live)],
  }));
}
