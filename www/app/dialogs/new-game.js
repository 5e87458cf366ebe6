/** The new-game dialog. It opens on the last choices, so that the usual game is one more tap. */

import { h, setText } from '../../board/dom.js';
import { namesOf } from '../../game/seats.js';
import { errorMessage } from '../../i18n/index.js';
import { loneHuman } from '../players.js';
import { withGame } from '../storage/saved-game.js';
import { button, segments } from '../ui/controls.js';
import { diagram } from '../ui/diagram.js';
import { editionForm, EDITIONS } from './edition-form.js';

/** @import { App } from '../app.js' */
/** @import { Edition } from './edition-form.js' */

/** The position on each edition's card. */
const PICTURES = {
  classic: 'd3f6 / c5 / e3 e7 / 8 9 / 1',
  junior: 'b3 / e4 / d2 d6 / 7 7 / 1 / 7',
  custom: 'c2 / / c1 a3 c5 / 2 3 3 / 1 / 5',
};

/** @param {App} app */
export default function showNewGame(app) {
  const { t } = app;
  const dialog = app.dialog(t('new-game'), 'new-game');
  const last = app.stored('new-game', { edition: 'classic', names: /** @type {string[]} */ ([]) });
  const { edition: remembered, names } = last.read();
  let edition = /** @type {Edition} */ (Object.hasOwn(EDITIONS, remembered) ? remembered : 'classic');
  let form = editionForm(app, edition, names.map(String));

  /** @type {import('../ui/controls.js').Choice[]} */
  const cards = Object.entries(PICTURES).map(([name, picture]) => {
    const view = withGame(app.wasm, { text: picture }, (game) => game.view(false));
    const board = diagram(app, view, { signal: dialog.signal, junior: name === 'junior', decorative: true });
    return [name, h('span', {}, board, t(`edition.${name}`))];
  });
  const editions = segments(t('edition'), cards, edition, (name) => {
    const next = editionForm(app, (edition = /** @type {Edition} */ (name)), form.names());
    form.element.replaceWith(next.element);
    form = next;
  });
  editions.className = 'editions';

  const problem = h('p', { class: 'problem', role: 'alert' });
  const startButton = button(t('start'), start, { kind: 'primary' });
  dialog.body.append(editions, form.element);
  dialog.body.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    start();
  });
  dialog.footer.append(problem, startButton);
  startButton.focus();

  function start() {
    try {
      const { setup, byLot } = form.setup();
      app.newGame(setup, { junior: edition === 'junior' });
      form.remember();
      last.update({ edition, names: form.names() });
      dialog.close();
      app.element.focus();
      const { controller } = app;
      const name = namesOf(t, controller)[0];
      if (byLot) app.toast(t(loneHuman(controller.seats) === 1 ? 'first.you-drawn' : 'first.drawn', { name }));
    } catch (error) {
      setText(problem, errorMessage(t, error));
    }
  }
}
