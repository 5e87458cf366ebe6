/** The owner's page, at `#owner`. Its secret is asked for on each visit, and is kept nowhere. */

import { readCode } from '../../game/live/server.js';
import { codeInput, confirm } from '../../page/online/forms.js';
import { keepLooking } from '../../page/online/lists.js';
import onlineOf, { ONLINE_NEEDS } from '../../page/online/online.js';
import { Request } from '../../page/online/request.js';
import { PAGE_STYLES, pageView, section } from '../../page/pages.js';
import { button, field, hint, onEnter, textInput } from '../../ui/controls.js';
import { closeDialog } from '../../ui/dialog.js';
import { codedError } from '../../ui/errors.js';
import { h } from '../../ui/view.js';
import { nameInput } from '../../views/name-input.js';

/** @import { ListedPlayer, ListedTournament, Overview, OwnerAction } from '../../wasm/quoridor-web.js' */
/** @import { Screen, Visit } from '../../page/screen.js' */

const FIGURES = /** @type {const} */ (['online', 'playing', 'connections', 'players', 'games']);

/** @type {(tools: import('../../page/online/online.js').Tools, visit: Visit) => Promise<Screen>} */
export default async function openOwner(tools, { signal }) {
  const { page, navigation, server, identity } = onlineOf(tools);
  await page.prepare({ words: ['live', 'owner'], styles: [PAGE_STYLES, ...ONLINE_NEEDS.styles] });
  const typed = { secret: '', find: '', code: '' };
  /** @type {Overview | null} */
  let overview = null;
  /** @type {ListedPlayer[] | null} */
  let found = null;

  /** @type {(find?: string) => Promise<Overview>} */
  const ask = (find = '') => server.get(`owner?${new URLSearchParams({ find })}`, typed.secret.replace(/\W/g, ''));
  const entering = new Request(async () => {
    const wrong = (/** @type {unknown} */ error) =>
      Object(error).code === 'bad-token' ? codedError('owner-secret', 'Wrong secret') : error;
    overview = await ask().catch((error) => Promise.reject(wrong(error)));
    keepLooking(page, async () => (overview = await ask()), signal);
  });
  const searching = new Request(async () => ({ found } = await ask(typed.find)));

  /** @param {OwnerAction} action */
  async function act(action) {
    await server.post('owner/actions', action, typed.secret.replace(/\W/g, ''));
    overview = await ask(found ? typed.find : '');
    found &&= overview.found;
    page.toast(page.t('owner.done'));
  }

  /** @param {string} code */
  function close(code) {
    const { t } = page;
    confirm(page, { title: t('owner.close'), text: t('owner.close.text'), yes: t('owner.close') }, () =>
      act({ action: 'close', code }),
    );
  }

  /** @param {string} code */
  async function host(code) {
    await identity.enlist();
    await act({ action: 'host', code, token: identity.token });
    navigation.go({ name: 'tournament', value: code });
  }

  /** @param {ListedPlayer} player */
  function rename({ id, name }) {
    const request = new Request(() => act({ action: 'rename', player: id, name }).then(closeDialog));
    page.dialog('brief', () => ({
      title: page.t('owner.rename'),
      body: nameInput(name, (text) => (name = text), { 'aria-label': page.t('owner.rename'), focus: true }),
      footer: request.view(page.t, 'owner.rename'),
      submit: request.submit,
    }));
  }

  /** @param {ListedPlayer} player */
  function playerRow(player) {
    const { t } = page;
    const { id, name, nickname, barred } = player;
    const action = barred ? 'unbar' : 'bar';
    return h('li', { key: id },
      h('p', {}, h('bdi', {}, name), h('small', {}, nickname)),
      button(t('owner.rename'), () => rename(player)),
      button(t(`owner.${action}`), () => act({ action, player: id })),
    );
  }

  /** @param {ListedTournament} tournament */
  function tournamentRow({ code, name, status, date }) {
    const { t } = page;
    return h('li', { key: code },
      h(
        'p', {}, h('bdi', {}, name || t('tournament')), h('small', {}, [code, date, t(`friend.${status}`)].join(' · ')),
      ),
      button(t('owner.host'), () => host(code)),
      status !== 'over' && button(t('owner.close'), () => close(code)),
    );
  }

  function panel() {
    const { t } = page;
    /**
     * @type {(submit: () => unknown, ...body: import('../../ui/view.js').View[]) => import('../../ui/view.js').View}
     */
    const form = (submit, ...body) => h('div', { class: 'card fields form', onkeydown: onEnter(submit) }, body);
    if (!overview) {
      const secret = field(
        t('owner.secret'), textInput(typed.secret, (text) => (typed.secret = text), { autocapitalize: 'off' }),
      );
      return pageView(
        t('owner'), 'owner', form(entering.submit, hint(t('owner.how')), secret, entering.view(t, 'owner.enter')),
      );
    }
    const load = overview;
    const figures = FIGURES.map((name) =>
      h('tr', {},
        h('th', { class: 'who', scope: 'row' }, t(`owner.${name}`)),
        h('td', {}, load[name].toLocaleString(t.language)),
      ),
    );
    const closeTyped = () => close(readCode(typed.code));
    return pageView(
      t('owner'),
      'owner',
      h('div', { class: 'columns' },
        section(
          t('owner.load'), h('div', { class: 'card' }, h('table', { class: 'ranking' }, h('tbody', {}, figures))),
        ),
        section(
          t('owner.players'),
          form(
            searching.submit,
            field(t('owner.name'), nameInput(typed.find, (text) => (typed.find = text))),
            searching.view(t, 'owner.find'),
            found?.length === 0 ? hint(t('owner.nobody')) : h('ul', { class: 'rows' }, found?.map(playerRow)),
          ),
        ),
        section(
          t('owner.game'),
          form(
            closeTyped,
            field(t('live.code'), codeInput(typed.code, (text) => (typed.code = text))),
            button(t('owner.close'), closeTyped),
          ),
        ),
        load.tournaments.length > 0 &&
          section(t('owner.tournaments'), h('ul', { class: 'card rows' }, load.tournaments.map(tournamentRow))),
      ),
    );
  }
  return { panel };
}
