/** Changes who plays the game on the board, and their names. */

import { button } from '../../ui/controls.js';
import { SEAT_STYLES, seatRows, submitOnEnter } from './seat-rows.js';

/** @param {import('./play.js').Play} play */
export default async function showPlayers({ page, appBoard }) {
  await page.prepare({ styles: [SEAT_STYLES] });
  const { t } = page;
  const { controller } = appBoard;
  const dialog = page.dialog(t('players'));
  const rows = seatRows(t, controller, mark);
  mark();

  function mark() {
    rows.mark(controller.view.players.map(({ side }) => side), appBoard.junior);
  }

  function apply() {
    const { seats, names } = rows.read();
    controller.names = names;
    controller.seats = seats;
    dialog.close();
  }

  dialog.body.append(rows.element);
  submitOnEnter(dialog.body, () => page.run(apply));
  dialog.footer.append(button(t('done'), () => page.run(apply), { kind: 'primary' }));
}
