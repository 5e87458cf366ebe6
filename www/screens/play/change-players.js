/** Changes who plays the game on the board, and their names. */

import { button } from '../../ui/controls.js';
import { closeDialog } from '../../ui/dialog.js';
import { chosenNames, playersOf, SEAT_STYLES, seatRows } from './seat-rows.js';

/** @param {import('./play.js').Play} play */
export default async function showPlayers({ page, appBoard }) {
  await page.prepare({ styles: SEAT_STYLES });
  const { t } = page;
  const { controller, junior } = appBoard;
  const players = playersOf(controller.seats, controller.names);
  const sides = controller.view.players.map(({ side }) => side);

  function submit() {
    controller.together(() => {
      controller.names = chosenNames(players);
      controller.seats = players.map(({ seat }) => seat);
    });
    closeDialog();
  }

  page.dialog('players', () => ({
    title: t('players'),
    body: seatRows(t, players, { sides, junior }),
    footer: button(t('done'), submit, { kind: 'primary' }),
    submit,
  }));
}
