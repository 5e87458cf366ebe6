/** The player that this device is, at `#device`: their name, their other devices, and the way to erase them. */

import { readCode, shownCode } from '../../game/live/server.js';
import { codeInput, confirm, faultView } from '../../page/online/forms.js';
import { SiteAddress } from '../../page/online/invitation.js';
import onlineOf, { ONLINE_NEEDS } from '../../page/online/online.js';
import { Request } from '../../page/online/request.js';
import { PAGE_STYLES, pageView, section } from '../../page/pages.js';
import { TODAY } from '../../page/screen.js';
import { button, field, hint, onEnter, toggle } from '../../ui/controls.js';
import { h } from '../../ui/view.js';
import { nameInput } from '../../views/name-input.js';

/** @import { Device, DeviceCode, Me } from '../../wasm/quoridor-web.js' */
/** @import { Screen, Visit } from '../../page/screen.js' */

const STYLES = [PAGE_STYLES, ...ONLINE_NEEDS.styles, new URL('./online.css', import.meta.url)];

/**
 * `#device=CODE` fills in another device's code. It is still to be pressed, since anyone can send a link.
 * @type {(tools: import('../../page/online/online.js').Tools, visit: Visit) => Promise<Screen>}
 */
export default async function openPlayer(tools, { address, replace, signal }) {
  const online = onlineOf(tools);
  const { page, navigation, server, identity, choices } = online;
  await page.prepare({ words: ['live', 'online'], styles: STYLES });
  replace({ name: 'device' });
  const isInvited = Boolean(address.value);
  let typed = shownCode(readCode(address.value ?? ''));
  /** @type {string | null} A name that is being typed. */
  let draft = null;
  /** @type {Device[]} */
  let devices = [];

  const listDevices = async () => (devices = identity.me ? await server.get('players/me/devices', identity.token) : []);
  const continuing = new Request(async () => {
    await identity.continueAs(readCode(typed));
    choices.update({ name: identity.me?.name || choices.read().name });
    page.toast(page.t('device.welcome'));
    if (!signal.aborted) navigation.go(TODAY);
  });

  async function rename() {
    const name = draft?.trim();
    if (name === undefined) return;
    choices.update({ name });
    await identity.edit({ name });
    draft = null;
  }

  /** @param {boolean} recovery */
  async function showCode(recovery) {
    const site = new SiteAddress(online);
    await site.ready;
    /** @type {DeviceCode} */
    const { code, qr } = await server.post('players/me/codes', { recovery, site: site.url }, identity.token);
    const kind = recovery ? 'recovery' : 'other';
    page.dialog('brief', () => ({
      title: page.t(`device.${kind}`),
      body: h('div', { class: 'shown-code' },
        qr && h('img', { class: 'qr', src: `data:image/svg+xml,${encodeURIComponent(qr)}`, alt: page.t('live.qr') }),
        h('strong', { class: 'code' }, shownCode(code)),
        hint(page.t(`device.${kind}.how`)),
      ),
    }));
  }

  /** @param {Device} device */
  function deviceRow({ id, name, added, current }) {
    const { t } = page;
    const date = new Date(`${added.replaceAll('.', '-')}T12:00`).toLocaleDateString(t.language, {
      dateStyle: 'medium',
    });
    const words = { title: t('device.remove'), text: t('device.remove.text'), yes: t('device.remove') };
    const remove = () =>
      confirm(page, words, () => server.delete(`players/me/devices/${id}`, identity.token).then(listDevices));
    return h('li', { key: id },
      h('p', {}, h('bdi', {}, name || t('device.unnamed')), h('small', {}, t('device.added', { date }))),
      current ? h('span', { class: 'hint' }, t('device.this')) : button(t('device.remove'), remove, { kind: 'quiet' }),
    );
  }

  /** @param {Me} me */
  function ownSections(me) {
    const { t } = page;
    const recover = { title: t('device.recovery'), text: t('device.recovery.text'), yes: t('device.recovery.yes') };
    const erase = { title: t('device.erase'), text: t('device.erase.text'), yes: t('device.erase.yes') };
    return [
      section(
        t('device.name'),
        h('div', { class: 'card fields form' },
          field(t('live.name'), nameInput(draft ?? me.name, (name) => (draft = name), { onchange: rename })),
          toggle(t('device.shows-name'), me.showsName, (showsName) => identity.edit({ showsName })),
          hint(t('online.known-as', { name: me.showsName && me.name ? me.name : me.nickname })),
        ),
      ),
      section(
        t('device.all'),
        h('div', { class: 'card fields form' },
          h('ul', { class: 'rows' }, devices.map(deviceRow)),
          button(t('device.other'), () => showCode(false), { kind: 'primary' }),
          button(t('device.recovery'), () => confirm(page, recover, () => showCode(true))),
          button(t('device.erase'), () => confirm(page, erase, () => identity.erase()), { kind: 'quiet' }),
        ),
      ),
    ];
  }

  function panel() {
    const { t } = page;
    const { me, feed, token } = identity;
    const enter = section(
      t('device.enter'),
      h('div', { class: 'card fields form', onkeydown: onEnter(continuing.submit) },
        hint(t(isInvited ? 'device.enter.sure' : 'device.enter.how')),
        field(t('live.code'), codeInput(typed, (text) => (typed = text))),
        me && hint(t('device.enter.leaves')),
        continuing.view(t, 'device.continue'),
      ),
    );
    const unknown =
      token && feed.offline
        ? faultView(t, { code: 'server-unreachable' }, () => feed.connect())
        : hint(t('device.none'));
    const parts = [me ? ownSections(me) : [], enter];
    return pageView(
      t('device'), 'player', !me && !isInvited && unknown, h('div', { class: 'columns' }, isInvited ? enter : parts),
    );
  }

  function start() {
    identity.addEventListener(
      'change',
      () =>
        listDevices().then(() => page.redraw(), () => {}),
      { signal },
    );
    page.run(listDevices);
  }
  return { panel, start };
}
