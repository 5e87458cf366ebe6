/** The new-game dialog. It opens on the last choices, so that the usual game is one more tap. */

import { editionNamed } from '../../../game/editions.js';
import { loneHuman } from '../../../game/players.js';
import { errorMessage } from '../../../i18n/errors.js';
import { button, problem, segments } from '../../../ui/controls.js';
import { closeDialog } from '../../../ui/dialog.js';
import { h } from '../../../ui/view.js';
import { diagram } from '../../../views/diagram.js';
import { SEAT_STYLES } from '../seat-rows.js';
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
  const { page, appBoard, navigation, values } = play;
  await page.prepare({ styles: [...SEAT_STYLES, STYLES] });
  const { t } = page;
  const last = values['new-game'];
  let edition = editionNamed(last.read().edition);
  let form = editionForm(play, edition, last.read().names.map(String));
  let fault = '';

  function submit() {
    try {
      const { setup, byLot } = form.setup();
      appBoard.controller.newGame(setup);
      last.update({ edition, names: form.names() });
      closeDialog();
      appBoard.element.focus();
      const drawn = t(loneHuman(appBoard.controller.seats) === 1 ? 'first.you-drawn' : 'first.drawn', {
        name: appBoard.names[0],
      });
      page.withdraw('arrival');
      if (byLot) page.toast(drawn, { topic: 'arrival' });
    } catch (error) {
      fault = errorMessage(t, error);
    }
  }

  /** @param {string} name */
  const choose = (name) => (form = editionForm(play, (edition = editionNamed(name)), form.names()));
  /** @type {import('../../../ui/controls.js').Choice[]} */
  const cards = Object.entries(PICTURES).map(([name, text]) => [
    name,
    h('span', {}, diagram(play, { text }, { junior: name === 'junior' }), t(`edition.${name}`)),
  ]);
  page.dialog('new-game', () => ({
    title: t('new-game'),
    body: [segments(t('edition'), cards, edition, choose, { class: 'editions' }), form.view()],
    footer: [
      problem(fault),
      button(t('friend'), () => navigation.go({ name: 'friend' }), { kind: 'quiet' }),
      button(t('start'), submit, { kind: 'primary', focus: true }),
    ],
    submit,
  }));
}
