/** The three ways in to a live game: its link, its code and a QR code. */

import { sendLink } from '../../exchange/send-link.js';
import { fragmentOf, isThisDevice, linkTo } from '../../ui/address.js';
import { button, iconButton } from '../../ui/controls.js';
import { h } from '../../ui/dom.js';
import { ICONS } from '../../ui/icons.js';
import { shownCode } from '../../game/live/server.js';

/** @import { Live } from './live.js' */

/** @param {Live['server']} server The site's address, as another device would open it. */
async function siteAddress(server) {
  const own = linkTo('');
  if (!isThisDevice(own)) return own;
  const about = await server.about().catch(() => null);
  return about?.addresses[0] ?? own;
}

/** @param {Live} live */
export async function invitation({ page, server, session: { code } }) {
  const site = await siteAddress(server);
  const { t } = page;
  const link = h('input', { type: 'text', readonly: '', 'aria-label': t('share.link') });
  link.value = site + fragmentOf({ name: 'live', value: code });
  const picture = h('img', { src: server.qrAddress(code, site), alt: t('live.qr') });
  const copy = button(t('share.copy-link'), () => page.copy(link), { icon: ICONS.link, kind: 'primary' });
  const codeLine = h('p', {}, h('span', { class: 'hint' }, t('live.code')), h('strong', {}, shownCode(code)));
  const send = iconButton(ICONS.share, t('share.send'), () => sendLink(page, { url: link.value }, () => link));
  send.hidden = !('share' in navigator);
  const element = h('div', { class: 'invitation' }, picture, codeLine, h('div', {}, link, send), copy);
  if (isThisDevice(site)) element.append(h('p', { class: 'hint' }, t('live.this-device')));
  return element;
}

/** @param {Live} live */
export async function showInvitation(live) {
  const { page } = live;
  const element = await invitation(live);
  const dialog = page.dialog(page.t('live.invite'), 'brief');
  dialog.body.append(h('p', {}, page.t('live.invite.watch')), element);
}
