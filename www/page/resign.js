import { h } from '../ui/dom.js';
import { labelsOf, loneHuman } from '../game/players.js';
import { button } from '../ui/controls.js';

/**
 * @param {{ page: import('./page.js').Page, appBoard: import('./app-board.js').AppBoard }} tools
 * @param {() => unknown} [confirmed]
 */
export default function confirmResigning({ page, appBoard: { controller } }, confirmed = () => controller.resign()) {
  const { t } = page;
  const dialog = page.dialog(t('resign.title'), 'brief');
  const { turn, playing } = controller.status;
  const name = labelsOf(t, controller)[turn - 1];
  const who = loneHuman(controller.seats) ? 'you' : 'named';
  const resign = () => {
    dialog.close();
    page.run(confirmed);
  };
  const cancel = button(t('resign.no'), dialog.close);
  dialog.body.append(h('p', {}, t(`resign.${who}-${playing.length > 2 ? 'out' : 'lost'}`, { name })));
  dialog.footer.append(cancel, button(t('resign.yes'), resign, { kind: 'danger' }));
  cancel.focus();
}
