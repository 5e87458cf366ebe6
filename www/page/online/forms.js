/** What the screens that need the server have in common. */

import { isCode, noSuchGame, readCode } from '../../game/live/server.js';
import { errorMessage } from '../../i18n/errors.js';
import { button, field, hint, textInput } from '../../ui/controls.js';
import { closeDialog } from '../../ui/dialog.js';
import { h } from '../../ui/view.js';
import { Request } from './request.js';

/** @import { Translate } from '../../i18n/translate.js' */
/** @import { View } from '../../ui/view.js' */
/** @import { Online } from './online.js' */

/** @type {(value: string, changed: (value: string) => unknown) => View} */
export const codeInput = (value, changed) =>
  textInput(value, changed, { class: 'code', placeholder: '7KQM-X2PD', autocapitalize: 'characters' });

/**
 * A field for the code of a game or of a tournament, and the request that goes there.
 * @type {(online: Online, signal: AbortSignal) => { view: () => View, request: Request }}
 */
export function codeForm({ page, navigation, server }, signal) {
  let typed = '';
  const request = new Request(async () => {
    const value = readCode(typed);
    if (!isCode(value)) throw noSuchGame();
    const orTournament = (/** @type {unknown} */ error) =>
      server.get(`tournaments/${value}?standings`).then(() => 'tournament', () => Promise.reject(error));
    const name = await server.get(`games/${value}`).then(() => 'live', orTournament);
    if (!signal.aborted) navigation.go({ name, value });
  });
  return {
    view: () =>
      field(page.t('live.code'), codeInput(typed, (text) => (typed = text))),
    request,
  };
}

/** @type {(t: Translate, fault: unknown, retry: () => unknown) => View} Why a screen has nothing to show. */
export function faultView(t, fault, retry) {
  const { code } = Object(fault);
  const way =
    code === 'framed' && h('a', { class: 'button plain', href: location.href, target: '_blank' }, t('live.own-page'));
  return h('div', { key: 'fault', class: 'without-server' },
    hint(errorMessage(t, fault), { role: 'alert' }),
    way || (code !== 'no-server' && button(t('retry'), retry)),
  );
}

/**
 * Asks before something that cannot be undone.
 * @param {Online['page']} page
 * @param {{ title: string, text: string, yes: string }} words
 * @param {() => unknown} run
 */
export function confirm(page, { title, text, yes }, run) {
  page.dialog('brief', () => ({
    title,
    body: h('p', {}, text),
    footer: [
      button(page.t('live.withdraw'), closeDialog, { focus: true }),
      button(yes, () => (closeDialog(), run()), { kind: 'danger' }),
    ],
  }));
}
