/** The buttons beside the game's name. */

import { iconButton } from '../ui/controls.js';
import { ICONS } from '../ui/icons.js';
import { onDemand } from '../ui/on-demand.js';

const showMenu = onDemand(() => import('./dialogs/menu.js'));
const showShare = onDemand(() => import('./dialogs/share.js'));

/** @param {import('./intake.js').Tools} tools */
export function barButtons(tools) {
  const { page, router } = tools;
  const { t } = page;
  const { sound } = page.settings;
  return [
    iconButton(ICONS.help, t('help'), () => router.go({ name: 'help' }), { kind: 'icon if-room' }),
    iconButton(sound ? ICONS.sound : ICONS.silent, t('sound'), () => page.set({ sound: !sound }), {
      'aria-pressed': String(sound),
    }),
    iconButton(ICONS.share, t('share'), () => router.screen && showShare(tools, router.screen.shareable())),
    iconButton(ICONS.menu, t('menu'), () => showMenu(tools)),
  ];
}
