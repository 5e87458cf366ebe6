import { loneHuman } from '../../game/players.js';
import { button } from '../../ui/controls.js';
import { closeDialog } from '../../ui/dialog.js';
import { h } from '../../ui/view.js';

/** @param {import('./game-screen.js').Venue} venue */
export default function confirmResigning({ page, appBoard: { controller, names } }) {
  const { t } = page;
  const { actor, playing } = controller.status;
  const words = `resign.${loneHuman(controller.seats) ? 'you' : 'named'}-${playing.length > 2 ? 'out' : 'lost'}`;
  const resign = () => {
    closeDialog();
    return controller.act('resign');
  };
  page.dialog('brief', () => ({
    title: t('resign.title'),
    body: h('p', {}, t(words, { name: names[Number(actor) - 1] })),
    footer: [button(t('resign.no'), closeDialog, { focus: true }), button(t('resign.yes'), resign, { kind: 'danger' })],
  }));
}
