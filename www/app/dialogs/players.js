/** Changes who plays the game on the board, and their names. */

import { isJunior } from '../app.js';
import { button } from '../ui/controls.js';
import { seatRows } from './seat-rows.js';

/** @param {import('../app.js').App} app */
export default function showPlayers(app) {
  const { controller, t } = app;
  const dialog = app.dialog(t('players'));
  const rows = seatRows(t, controller, mark);
  mark();

  function mark() {
    rows.mark(controller.view.players.map(({ side }) => side), isJunior(controller.study));
  }

  function apply() {
    const { seats, names } = rows.read();
    controller.names = names;
    controller.seats = seats;
    dialog.close();
  }

  dialog.body.append(rows.element);
  dialog.footer.append(button(t('done'), () => app.run(apply), { kind: 'primary' }));
}
