/** The new-game dialog. It opens on the last choices, so that the usual game is one more tap. */

import { h, setText } from '../../../ui/dom.js';
import { errorMessage } from '../../../i18n/errors.js';
import { loneHuman } from '../../../game/players.js';
import { withGame } from '../../../game/records.js';
import { button, segments } from '../../../ui/controls.js';
import { diagram } from '../../../views/diagram.js';
import { editionNamed } from '../../../game/editions.js';
import { SEAT_STYLES, submitOnEnter } from '../seat-rows.js';
import { editionForm } from './edition-form.js';

const STYLES = new URL('./new-game.css', import.meta.url);

/** The position on each edition's card. */
const PICTURES = {
  classic: 'd3f6 / c5 / e3 e7 / 8 9 / 1',
  junior: 'b3 / e4 / d2 d6 / 7 7 / 1 / 7',
  custom: 'c2 / / c1 a3 c5 / 2 3 3 / 1 / 5',
};

/** @param {import('../play.js').Play} play */
export default async function showNewGame(play) {
  const { page, wasm, appBoard, game, values } = play;
  await page.prepare({ styles: [SEAT_STYLES, STYLES] });
  const { t } = page;
  const dialog = page.dialog(t('new-game'), 'new-game');
  const last = values['new-game'];
  const { edition: remembered, names } = last.read();
  let edition = editionNamed(remembered);
  let form = editionForm(play, edition, names.map(String));

  /** @type {import('../../../ui/controls.js').Choice[]} */
  const cards = Object.entries(PICTURES).map(([name, picture]) => {
    const view = withGame(wasm, { text: picture }, (pictured) => pictured.view(false));
    const board = diagram(page, view, { signal: dialog.signal, junior: name === 'junior', decorative: true });
    return [name, h('span', {}, board, t(`edition.${name}`))];
  });
  const editions = segments(t('edition'), cards, edition, (name) => {
    const next = editionForm(play, (edition = editionNamed(name)), form.names());
    form.element.replaceWith(next.element);
    form = next;
  });
  editions.className = 'editions';

  const problem = h('p', { class: 'problem', role: 'alert' });
  const startButton = button(t('start'), start, { kind: 'primary' });
  dialog.body.append(editions, form.element);
  submitOnEnter(dialog.body, start);
  dialog.footer.append(problem, startButton);
  startButton.focus();

  function start() {
    try {
      const { setup, byLot } = form.setup();
      game.newGame(setup, edition === 'junior');
      form.remember();
      last.update({ edition, names: form.names() });
      dialog.close();
      appBoard.element.focus();
      const { controller } = appBoard;
      const name = appBoard.names[0];
      const drawn = t(loneHuman(controller.seats) === 1 ? 'first.you-drawn' : 'first.drawn', { name });
      page.withdraw('arrival');
      if (byLot) page.toast(drawn, { topic: 'arrival' });
    } catch (error) {
      setText(problem, errorMessage(t, error));
    }
  }
}
