/** The buttons beside the game's name. */

import { iconButton } from '../ui/controls.js';
import { setLabel } from '../ui/dom.js';
import { ICONS } from '../ui/icons.js';
import { onDemand } from '../ui/on-demand.js';

const showMenu = onDemand(() => import('./dialogs/menu.js'));
const showShare = onDemand(() => import('./dialogs/share.js'));

/** @param {import('./intake.js').Tools} tools */
export function fillBar(tools) {
  const { page, router } = tools;
  const buttons = {
    help: iconButton(ICONS.help, '', () => router.go({ name: 'help' })),
    sound: iconButton(ICONS.sound, '', () => page.set({ sound: !page.settings.sound })),
    share: iconButton(ICONS.share, '', () =>
      page.run(() => router.screen && showShare(tools, router.screen.shareable())),
    ),
    menu: iconButton(ICONS.menu, '', () => page.run(() => showMenu(tools))),
  };
  buttons.help.classList.add('if-room');
  document.querySelector('.bar')?.append(...Object.values(buttons));
  page.watch(() => {
    const { sound } = page.settings;
    for (const [name, button] of Object.entries(buttons)) setLabel(button, page.t(name));
    buttons.sound.setAttribute('aria-pressed', String(sound));
    buttons.sound.querySelector('path')?.setAttribute('d', sound ? ICONS.sound : ICONS.silent);
  });
}
